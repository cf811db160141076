package dev.bestmove.pieces.cover.bitboard;

import dev.bestmove.core.internal.StopCheck;

/**
 * The inner loop of {@link FewestFirstCounter}. It takes over when the placements that still fit need a bit set of at
 * most six longs, and its loops over those longs are unrolled. Not thread-safe.
 */
final class SmallSetCounter {
    static final int WORDS = 6;

    private static final int CELL_BITS = 6;
    private static final int CELL = Long.SIZE - 1;

    /** The search for the best cell stops at a cell with fewer than two placements. */
    private static final int GOOD_ENOUGH = 2 << CELL_BITS;

    private final PlacementSubset subset;
    private final Bitboard board;
    private final StopCheck stop;

    /** For each depth, the bit set of the placements that still fit. */
    private final long[] sets = new long[(Long.SIZE + 1) * WORDS];

    /** Whether the last two of the six longs are in use. */
    private boolean wide;

    SmallSetCounter(Bitboard board, StopCheck stop) {
        this.board = board;
        this.stop = stop;
        subset = new PlacementSubset(board, WORDS);
    }

    /**
     * Counts the ways to cover the {@code empty} cells. {@code set} is a bit set of indexes into {@code list}, which
     * holds the placement numbers.
     */
    long count(int[] list, long[] set, long empty, int used) {
        subset.take(list, set, sets);
        wide = subset.size > 4 * Long.SIZE;
        return fill(0, empty, empty, used);
    }

    /**
     * Counts from one depth. The cells {@code near} the last piece usually have the fewest placements, so they are
     * checked first, and the other cells only if necessary.
     */
    private long fill(int at, long empty, long near, int used) {
        int best = mostConstrained(at, empty & near, Integer.MAX_VALUE);
        if (best >= 2 * GOOD_ENOUGH) {
            best = mostConstrained(at, empty & ~near, best);
        }
        if (best <= CELL || stop.spend(4 * (best >> CELL_BITS))) {
            return 0;
        }
        long covers = 0;
        for (int word = 0; word * Long.SIZE < subset.size; word++) {
            for (long tries = subset.users[(best & CELL) * WORDS + word] & sets[at + word];
                    tries != 0;
                    tries &= tries - 1) {
                int number = subset.lowest(word, tries);
                long left = empty & ~board.masks[number];
                if (left == 0) {
                    covers++;
                } else if (board.regions.oneUnlessIsolatedCell(~left) == 1) {
                    int nowUsed = used + board.adds[number];
                    exclude(at, number, nowUsed);
                    covers += fill(at + WORDS, left, board.regions.beside(board.masks[number]), nowUsed);
                }
            }
        }
        return covers;
    }

    /**
     * Finds the cell with the fewest placements. Returns {@code count << CELL_BITS | cell}, or {@code least} if that is
     * smaller.
     */
    private int mostConstrained(int at, long among, int least) {
        long[] users = subset.users;
        long a = sets[at];
        long b = sets[at + 1];
        long c = sets[at + 2];
        long d = sets[at + 3];
        int best = least;
        for (long cells = among; cells != 0 && best >= GOOD_ENOUGH; cells &= cells - 1) {
            int cell = Long.numberOfTrailingZeros(cells);
            int set = cell * WORDS;
            int count = Long.bitCount(users[set] & a)
                    + Long.bitCount(users[set + 1] & b)
                    + Long.bitCount(users[set + 2] & c)
                    + Long.bitCount(users[set + 3] & d);
            if (wide) {
                count += Long.bitCount(users[set + 4] & sets[at + 4]) + Long.bitCount(users[set + 5] & sets[at + 5]);
            }
            best = Math.min(best, count << CELL_BITS | cell);
        }
        return best;
    }

    /**
     * Writes the next depth's bit set. It drops the placements that overlap this one, and also the placements of its
     * kind if the kind is now used up.
     */
    private void exclude(int at, int number, int used) {
        long[] users = subset.users;
        long usedUp = -(used >>> board.usedUpBits[number] & 1);
        int set = (Long.SIZE + board.usedUpBits[number]) * WORDS;
        long a = users[set] & usedUp;
        long b = users[set + 1] & usedUp;
        long c = users[set + 2] & usedUp;
        long d = users[set + 3] & usedUp;
        long e = users[set + 4] & usedUp;
        long f = users[set + 5] & usedUp;
        for (long cells = board.masks[number]; cells != 0; cells &= cells - 1) {
            set = Long.numberOfTrailingZeros(cells) * WORDS;
            a |= users[set];
            b |= users[set + 1];
            c |= users[set + 2];
            d |= users[set + 3];
            e |= users[set + 4];
            f |= users[set + 5];
        }
        sets[at + WORDS] = sets[at] & ~a;
        sets[at + WORDS + 1] = sets[at + 1] & ~b;
        sets[at + WORDS + 2] = sets[at + 2] & ~c;
        sets[at + WORDS + 3] = sets[at + 3] & ~d;
        sets[at + WORDS + 4] = sets[at + 4] & ~e;
        sets[at + WORDS + 5] = sets[at + 5] & ~f;
    }
}
