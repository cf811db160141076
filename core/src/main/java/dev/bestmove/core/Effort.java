package dev.bestmove.core;

import dev.bestmove.core.internal.Bounds;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a long job may spend, and whom it tells how far it is. Immutable.
 *
 * <p>A search stops at the deadline, at the end of its budget of nodes, or when it is cancelled, whichever comes first.
 * It then gives its best so far, with {@code optimal} false.
 */
public final class Effort {
    /** No limit, every core, and no reports. */
    public static final Effort FULL = new Effort(
            Deadline.NONE,
            Long.MAX_VALUE,
            () -> false,
            Math.min(256, Runtime.getRuntime().availableProcessors()),
            share -> {});

    private final Deadline deadline;
    private final long nodes;
    private final BooleanSupplier cancelled;
    private final int threads;
    private final DoubleConsumer progress;

    private Effort(Deadline deadline, long nodes, BooleanSupplier cancelled, int threads, DoubleConsumer progress) {
        this.deadline = deadline;
        this.nodes = nodes;
        this.cancelled = cancelled;
        this.threads = threads;
        this.progress = progress;
    }

    /** The same, stopping at a deadline. */
    public Effort until(Deadline deadline) {
        return new Effort(deadline, nodes, cancelled, threads, progress);
    }

    /**
     * The same, with a budget of nodes for each call that it is passed to. A node is an engine's own small step of
     * work. On one thread a budget stops a search at the same point on every machine, though not in every release.
     */
    public Effort withinNodes(long nodes) {
        if (nodes < 0) {
            throw InputException.invalid("nodes is " + nodes + "; expected 0 or more")
                    .in("nodes");
        }
        return new Effort(deadline, nodes, cancelled, threads, progress);
    }

    /** The same, stopping once a condition holds. Any of the job's threads may ask it, and they ask often. */
    public Effort cancelledWhen(BooleanSupplier cancelled) {
        return new Effort(deadline, nodes, cancelled, threads, progress);
    }

    /** The same, on at most this many threads, 1 to 256. The answer does not depend on it. */
    public Effort onThreads(int threads) {
        return new Effort(deadline, nodes, cancelled, Bounds.check("threads", threads, 1, 256), progress);
    }

    /** The same, reporting the share done, 0 to 1. Any of the job's threads may call the listener. */
    public Effort reportingTo(DoubleConsumer progress) {
        return new Effort(deadline, nodes, cancelled, threads, progress);
    }

    /** When to stop. */
    public Deadline deadline() {
        return deadline;
    }

    /** The budget of nodes; {@code Long.MAX_VALUE} if there is none. */
    public long nodes() {
        return nodes;
    }

    /** Whether the job has been cancelled. */
    public boolean isCancelled() {
        return cancelled.getAsBoolean();
    }

    /** The most threads to use. */
    public int threads() {
        return threads;
    }

    /** Tells the listener the share done. */
    public void report(double share) {
        progress.accept(share);
    }

    /**
     * Returns whether the other object is an effort with the same limits, cancellation condition and progress listener.
     * A lambda is equal only to itself.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Effort effort
                && deadline.equals(effort.deadline)
                && nodes == effort.nodes
                && threads == effort.threads
                && cancelled.equals(effort.cancelled)
                && progress.equals(effort.progress);
    }

    @Override
    public int hashCode() {
        return Objects.hash(deadline, nodes, threads, cancelled, progress);
    }

    /** Returns the limits, such as {@code Effort[threads=2, nodes=unlimited, deadline=Deadline[none]]}. */
    @Override
    public String toString() {
        return "Effort[threads=" + threads + ", nodes=" + (nodes == Long.MAX_VALUE ? "unlimited" : Long.toString(nodes))
                + ", deadline=" + deadline + "]";
    }
}
