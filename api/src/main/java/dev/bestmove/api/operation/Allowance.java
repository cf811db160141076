package dev.bestmove.api.operation;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Bounds;
import java.time.Duration;
import java.util.Optional;

/**
 * What a caller lets one request spend.
 *
 * @param effort its threads, its progress listener, and any deadline that holds whatever the request says
 * @param defaultMillis the time limit where the request sets none
 * @param maxMillis the highest that it may set
 */
public record Allowance(Effort effort, long defaultMillis, long maxMillis) {
    public static final Allowance UNLIMITED = local(Effort.FULL);

    /** For the user's own machine: no limit but the request's. */
    public static Allowance local(Effort effort) {
        return new Allowance(effort, Long.MAX_VALUE, Long.MAX_VALUE);
    }

    /** Whether others depend on this process too, so that memory must be spared. */
    public boolean shared() {
        return maxMillis != Long.MAX_VALUE;
    }

    public Effort forSearch(Optional<Long> timeLimitMs) {
        long millis = timeLimitMs.orElse(defaultMillis);
        if (millis < 0 || millis > maxMillis) {
            Bounds.check("timeLimitMs", millis, 0, (int) Math.min(maxMillis, Integer.MAX_VALUE));
        }
        return millis == Long.MAX_VALUE
                ? effort
                : effort.until(effort.deadline().earlier(Deadline.after(Duration.ofMillis(millis))));
    }

    /** A request may ask for more threads than there are cores, but not on a shared server. */
    public Effort forSearch(Optional<Long> timeLimitMs, Optional<Integer> threads) {
        Effort asked = forSearch(timeLimitMs).onThreads(threads.orElse(effort.threads()));
        return shared() ? asked.onThreads(Math.min(asked.threads(), effort.threads())) : asked;
    }
}
