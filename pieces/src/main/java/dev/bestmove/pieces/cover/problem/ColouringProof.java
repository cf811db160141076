package dev.bestmove.pieces.cover.problem;

import java.util.BitSet;

/**
 * Searches all colouring arguments at once for one that proves that a problem has no cover. Not thread-safe.
 *
 * <p>A <i>colouring</i> gives a number to each cell, and to each kind whose count is fixed. It is <i>neutral</i> if the
 * numbers of every placement's cells and kind add up to 0. In a cover, the numbers of all the cells and pieces then add
 * up to 0 too. So a neutral colouring with any other total is a proof. The chessboard without two opposite corners is
 * the best-known case: dark is 1, light is -1, each domino covers 0, and the board totals 2.
 *
 * <p>The arithmetic is modulo {@link #MODULUS}, which also finds the arguments that count odd and even, or by threes.
 * The search starts with colourings that generate all others, and makes them neutral for one placement after another by
 * Gaussian elimination.
 */
public final class ColouringProof {
    /** A larger problem would take more than 6 MB and several seconds. */
    private static final int MAX_ITEMS = 1200;

    private static final int MODULUS = 32 * 27 * 25 * 7 * 11 * 13;

    /** The colourings that generate the neutral ones. Each has a number for every cell, and then for every kind. */
    private final int[][] colourings;

    private final int[] sums;
    private int count;

    private ColouringProof(int[] needed) {
        colourings = new int[needed.length][];
        sums = new int[needed.length];
        for (int item = 0; item < needed.length; item++) {
            if (needed[item] >= 0) {
                colourings[count] = new int[needed.length];
                colourings[count++][item] = 1;
            }
        }
    }

    /** Returns roughly how many nodes {@link #exists} takes, which is infinite if the problem is too large for it. */
    public static double cost(CoverProblem problem) {
        double items = problem.cellCount + problem.kinds.size();
        return items > MAX_ITEMS
                ? Double.POSITIVE_INFINITY
                : items * (items * items / 32 + problem.placements.length / 2.0);
    }

    /** Returns whether a colouring proves that the usable placements have no cover. It is false if stopped. */
    public static boolean exists(CoverProblem problem, BitSet usable, Budget budget) {
        int[] needed = new int[problem.cellCount + problem.kinds.size()];
        for (int item = 0; item < needed.length; item++) {
            PieceKind kind = item < problem.cellCount ? null : problem.kinds.get(item - problem.cellCount);
            needed[item] = kind == null ? 1 : kind.isExact() ? kind.least() : -1;
        }
        ColouringProof proof = new ColouringProof(needed);
        for (int number = usable.nextSetBit(0); number >= 0; number = usable.nextSetBit(number + 1)) {
            Placement placement = problem.placements[number];
            if (budget.spend(proof.neutralise(placement, problem.cellCount + placement.kind))) {
                return false;
            }
        }
        for (int i = 0; i < proof.count; i++) {
            long total = 0;
            for (int item = 0; item < needed.length; item++) {
                total += (long) proof.colourings[i][item] * needed[item];
            }
            if (total % MODULUS != 0) {
                return true;
            }
        }
        return false;
    }

    /** Combines the colourings so that a placement's sum is 0 in each of them. Returns the nodes that this took. */
    private int neutralise(Placement placement, int kindItem) {
        int nodes = 1 + count * placement.size() / 8;
        int pivot = -1;
        for (int i = 0; i < count; i++) {
            long sum = (long) colourings[i][kindItem] * placement.copies;
            for (int cell : placement.cells) {
                sum += colourings[i][cell];
            }
            sums[i] = (int) (sum % MODULUS);
            pivot = sums[i] != 0 && (pivot < 0 || Math.abs(sums[i]) < Math.abs(sums[pivot])) ? i : pivot;
        }
        if (pivot < 0) {
            return nodes;
        }
        // Euclid's algorithm leaves the sums' greatest common divisor in the pivot, and 0 in all the others.
        for (int i = 0; i < count; i++) {
            int other = i;
            while (other != pivot && sums[other] != 0) {
                int times = sums[other] / sums[pivot];
                subtract(colourings[other], colourings[pivot], times);
                sums[other] -= times * sums[pivot];
                nodes += sums.length / 6;
                if (sums[other] != 0) {
                    int smaller = other;
                    other = pivot;
                    pivot = smaller;
                }
            }
        }
        // Only the multiples of the pivot whose sum is a multiple of the modulus remain neutral.
        int divisor = Math.abs(gcd(sums[pivot], MODULUS));
        if (divisor == 1) {
            colourings[pivot] = colourings[--count];
        } else {
            subtract(colourings[pivot], colourings[pivot], 1 - MODULUS / divisor);
        }
        return nodes;
    }

    private static void subtract(int[] from, int[] other, long times) {
        for (int item = 0; item < from.length; item++) {
            from[item] = (int) ((from[item] - times * other[item]) % MODULUS);
        }
    }

    private static int gcd(int a, int b) {
        return b == 0 ? a : gcd(b, a % b);
    }
}
