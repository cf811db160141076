package dev.bestmove.pieces.cover;

import dev.bestmove.core.internal.StopCheck;
import java.util.BitSet;

/** Finds empty regions that no choice of pieces has the area to fill. For one thread. */
final class Regions {
    private static final int LARGEST_POCKET = 32;

    private final int[][] neighbours;
    private final BitSet fillable;
    private final boolean useful;
    private final int[] queue;
    private final long[] seen;
    private long visit;

    Regions(CoverProblem problem) {
        neighbours = problem.neighbours;
        queue = new int[neighbours.length];
        seen = new long[neighbours.length];
        fillable = fillable(problem);
        useful = fillable.cardinality() <= problem.cellCount;
    }

    /** The areas that a region may have. That is any, if a piece is in two parts and so can lie in two regions. */
    static BitSet fillable(CoverProblem problem) {
        BitSet areas = Kind.areas(problem.kinds, problem.cellCount);
        for (Kind kind : problem.kinds) {
            areas.set(0, kind.connected() ? 0 : problem.cellCount + 1);
        }
        return areas;
    }

    /** The placements that cut off no dead region by themselves. Some are missing if the check stops the work. */
    static BitSet harmless(CoverProblem problem, StopCheck stop) {
        Regions regions = new Regions(problem);
        BitSet harmless = new BitSet();
        boolean[] filled = new boolean[problem.cellCount];
        for (int number = 0; number < problem.all.length; number++) {
            int[] cells = problem.all[number].cells;
            if (stop.spend(LARGEST_POCKET + cells.length)) {
                break;
            }
            for (int cell : cells) {
                filled[cell] = true;
            }
            harmless.set(number, !regions.deadBeside(cells, filled, LARGEST_POCKET));
            for (int cell : cells) {
                filled[cell] = false;
            }
        }
        return harmless;
    }

    /** Whether a region beside the newly filled cells is dead. Those of more than {@code largest} cells pass. */
    boolean deadBeside(int[] placed, boolean[] filled, int largest) {
        if (!useful) {
            return false;
        }
        long before = visit;
        for (int cell : placed) {
            for (int start : neighbours[cell]) {
                if (!filled[start] && seen[start] <= before && !fillable.get(flood(start, filled, largest, before))) {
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
