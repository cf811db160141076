package dev.bestmove.pieces.cover.problem;

import dev.bestmove.core.internal.StopCheck;
import java.util.BitSet;

/**
 * Detects dead regions. A region is a connected group of empty cells, and it is dead if no selection of the pieces adds
 * up to its area. Not thread-safe.
 */
public final class DeadRegions {
    private static final int MAX_POCKET_AREA = 32;

    private final int[][] neighbours;
    private final BitSet fillable;
    private final boolean useful;
    private final int[] queue;
    private final long[] seen;
    private long visit;

    public DeadRegions(CoverProblem problem) {
        neighbours = problem.neighbours;
        queue = new int[neighbours.length];
        seen = new long[neighbours.length];
        fillable = fillable(problem);
        useful = fillable.cardinality() <= problem.cellCount;
    }

    /**
     * Returns the areas that a region can have without being dead. If some piece is not connected, every area is
     * allowed, because that piece can lie in two regions at once.
     */
    public static BitSet fillable(CoverProblem problem) {
        BitSet areas = PieceKind.areas(problem.kinds, problem.cellCount);
        for (PieceKind kind : problem.kinds) {
            areas.set(0, kind.connected() ? 0 : problem.cellCount + 1);
        }
        return areas;
    }

    /**
     * Returns the placements that leave no dead region when laid alone on the empty board. The set is incomplete if the
     * work is stopped.
     */
    public static BitSet withoutDeadRegion(CoverProblem problem, StopCheck stop) {
        DeadRegions regions = new DeadRegions(problem);
        BitSet withoutDeadRegion = new BitSet();
        boolean[] filled = new boolean[problem.cellCount];
        for (int number = 0; number < problem.placements.length; number++) {
            int[] cells = problem.placements[number].cells;
            if (stop.spend(MAX_POCKET_AREA + cells.length)) {
                break;
            }
            for (int cell : cells) {
                filled[cell] = true;
            }
            withoutDeadRegion.set(number, !regions.deadBeside(cells, filled, MAX_POCKET_AREA));
            for (int cell : cells) {
                filled[cell] = false;
            }
        }
        return withoutDeadRegion;
    }

    /**
     * Returns whether a region next to the {@code placed} cells is dead. A region of more than {@code largest} cells is
     * assumed not to be.
     */
    public boolean deadBeside(int[] placed, boolean[] filled, int largest) {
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

    /** Measures a region by flood fill. Returns its area, or 0 if it is too large to measure. */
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
