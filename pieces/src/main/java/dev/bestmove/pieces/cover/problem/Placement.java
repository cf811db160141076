package dev.bestmove.pieces.cover.problem;

/**
 * One way to lay one piece on the board: its kind, and the cells that it covers. Immutable, so callers must not write
 * to its array.
 */
public final class Placement {
    public final int kind;

    /**
     * The number of pieces that this lays. It is 1, except in a problem reduced by a symmetry, where a placement stands
     * for a piece and its images.
     */
    public final int copies;

    /** The covered cells, in ascending order. */
    public final int[] cells;

    private final long mask;

    /** Creates a placement of one piece. The cells must be in ascending order, and the array is not copied. */
    public Placement(int kind, int[] cells) {
        this(kind, 1, cells);
    }

    public Placement(int kind, int copies, int[] cells) {
        this.kind = kind;
        this.copies = copies;
        this.cells = cells;
        long bits = 0;
        for (int cell : cells) {
            bits |= 1L << cell;
        }
        mask = bits;
    }

    public int size() {
        return cells.length;
    }

    /** Returns whether none of its cells is filled. */
    public boolean avoids(boolean[] filled) {
        for (int cell : cells) {
            if (filled[cell]) {
                return false;
            }
        }
        return true;
    }

    /** Returns the cells as a bit mask. On a board of more than 64 cells, cells that are 64 apart share a bit. */
    public long mask() {
        return mask;
    }

    /** Returns the difference between the last and first cell numbers. */
    int span() {
        return cells[cells.length - 1] - cells[0];
    }
}
