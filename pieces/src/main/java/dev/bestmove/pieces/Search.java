package dev.bestmove.pieces;

import dev.bestmove.core.internal.StopCheck;
import java.util.function.Predicate;

/** A depth-first search for exact covers, for one thread. Subclasses differ in which cell they fill next. */
abstract sealed class Search permits ScanSearch, CoverSearch {
    final Placements placements;
    /** The placements laid so far, by depth. */
    final int[] chosen;
    /** The pieces of each kind that are not laid yet. */
    final int[] stock;

    final boolean[] filled;
    final StopCheck stop;
    private final Predicate<int[]> visitor;

    Search(Placements placements, StopCheck stop, Predicate<int[]> visitor) {
        this.placements = placements;
        this.stop = stop;
        this.visitor = visitor;
        chosen = new int[placements.puzzle.pieces().size()];
        stock = placements.stock();
        filled = new boolean[placements.cells.count];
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
        Placements.Placement placement = placements.all.get(number);
        stock[placement.kind] += laid ? -1 : 1;
        for (int cell : placement.cells) {
            filled[cell] = laid;
        }
    }

    final boolean found() {
        return visitor.test(chosen) && !stop.spend(64 + filled.length);
    }
}
