package dev.bestmove.pieces.cover;

import dev.bestmove.core.internal.StopCheck;
import java.util.function.Predicate;

/** A depth-first search for exact covers, for one thread. Subclasses differ in which cell they fill next. */
abstract sealed class Search permits ScanSearch, TightestSearch {
    final CoverProblem problem;
    /** The placements laid so far, by depth. */
    final int[] chosen;
    /** The pieces of each kind that are not laid yet. */
    final int[] unlaid;

    final boolean[] filled;
    final StopCheck stop;
    private final Predicate<int[]> visitor;

    Search(CoverProblem problem, StopCheck stop, Predicate<int[]> visitor) {
        this.problem = problem;
        this.stop = stop;
        this.visitor = visitor;
        chosen = new int[problem.pieceCount];
        unlaid = problem.counts();
        filled = new boolean[problem.cellCount];
    }

    /** Visits the solutions that contain these placements. False if the visitor or the check stopped it. */
    final boolean run(int[] start) {
        System.arraycopy(start, 0, chosen, 0, start.length);
        for (int placement : start) {
            mark(placement, true);
        }
        boolean finished = !stop.look() && resume(start.length);
        for (int placement : start) {
            mark(placement, false);
        }
        return finished;
    }

    abstract boolean resume(int depth);

    final void mark(int number, boolean laid) {
        Placement placement = problem.all.get(number);
        unlaid[placement.kind] += laid ? -1 : 1;
        for (int cell : placement.cells) {
            assert filled[cell] != laid : "two placements overlap";
            filled[cell] = laid;
        }
    }

    final boolean found() {
        return visitor.test(chosen) && !stop.spend(64 + filled.length);
    }
}
