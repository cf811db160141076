package dev.bestmove.pieces.cover;

import java.util.stream.IntStream;

/** Finds empty regions that no choice of pieces has the area to fill. For one thread. */
final class Regions {
    private final int[][] neighbours;
    private final boolean[] fillable;
    private final boolean useful;
    private final int[] queue;
    private final long[] seen;
    private long visit;

    Regions(CoverProblem problem) {
        neighbours = problem.neighbours;
        queue = new int[neighbours.length];
        seen = new long[neighbours.length];
        fillable = new boolean[neighbours.length + 1];
        fillable[0] = true;
        boolean connected = true;
        for (CoverProblem.Kind kind : problem.kinds) {
            connected &= kind.connected();
            for (int piece = 0; piece < kind.count(); piece++) {
                for (int area = neighbours.length; area >= kind.area(); area--) {
                    fillable[area] |= fillable[area - kind.area()];
                }
            }
        }
        // A piece in two parts can lie in two regions at once.
        useful = connected && IntStream.range(0, fillable.length).anyMatch(area -> !fillable[area]);
    }

    /** Whether a region beside the newly filled cells is dead. Those of more than {@code largest} cells pass. */
    boolean deadBeside(int[] placed, boolean[] filled, int largest) {
        if (!useful) {
            return false;
        }
        long before = visit;
        for (int cell : placed) {
            for (int start : neighbours[cell]) {
                if (!filled[start] && seen[start] <= before && !fillable[flood(start, filled, largest, before)]) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The region's area, or 0 if it is too large to measure. */
    private int flood(int start, boolean[] filled, int largest, long before) {
        seen[start] = ++visit;
        queue[0] = start;
        int size = 1;
        for (int i = 0; i < size; i++) {
            for (int next : neighbours[queue[i]]) {
                if (!filled[next] && seen[next] != visit) {
                    if (size == largest || seen[next] > before) {
                        return 0;
                    }
                    seen[next] = visit;
                    queue[size++] = next;
                }
            }
        }
        return size;
    }
}
