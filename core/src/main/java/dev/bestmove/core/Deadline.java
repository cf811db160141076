package dev.bestmove.core;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A point in time at which a search must stop and return the best answer that it has found. Pass it to
 * {@link Effort#until}. A deadline is immutable, and threads may share it.
 */
public final class Deadline {
    /** A deadline that never passes. */
    public static final Deadline NONE = new Deadline(0, Long.MAX_VALUE);

    private static final Duration CENTURY = Duration.ofDays(36_500);

    private final long start;
    private final long nanos;

    private Deadline(long start, long nanos) {
        this.start = start;
        this.nanos = nanos;
    }

    /**
     * Returns a deadline that passes after the given time, counted from now. A time of more than 100 years gives
     * {@link #NONE}.
     */
    public static Deadline after(Duration time) {
        return time.compareTo(CENTURY) > 0 ? NONE : new Deadline(System.nanoTime(), time.toNanos());
    }

    /** Returns this deadline or {@code other}, whichever passes first. */
    public Deadline earlier(Deadline other) {
        if (nanos == Long.MAX_VALUE || other.nanos == Long.MAX_VALUE) {
            return nanos == Long.MAX_VALUE ? other : this;
        }
        return start - other.start + nanos <= other.nanos ? this : other;
    }

    /**
     * Returns whether the deadline has passed. This reads the clock, so a hot loop should call it only occasionally.
     */
    public boolean passed() {
        return nanos != Long.MAX_VALUE && System.nanoTime() - start >= nanos;
    }

    /** Returns whether the other object is a deadline that passes at exactly the same moment. */
    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Deadline deadline
                && (nanos == Long.MAX_VALUE) == (deadline.nanos == Long.MAX_VALUE)
                && start + nanos == deadline.start + deadline.nanos;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(start + nanos);
    }

    /** Returns the time that was allowed, such as {@code Deadline[after 1500 ms]}, or {@code Deadline[none]}. */
    @Override
    public String toString() {
        return nanos == Long.MAX_VALUE ? "Deadline[none]" : "Deadline[after " + nanos / 1_000_000 + " ms]";
    }
}
