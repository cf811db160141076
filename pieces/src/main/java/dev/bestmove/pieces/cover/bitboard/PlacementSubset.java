package dev.bestmove.pieces.cover.bitboard;

import java.util.Arrays;

/**
 * Some of the placements of a {@link Bitboard}, renumbered from 0 so that a bit set of them takes few longs. Not
 * thread-safe.
 *
 * <p>It also indexes the placements by <i>item</i>, which is a cell or a kind of piece that a placement uses. Items 0
 * to 63 are the cells. A kind's item number is 64 plus the position of its counter's top bit.
 */
final class PlacementSubset {
    static final int ITEMS = Long.SIZE + Bitboard.MAX_USED_BITS;

    /** For each new number, the placement's number on the board. */
    final int[] numbers;

    /** The number of longs in a bit set. */
    final int words;

    /** For each item in turn, the bit set of the placements that use it. */
    final long[] users;

    int size;

    private final Bitboard board;
    private final long[] square = new long[Long.SIZE];

    PlacementSubset(Bitboard board, int words) {
        this.board = board;
        this.words = words;
        numbers = new int[words * Long.SIZE];
        users = new long[ITEMS * words];
    }

    /**
     * Replaces the contents with the placements that {@code set} selects from {@code list}. Writes the bit set of all
     * their new numbers into {@code all}.
     */
    void take(int[] list, long[] set, long[] all) {
        int count = 0;
        for (int word = 0; word < set.length; word++) {
            for (long bits = set[word]; bits != 0; bits &= bits - 1) {
                numbers[count++] = list[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
            }
        }
        size = count;
        Arrays.fill(users, Long.SIZE * words, users.length, 0);
        for (int word = 0; word < words; word++) {
            int here = Math.max(0, Math.min(Long.SIZE, count - word * Long.SIZE));
            all[word] = here == 0 ? 0 : -1L >>> Long.SIZE - here;
            for (int i = 0; i < here; i++) {
                int number = numbers[word * Long.SIZE + i];
                square[i] = board.masks[number];
                users[(Long.SIZE + board.usedUpBits[number]) * words + word] |= 1L << i;
            }
            // Stale rows of the square are harmless, because their numbers are in no bit set.
            if (here > 0) {
                transpose();
                for (int cell = 0; cell < Long.SIZE; cell++) {
                    users[cell * words + word] = square[cell];
                }
            }
        }
    }

    /** Returns the board's number for the lowest placement in one long of a bit set. */
    int lowest(int word, long bits) {
        return numbers[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
    }

    /** Transposes the 64 by 64 bit matrix by swapping blocks, so that each row belongs to a cell, not a placement. */
    private void transpose() {
        for (int row = 0; row < 8; row++) {
            amongEight(square, row, 8, 0x00FF00FF00FF00FFL, 0x0000FFFF0000FFFFL, 0x00000000FFFFFFFFL);
        }
        for (int row = 0; row < Long.SIZE; row += 8) {
            amongEight(square, row, 1, 0x5555555555555555L, 0x3333333333333333L, 0x0F0F0F0F0F0F0F0FL);
        }
    }

    /**
     * Swaps blocks of three sizes among eight rows that are {@code step} apart. It is unrolled so that the rows stay in
     * registers.
     */
    private static void amongEight(long[] rows, int row, int step, long ones, long twos, long fours) {
        exchange(rows, row, step, ones);
        exchange(rows, row + 2 * step, step, ones);
        exchange(rows, row + 4 * step, step, ones);
        exchange(rows, row + 6 * step, step, ones);
        exchange(rows, row, 2 * step, twos);
        exchange(rows, row + step, 2 * step, twos);
        exchange(rows, row + 4 * step, 2 * step, twos);
        exchange(rows, row + 5 * step, 2 * step, twos);
        exchange(rows, row, 4 * step, fours);
        exchange(rows, row + step, 4 * step, fours);
        exchange(rows, row + 2 * step, 4 * step, fours);
        exchange(rows, row + 3 * step, 4 * step, fours);
    }

    /**
     * Swaps the upper half of each block in one row with the lower half in the row that is {@code apart} rows later.
     */
    private static void exchange(long[] rows, int row, int apart, long lowerHalves) {
        long differing = (rows[row] >>> apart ^ rows[row + apart]) & lowerHalves;
        rows[row] ^= differing << apart;
        rows[row + apart] ^= differing;
    }
}
