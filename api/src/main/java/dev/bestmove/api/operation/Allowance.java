package dev.bestmove.api.operation;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Bounds;
import java.time.Duration;
import java.util.Optional;

/**
 * The time and threads that the host (the command line, the server or the site) allows for one request.
 *
 * @param effort the threads, the progress listener, and any deadline of the host's own, which no request can extend
 * @param defaultMillis the time limit for a request that sets none
 * @param maxMillis the highest time limit that a request may set
 */
public record Allowance(Effort effort, long defaultMillis, long maxMillis) {
    /** Allows every core, and sets no time limit beyond the request's own. */
    public static final Allowance UNLIMITED = local(Effort.FULL);

    /** Returns an allowance for the user's own machine, which adds no time limit to the effort's and the request's. */
    public static Allowance local(Effort effort) {
        return new Allowance(effort, Long.MAX_VALUE, Long.MAX_VALUE);
    }

    /** Returns whether the request runs on a server that other requests share, where it must use less memory. */
    public boolean shared() {
        return maxMillis != Long.MAX_VALUE;
    }

    /**
     * Returns the effort for a search that starts now, with the request's time limit or else the default one. It throws
     * if the time limit is negative or above {@code maxMillis}.
     */
    public Effort forSearch(Optional<Long> timeLimitMs) {
        long millis = timeLimitMs.orElse(defaultMillis);
        if (millis < 0 || millis > maxMillis) {
            Bounds.check("timeLimitMs", millis, 0, (int) Math.min(maxMillis, Integer.MAX_VALUE));
        }
        return millis == Long.MAX_VALUE
                ? effort
                : effort.until(effort.deadline().earlier(Deadline.after(Duration.ofMillis(millis))));
    }

    /**
     * Returns the effort for a search that starts now, with the request's time limit and number of threads. A request
     * may ask for more threads than there are cores, but a shared server caps the number.
     */
    public Effort forSearch(Optional<Long> timeLimitMs, Optional<Integer> threads) {
        Effort asked = forSearch(timeLimitMs).onThreads(threads.orElse(effort.threads()));
        return shared() ? asked.onThreads(Math.min(asked.threads(), effort.threads())) : asked;
    }
}
