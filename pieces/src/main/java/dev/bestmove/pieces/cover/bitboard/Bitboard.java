package dev.bestmove.pieces.cover.bitboard;

import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.BitSet;

/**
 * A cover problem in compact form: the cells are the bits of one long, and the pieces used are counters packed into 16
 * bits. Each kind of piece has one counter, whose top bit turns on when the kind is used up. Immutable.
 */
public final class Bitboard {
    static final int MAX_USED_BITS = 16;

    final BitboardRegions regions;

    /** The bits that do not belong to a cell. They count as filled. */
    final long outside;

    /** The value of the counters before any piece is laid. */
    final int noneUsed;

    /** For each placement, the bit mask of its cells. */
    final long[] masks;

    /** For each placement, the amount that it adds to the counters. */
    final int[] adds;
    /** For each placement, the position of the top bit of its kind's counter. */
    final int[] usedUpBits;

    /** For each cell, the number of the first placement that starts there. */
    final int[] firstAt;

    /** The placements to try, in order. */
    final int[] usable;

    /** The bit at which each kind's counter starts. The last entry is the total number of bits. */
    private final int[] counterAt;

    public Bitboard(CoverProblem problem, BitSet usable) {
        this.usable = usable.stream().toArray();
        regions = new BitboardRegions(problem);
        outside = -1L << problem.cellCount - 1 << 1;
        counterAt = counters(problem);
        int used = 0;
        for (int kind = 0; kind < problem.kinds.size(); kind++) {
            int pieces = problem.kinds.get(kind).most();
            used += pieces == 0 ? 0 : (1 << counterAt[kind + 1] - 1) - (pieces << counterAt[kind]);
        }
        noneUsed = used;
        firstAt = problem.firstAt;
        masks = new long[problem.placements.length];
        adds = new int[masks.length];
        usedUpBits = new int[masks.length];
        for (int number = 0; number < masks.length; number++) {
            Placement placement = problem.placements[number];
            assert problem.kinds.get(placement.kind).most() > 0 : "a kind that is used up has no placement";
            masks[number] = placement.mask();
            adds[number] = 1 << counterAt[placement.kind];
            usedUpBits[number] = counterAt[placement.kind + 1] - 1;
        }
    }

    /**
     * Returns whether a problem fits this form, and any full board is a cover. The counters do not check minimum
     * counts.
     */
    public static boolean supports(CoverProblem problem) {
        return problem.cellCount > 0
                && problem.area == problem.cellCount
                && problem.cellCount <= Long.SIZE
                && counters(problem)[problem.kinds.size()] <= MAX_USED_BITS
                && (problem.isExact() || problem.kinds.stream().allMatch(kind -> kind.least() == 0));
    }

    private static int[] counters(CoverProblem problem) {
        int[] at = new int[problem.kinds.size() + 1];
        for (int kind = 0; kind < problem.kinds.size(); kind++) {
            int most = problem.kinds.get(kind).most();
            at[kind + 1] = at[kind] + (most == 0 ? 0 : 1 + Integer.SIZE - Integer.numberOfLeadingZeros(most - 1));
        }
        return at;
    }

    long filledBy(int[] placements) {
        long filled = outside;
        for (int number : placements) {
            filled |= masks[number];
        }
        return filled;
    }

    int usedBy(int[] placements) {
        int used = noneUsed;
        for (int number : placements) {
            used += adds[number];
        }
        return used;
    }

    int usedBits() {
        return counterAt[counterAt.length - 1];
    }
}
