package dev.bestmove.core.internal;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The one way in which a search learns that it must stop: it counts its nodes here. For one thread; each further
 * thread of a job takes a {@link #fork()}.
 *
 * <p>Nodes are drawn from the job's budget a stride at a time. Only when a stride is used up are the clock and the
 * cancellation looked at, so a hot loop pays for one subtraction. Once it has said stop, it always does.
 */
public final class StopCheck {
    private final int stride;
    /** The nodes that no thread has drawn yet; negative once the job has stopped. */
    private final AtomicLong undrawn;

    private Effort effort = Effort.FULL;
    private Deadline deadline = Deadline.NONE;
    private long credit;
    private boolean stopped;

    /** {@code stride} is the number of nodes between two looks, and should take well under a millisecond. */
    public StopCheck(int stride, Effort effort) {
        this(stride, new AtomicLong());
        restart(effort, effort.deadline());
    }

    private StopCheck(int stride, AtomicLong undrawn) {
        this.stride = stride;
        this.undrawn = undrawn;
    }

    /** Begins a new job, with no allocation. {@code deadline} takes the place of the effort's. */
    public void restart(Effort effort, Deadline deadline) {
        this.effort = effort;
        this.deadline = deadline;
        credit = Math.min(stride, effort.nodes());
        undrawn.setPlain(effort.nodes() - credit);
        stopped = false;
    }

    /** A check for another thread, which shares this job's budget and stops when it does. */
    public StopCheck fork() {
        StopCheck fork = new StopCheck(stride, undrawn);
        fork.effort = effort;
        fork.deadline = deadline;
        // What this check has drawn would lie idle while its forks work.
        fork.credit = Math.max(0, credit);
        credit = Math.min(0, credit);
        return fork;
    }

    /** Counts some nodes, and returns whether to stop. */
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
        return look();
    }

    /** Returns what was undrawn before. A loop, since a lambda would be allocated on each call. */
    private long take(long wanted) {
        long had = undrawn.get();
        while (had >= 0 && !undrawn.compareAndSet(had, Math.max(0, had - wanted))) {
            had = undrawn.get();
        }
        return had;
    }

    /** Looks at the clock and the cancellation now, and returns whether to stop. */
    public boolean look() {
        if (stopped || undrawn.get() < 0 || deadline.passed() || effort.isCancelled()) {
            halt();
        }
        return stopped;
    }

    /** Stops this thread's work, and that of the job's other threads at their next look. */
    public void halt() {
        stopped = true;
        credit = -1;
        undrawn.set(-1);
    }

    /** Whether this check has said stop, so that some work may be missing. */
    public boolean stopped() {
        return stopped;
    }
}
