package dev.bestmove.pieces.cover;

import java.util.Arrays;

/** One way to lay a piece. Identical pieces are one kind, and a pose is one way round of one kind. Immutable. */
public final class Placement {
    final int kind;
    final int pose;

    /** In ascending order. */
    final int[] cells;

    public Placement(int kind, int pose, int[] cells) {
        this.kind = kind;
        this.pose = pose;
        this.cells = cells.clone();
        Arrays.sort(this.cells);
    }

    public int kind() {
        return kind;
    }

    public int size() {
        return cells.length;
    }

    public int cell(int index) {
        return cells[index];
    }
}
