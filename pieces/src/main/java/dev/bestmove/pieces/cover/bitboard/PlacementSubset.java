package dev.bestmove.pieces.cover.bitboard;

import java.util.Arrays;

/**
 * Some placements of a {@link Bitboard}, numbered afresh from 0, so that a set of them takes few words. For one thread.
 *
 * <p>An item is a cell, or 64 + the top bit of a kind's counter. {@link #users} has the set of each item's placements.
 */
final class PlacementSubset {
    static final int ITEMS = Long.SIZE + Bitboard.MAX_USED_BITS;

    /** By new number, the board's own. */
    final int[] numbers;

    /** The words of a set. */
    final int words;

    /** Item by item. */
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

    /** Takes the placements that are in a set of numbers into a list. Writes the set of them all into {@code all}. */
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
            // What is left over in the square belongs to numbers that are in no set.
            if (here > 0) {
                transpose();
                for (int cell = 0; cell < Long.SIZE; cell++) {
                    users[cell * words + word] = square[cell];
                }
            }
        }
    }

    /** The board's number for the lowest placement in one word of a set. */
    int lowest(int word, long bits) {
        return numbers[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
    }

    /** Makes the cells of 64 placements into the placements of 64 cells, by exchanging ever smaller blocks of bits. */
    private void transpose() {
        for (int row = 0; row < 8; row++) {
            amongEight(square, row, 8, 0x00FF00FF00FF00FFL, 0x0000FFFF0000FFFFL, 0x00000000FFFFFFFFL);
        }
        for (int row = 0; row < Long.SIZE; row += 8) {
            amongEight(square, row, 1, 0x5555555555555555L, 0x3333333333333333L, 0x0F0F0F0F0F0F0F0FL);
        }
    }

    /** Three sizes of block, among eight rows {@code step} apart. It is written out so that they stay in registers. */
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

    /** Exchanges the upper half of each block in one row with the lower half in the row {@code apart} after it. */
    private static void exchange(long[] rows, int row, int apart, long lowerHalves) {
        long differing = (rows[row] >>> apart ^ rows[row + apart]) & lowerHalves;
        rows[row] ^= differing << apart;
        rows[row + apart] ^= differing;
    }
}
