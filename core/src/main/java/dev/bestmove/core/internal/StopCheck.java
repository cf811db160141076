package dev.bestmove.core.internal;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Tells a search when to stop. Every search reports its nodes (small steps of work) to {@link #spend}, which applies
 * the node budget, the deadline and the cancellation of an {@link Effort}. Once {@code spend} has returned true, it
 * keeps returning true until {@link #restart} is called.
 *
 * <p>A {@code StopCheck} takes nodes from the job's budget in batches, called strides. It reads the clock and tests for
 * cancellation only when a stride is used up, so the usual cost in a hot loop is one subtraction.
 *
 * <p>An instance belongs to one thread. Each other thread of the job needs its own {@link #fork()}.
 */
public final class StopCheck {
    private final int stride;
    /** The part of the job's budget that no thread has taken yet. It is negative once the job has stopped. */
    private final AtomicLong undrawn;

    private Effort effort = Effort.FULL;
    private Deadline deadline = Deadline.NONE;
    private long credit;
    private boolean stopped;

    /**
     * Creates a check for a new job.
     *
     * @param stride the number of nodes between two readings of the clock; they should take well under a millisecond
     */
    public StopCheck(int stride, Effort effort) {
        this(stride, new AtomicLong());
        restart(effort);
    }

    private StopCheck(int stride, AtomicLong undrawn) {
        this.stride = stride;
        this.undrawn = undrawn;
    }

    /** Reuses this check for a new job, without allocating. */
    public void restart(Effort effort) {
        this.effort = effort;
        deadline = effort.deadline();
        credit = Math.min(stride, effort.nodes());
        undrawn.setPlain(effort.nodes() - credit);
        stopped = false;
    }

    /** Returns a check for another thread of this job. The two share one node budget, and stop together. */
    public StopCheck fork() {
        StopCheck fork = new StopCheck(stride, undrawn);
        fork.effort = effort;
        fork.deadline = deadline;
        // Hand over the unspent nodes, since this check is idle while its forks work.
        fork.credit = Math.max(0, credit);
        credit = Math.min(0, credit);
        return fork;
    }

    /** Counts nodes against the budget, and returns true if the search must stop. */
    public boolean spend(int nodes) {
        credit -= nodes;
        return credit < 0 && draw();
    }

    private boolean draw() {
        long wanted = stride - credit;
        long had = stopped ? -1 : take(wanted);
        credit += Math.min(wanted, had);
        if (credit < 0) {
            halt();
        }
        return poll();
    }

    /**
     * Takes nodes from the shared budget, and returns the budget as it was before. This is a loop because
     * {@code getAndUpdate} would allocate a lambda on each call.
     */
    private long take(long wanted) {
        long had = undrawn.get();
        while (had >= 0 && !undrawn.compareAndSet(had, Math.max(0, had - wanted))) {
            had = undrawn.get();
        }
        return had;
    }

    /** Tests the deadline and the cancellation immediately, and returns true if the search must stop. */
    public boolean poll() {
        if (stopped || undrawn.get() < 0 || deadline.passed() || effort.isCancelled()) {
            halt();
        }
        return stopped;
    }

    /**
     * Stops the job. This thread stops at once, and the others when they next call {@link #poll()} or use up a stride.
     */
    public void halt() {
        stopped = true;
        credit = -1;
        undrawn.set(-1);
    }

    /** Returns whether this check has told its search to stop, in which case the result may be incomplete. */
    public boolean stopped() {
        return stopped;
    }
}
