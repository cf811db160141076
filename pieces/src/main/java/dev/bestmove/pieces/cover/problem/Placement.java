package dev.bestmove.pieces.cover.problem;

/** One way to lay a piece. Identical pieces are one kind, and a pose is one way round of one kind. Immutable. */
public final class Placement {
    public final int kind;
    public final int pose;

    /** How many pieces it lays: one, except where it stands for a piece and its images under a symmetry. */
    public final int copies;

    /** In ascending order. */
    public final int[] cells;

    private final long mask;

    /** It keeps the cells, which must ascend. */
    public Placement(int kind, int pose, int[] cells) {
        this(kind, pose, 1, cells);
    }

    public Placement(int kind, int pose, int copies, int[] cells) {
        this.kind = kind;
        this.pose = pose;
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

    /** Its cells as the bits of a word. On a larger board, cells that are 64 apart share a bit. */
    public long mask() {
        return mask;
    }

    /** How far its last cell is from its first. */
    int span() {
        return cells[cells.length - 1] - cells[0];
    }
}
