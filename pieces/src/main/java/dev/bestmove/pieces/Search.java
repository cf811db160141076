package dev.bestmove.pieces;

import dev.bestmove.core.Deadline;
import java.util.function.Predicate;

/** A depth-first search for exact covers, for one thread. Subclasses differ in which cell they fill next. */
abstract sealed class Search permits ScanSearch, CoverSearch {
    final Placements placements;
    /** The placements laid so far, by depth. */
    final int[] chosen;
    /** The pieces of each kind that are not laid yet. */
    final int[] stock;

    final boolean[] filled;
    private final Deadline deadline;
    private final Predicate<int[]> visitor;
    private int untilClock;
    private boolean late;

    Search(Placements placements, Deadline deadline, Predicate<int[]> visitor) {
        this.placements = placements;
        this.deadline = deadline;
        this.visitor = visitor;
        chosen = new int[placements.puzzle.pieces().size()];
        stock = placements.stock();
        filled = new boolean[placements.cells.count];
    }

    /** Visits the solutions that contain these placements. False if the visitor or the deadline stopped it. */
    final boolean run(int[] start) {
        System.arraycopy(start, 0, chosen, 0, start.length);
        for (int placement : start) {
            mark(placement, true);
        }
        boolean finished = !outOfTime(Integer.MAX_VALUE) && resume(start.length);
        for (int placement : start) {
            mark(placement, false);
        }
        return finished;
    }

    abstract boolean resume(int depth);

    final void mark(int number, boolean laid) {
        Placements.Placement placement = placements.all.get(number);
        stock[placement.kind] += laid ? -1 : 1;
        for (int cell : placement.cells) {
            filled[cell] = laid;
        }
    }

    final boolean found() {
        return visitor.test(chosen) && !outOfTime(1 << 8);
    }

    /** Reads the clock once enough work has been done since it was last read. */
    final boolean outOfTime(int work) {
        untilClock -= work;
        if (untilClock < 0) {
            untilClock = 1 << 14;
            late = deadline.passed();
        }
        return late;
    }

    final boolean late() {
        return late;
    }
}
