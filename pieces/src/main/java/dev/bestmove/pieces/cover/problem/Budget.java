package dev.bestmove.pieces.cover.problem;

import dev.bestmove.core.internal.StopCheck;

/**
 * Limits the work of one thread, so that a method can be tried for a while and then set aside. Work is counted in nodes
 * and never by the clock, so a trial ends at the same point on every machine. The solvers scale their nodes to take
 * about 10 ns each, which makes their costs comparable. Not thread-safe.
 */
public final class Budget {
    public static final double UNLIMITED = Double.POSITIVE_INFINITY;

    /** No search gets this far, and adding any real amount of work to it cannot overflow. */
    private static final long MAX_NODES = Long.MAX_VALUE / 2;

    /** The job's own limits, which apply as well. */
    public final StopCheck stop;

    private long spent;
    private long limit = MAX_NODES;

    public Budget(StopCheck stop) {
        this.stop = stop;
    }

    /** Allows this many nodes from now on, in place of any earlier allowance. */
    public Budget allow(double nodes) {
        limit = spent + Math.min(MAX_NODES, (long) nodes);
        return this;
    }

    /** Counts nodes, and returns true if the search must stop. */
    public boolean spend(int nodes) {
        spent += nodes;
        return stop.spend(nodes) || spent > limit;
    }

    /** Returns whether the allowance is used up, or the job was stopped. */
    public boolean isOver() {
        return spent > limit || stop.stopped();
    }

    /** Returns all the nodes that were spent so far. */
    public long spent() {
        return spent;
    }
}
