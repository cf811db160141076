package dev.bestmove.pieces.cover.symmetry;

import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A motion that takes the board to itself: where it takes each cell, and each kind of piece. Immutable. */
public final class Symmetry {
    final int[] cells;

    /** Empty if the pieces do not survive the motion, so that the image of a cover need not be one. */
    final int[] kinds;

    /** It keeps the arrays. */
    public Symmetry(int[] cells, int[] kinds) {
        this.cells = cells;
        this.kinds = kinds;
    }

    /** Whether it takes every cover to a cover. */
    public boolean isClosed() {
        return kinds.length > 0;
    }

    public boolean movesCellsAs(Symmetry other) {
        return Arrays.equals(cells, other.cells);
    }

    /** Whether this is {@code other} as it looks after the motion {@code by}. Such symmetries keep as many covers. */
    public boolean isConjugate(Symmetry other, Symmetry by) {
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[by.cells[cell]] != by.cells[other.cells[cell]]) {
                return false;
            }
        }
        return true;
    }

    /** Whether it takes one placement's cells to another's. */
    boolean takes(Placement from, Placement to) {
        for (int cell : from.cells) {
            if ((to.mask() >>> cells[cell] & 1) == 0
                    || cells.length > Long.SIZE && Arrays.binarySearch(to.cells, cells[cell]) < 0) {
                return false;
            }
        }
        return from.size() == to.size();
    }

    /** Marks a placement and its images, none of which is marked yet. Returns how many they are. */
    static int markClass(CoverProblem problem, int number, List<Symmetry> closed, BitSet seen) {
        seen.set(number);
        int size = 1;
        for (Symmetry symmetry : closed) {
            int image = symmetry.image(problem, number);
            size += seen.get(image) ? 0 : 1;
            seen.set(image);
        }
        return size;
    }

    /** The placement that it makes of this one, or -1 if no piece may lie that way. */
    public int image(CoverProblem problem, int number) {
        Placement from = problem.placements[number];
        int first = Integer.MAX_VALUE;
        long mask = 0;
        for (int cell : from.cells) {
            first = Math.min(first, cells[cell]);
            mask |= 1L << cells[cell];
        }
        for (int other = problem.firstAt[first]; other < problem.firstAt[first + 1]; other++) {
            Placement to = problem.placements[other];
            // A single cell may be a piece or a blank, and stays what it is; any larger shape tells its own kind.
            if (to.mask() == mask && takes(from, to) && (to.size() > 1 || to.kind == from.kind)) {
                return other;
            }
        }
        return -1;
    }
}
