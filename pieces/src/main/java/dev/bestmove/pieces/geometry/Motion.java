package dev.bestmove.pieces.geometry;

import java.util.ArrayList;
import java.util.List;

/** One of the eight ways to lay a shape down: flipped left to right or not, then some quarter turns. */
record Motion(boolean flipped, int turns) {
    static final Motion NONE = new Motion(false, 0);

    static List<Motion> allowed(boolean flip, boolean turn) {
        List<Motion> motions = new ArrayList<>();
        for (int side = 0; side < (flip ? 2 : 1); side++) {
            for (int turns = 0; turns < (turn ? 4 : 1); turns++) {
                motions.add(new Motion(side == 1, turns));
            }
        }
        return motions;
    }

    /** The four steps to a neighbour, as {rows, columns}. */
    static int[][] steps() {
        return new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    }

    int[] apply(int row, int column) {
        int[] cell = {row, flipped ? -column : column};
        for (int i = 0; i < turns; i++) {
            cell = new int[] {cell[1], -cell[0]};
        }
        return cell;
    }
}
