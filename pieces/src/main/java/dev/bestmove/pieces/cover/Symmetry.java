package dev.bestmove.pieces.cover;

import java.util.Arrays;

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
    boolean isClosed() {
        return kinds.length > 0;
    }

    public boolean movesCellsAs(Symmetry other) {
        return Arrays.equals(cells, other.cells);
    }

    /** Whether this is {@code other} as it looks after the motion {@code by}. Such symmetries keep as many covers. */
    boolean isConjugate(Symmetry other, Symmetry by) {
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[by.cells[cell]] != by.cells[other.cells[cell]]) {
                return false;
            }
        }
        return true;
    }

    /** Whether it takes a placement's cells to the same cells. */
    boolean keeps(Placement placement) {
        for (int cell : placement.cells) {
            if (Arrays.binarySearch(placement.cells, cells[cell]) < 0) {
                return false;
            }
        }
        return true;
    }

    /** The placement that it makes of this one, or -1 if no piece may lie that way. */
    int image(CoverProblem problem, int number) {
        Placement from = problem.all[number];
        int[] moved = new int[from.cells.length];
        for (int i = 0; i < moved.length; i++) {
            moved[i] = cells[from.cells[i]];
        }
        Arrays.sort(moved);
        // A single cell may be a piece or a blank, and stays what it is; any larger shape tells its own kind.
        int kind = moved.length == 1 ? from.kind : isClosed() ? kinds[from.kind] : -1;
        for (int other = problem.firstAt[moved[0]]; other < problem.firstAt[moved[0] + 1]; other++) {
            if ((kind < 0 || problem.all[other].kind == kind) && Arrays.equals(problem.all[other].cells, moved)) {
                return other;
            }
        }
        return -1;
    }
}
