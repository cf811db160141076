package dev.bestmove.core;

import dev.bestmove.core.internal.Bounds;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The settings for a long job: when it must stop, how many threads it may use, and where it reports its progress. Start
 * from {@link #FULL}, as in {@code Effort.FULL.onThreads(2).until(deadline)}. An effort is immutable, so each of those
 * methods returns a changed copy.
 *
 * <p>A search stops when its deadline passes, when its budget of nodes is used up, or when it is cancelled, whichever
 * comes first. It then returns the best answer that it has found, with {@code optimal} set to false.
 */
public final class Effort {
    /** An effort with no limits and no progress listener. It uses one thread for each processor core, up to 256. */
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

    /** Returns a copy that stops at the given deadline, instead of the one that this effort has. */
    public Effort until(Deadline deadline) {
        return new Effort(deadline, nodes, cancelled, threads, progress);
    }

    /**
     * Returns a copy that stops a search after the given number of nodes. A node is one small step of work, as each
     * engine defines it. Every call that receives this effort gets the whole budget.
     *
     * <p>On one thread, a budget stops a search at the same point on every machine. That point may change between
     * releases.
     *
     * @throws InputException if {@code nodes} is negative
     */
    public Effort withinNodes(long nodes) {
        if (nodes < 0) {
            throw InputException.invalid("nodes is " + nodes + "; expected 0 or more")
                    .in("nodes");
        }
        return new Effort(deadline, nodes, cancelled, threads, progress);
    }

    /**
     * Returns a copy that stops a search once the given condition is true. Any of the job's threads may test the
     * condition, and they do so often, so it should be fast and thread-safe.
     */
    public Effort cancelledWhen(BooleanSupplier cancelled) {
        return new Effort(deadline, nodes, cancelled, threads, progress);
    }

    /**
     * Returns a copy that uses at most the given number of threads. The answer does not depend on the number of
     * threads.
     *
     * @throws InputException unless {@code threads} is from 1 to 256
     */
    public Effort onThreads(int threads) {
        return new Effort(deadline, nodes, cancelled, Bounds.check("threads", threads, 1, 256), progress);
    }

    /**
     * Returns a copy that reports progress to the given listener, as the fraction of the job that is done, from 0 to 1.
     * Any of the job's threads may call the listener.
     */
    public Effort reportingTo(DoubleConsumer progress) {
        return new Effort(deadline, nodes, cancelled, threads, progress);
    }

    /** Returns the deadline, or {@link Deadline#NONE} if there is no time limit. */
    public Deadline deadline() {
        return deadline;
    }

    /** Returns the budget of nodes, or {@code Long.MAX_VALUE} if there is no budget. */
    public long nodes() {
        return nodes;
    }

    /** Tests the condition that was given to {@link #cancelledWhen}. Returns false if there is none. */
    public boolean isCancelled() {
        return cancelled.getAsBoolean();
    }

    /** Returns the largest number of threads that a job may use. */
    public int threads() {
        return threads;
    }

    /** Passes the fraction of the job that is done, from 0 to 1, to the progress listener. */
    public void report(double share) {
        progress.accept(share);
    }

    /**
     * Returns whether the other object is an effort with the same limits, cancellation condition and progress listener.
     * A lambda is equal only to itself.
     */
    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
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
