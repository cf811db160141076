package dev.bestmove.pieces.cover.bitboard;

import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.DeadRegions;
import java.util.BitSet;

/**
 * Detects dead regions on a {@link Bitboard}. A region is a connected group of empty cells, and it is dead if no
 * selection of the pieces adds up to its area. Immutable.
 *
 * <p>The numbers of two neighbouring cells differ by one of a few steps. On a rectangle the steps are 1 and the width.
 * A box has a third step, the area of its cross-section. So shifting the bit mask by a step moves every cell to a
 * neighbour at once.
 */
final class BitboardRegions {
    /** The cells with a neighbour 1 ahead. The next two masks are for the steps {@code second} and {@code third}. */
    private final long byOne;

    private final long bySecond;
    private final long byThird;
    private final int second;
    private final int third;

    /**
     * The rarer steps, which holes in the board cause. {@code byStep} has the cells with a neighbour at each of them.
     */
    private final int[] otherSteps;

    private final long[] byStep = new long[Long.SIZE];

    /** The cells that cannot be covered unless they have an empty neighbour at one of the three main steps. */
    private final long needNeighbour;

    /** Bit n - 1 tells whether a region of n cells is dead. */
    private final long deadAreas;

    BitboardRegions(CoverProblem problem) {
        for (int cell = 0; cell < problem.cellCount; cell++) {
            for (int neighbour : problem.neighbours[cell]) {
                if (neighbour > cell) {
                    byStep[neighbour - cell] |= 1L << cell;
                }
            }
        }
        byOne = take(1);
        second = commonest();
        bySecond = take(second);
        third = commonest();
        byThird = take(third);
        BitSet others = new BitSet();
        long exempt = 0;
        for (int step = 0; step < Long.SIZE; step++) {
            others.set(step, byStep[step] != 0);
            exempt |= byStep[step] | byStep[step] << step;
        }
        otherSteps = others.stream().toArray();
        BitSet fillable = DeadRegions.fillable(problem);
        long dead = 0;
        for (int area = 1; area <= problem.cellCount; area++) {
            dead |= fillable.get(area) ? 0 : 1L << area - 1;
        }
        deadAreas = dead;
        needNeighbour = fillable.get(1) ? 0 : ~exempt;
    }

    private int commonest() {
        int best = 0;
        for (int step = 1; step < Long.SIZE; step++) {
            best = Long.bitCount(byStep[step]) > Long.bitCount(byStep[best]) ? step : best;
        }
        return best;
    }

    private long take(int step) {
        long cells = byStep[step];
        byStep[step] = 0;
        return cells;
    }

    /** A quick, branch-free test. Returns 0 if it finds a dead region of one cell, and otherwise 1. */
    int oneUnlessIsolatedCell(long filled) {
        long empty = ~filled;
        long ones = empty & empty >>> 1 & byOne;
        long seconds = empty & empty >>> second & bySecond;
        long thirds = empty & empty >>> third & byThird;
        long alone =
                empty & needNeighbour & ~(ones | ones << 1 | seconds | seconds << second | thirds | thirds << third);
        return 1 - (int) ((alone | -alone) >>> 63);
    }

    boolean anyDead(long filled) {
        long rest = ~filled;
        long ones = rest & rest >>> 1 & byOne;
        long seconds = rest & rest >>> second & bySecond;
        long thirds = rest & rest >>> third & byThird;
        while (rest != 0) {
            long region = Long.lowestOneBit(rest);
            long before;
            do {
                before = region;
                // The carry of the addition spreads along a whole line of neighbours.
                region |= (region & ones) + ones ^ ones;
                region |= (region & seconds) << second | (region & thirds) << third;
                region |= region >>> 1 & ones | region >>> second & seconds | region >>> third & thirds;
                if (region == before) {
                    region = acrossHoles(region, rest);
                }
            } while (region != before && region != rest);
            if ((deadAreas >>> Long.bitCount(region) - 1 & 1) != 0) {
                return true;
            }
            rest &= ~region;
        }
        return false;
    }

    private long acrossHoles(long region, long empty) {
        long larger = region;
        for (int step : otherSteps) {
            larger |= ((region & byStep[step]) << step | region >>> step & byStep[step]) & empty;
        }
        return larger;
    }
}
