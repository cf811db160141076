package dev.bestmove.pieces.cover.symmetry;

import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A rotation or reflection that maps the board onto itself, stored as a permutation of the cells and a permutation of
 * the piece kinds. Immutable.
 */
public final class Symmetry {
    /** The image of a kind that becomes no piece of the puzzle. */
    public static final int NO_KIND = -1;

    /** The image of a kind whose orientations become different kinds. That can happen if pieces may not turn. */
    public static final int BY_SHAPE = -2;

    final int[] cells;

    /** The image of each kind. It may be one of the constants, unless the symmetry is closed. */
    final int[] kinds;

    private final boolean closed;

    /** The number of cells that stay in place. Symmetries can be conjugate only if it is the same for both. */
    public final int fixedCells;

    /** Creates a symmetry from the image of each cell and of each kind. The arrays are not copied. */
    public Symmetry(int[] cells, int[] kinds, boolean closed) {
        this.cells = cells;
        this.kinds = kinds;
        this.closed = closed;
        int fixed = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            fixed += cells[cell] == cell ? 1 : 0;
        }
        fixedCells = fixed;
    }

    /** Returns whether this symmetry is closed, which means that it maps every cover to a cover. */
    public boolean isClosed() {
        return closed;
    }

    /** Returns the closed symmetries of a list. */
    public static List<Symmetry> closed(List<Symmetry> symmetries) {
        List<Symmetry> closed = new ArrayList<>(symmetries);
        closed.removeIf(symmetry -> !symmetry.isClosed());
        return closed;
    }

    /** Returns whether a closed symmetry leaves an item in place. The items are the cells, and then the kinds. */
    boolean fixes(int item) {
        return item < cells.length ? cells[item] == item : kinds[item - cells.length] == item - cells.length;
    }

    public boolean movesCellsAs(Symmetry other) {
        return Arrays.equals(cells, other.cells);
    }

    /**
     * Returns whether this symmetry is the conjugate of {@code other} under {@code by}. Conjugate symmetries leave the
     * same number of covers unchanged.
     */
    public boolean isConjugate(Symmetry other, Symmetry by) {
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[by.cells[cell]] != by.cells[other.cells[cell]]) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether this symmetry maps the placement {@code from} to the placement {@code to}. */
    boolean takes(Placement from, Placement to) {
        for (int cell : from.cells) {
            if ((to.mask() >>> cells[cell] & 1) == 0
                    || cells.length > Long.SIZE && Arrays.binarySearch(to.cells, cells[cell]) < 0) {
                return false;
            }
        }
        return from.size() == to.size() && (kinds[from.kind] == to.kind || kinds[from.kind] == BY_SHAPE);
    }

    /** Marks a placement and its images in {@code seen}, and returns how many they are. None may be marked yet. */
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

    /** Returns the number of a placement's image, or -1 if no piece may lie that way. */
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
            if (to.mask() == mask && takes(from, to)) {
                return other;
            }
        }
        return -1;
    }
}
