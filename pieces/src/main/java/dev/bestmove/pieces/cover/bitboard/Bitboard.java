package dev.bestmove.pieces.cover.bitboard;

import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.BitSet;

/**
 * A problem whose cells fit in one word, and the pieces used in 16 bits. Each kind has a counter there, whose top bit
 * comes on when the kind is used up. Immutable.
 */
public final class Bitboard {
    static final int MAX_USED_BITS = 16;

    final BitboardRegions regions;

    /** The bits that are no cell. They count as filled. */
    final long outside;

    /** The counter bits of the pieces that every cover uses once. */
    final int singles;

    /** The counters at the start. */
    final int noneUsed;

    /** For each placement: its cells, what it adds to the counters, and the top bit of its kind's. */
    final long[] masks;

    final int[] adds;
    final int[] usedUpBits;

    /** For each cell, its first placement. */
    final int[] firstAt;

    /** The placements to try, in order. */
    final int[] usable;

    /** The bit at which each kind's counter starts, and last the number of bits. */
    private final int[] counterAt;

    public Bitboard(CoverProblem problem, BitSet usable) {
        this.usable = usable.stream().toArray();
        regions = new BitboardRegions(problem);
        outside = -1L << problem.cellCount - 1 << 1;
        counterAt = counters(problem);
        int used = 0;
        int owed = 0;
        for (int kind = 0; kind < problem.kinds.size(); kind++) {
            int pieces = problem.kinds.get(kind).most();
            owed |= pieces == 1 && problem.kinds.get(kind).isExact() ? 1 << counterAt[kind] : 0;
            used += pieces == 0 ? 0 : (1 << counterAt[kind + 1] - 1) - (pieces << counterAt[kind]);
        }
        noneUsed = used;
        singles = owed;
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

    /** Whether it fits, and a full board is all that a cover needs. */
    public static boolean supports(CoverProblem problem) {
        return problem.cellCount > 0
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
