package dev.bestmove.pieces.cover.fewest;

/** Operations on a square of 64 by 64 bits, which is stored as 64 longs with one row in each. */
final class BitSquare {
    private BitSquare() {}

    /** Turns the rows into columns, by swapping blocks of bits. */
    static void transpose(long[] rows) {
        for (int row = 0; row < 8; row++) {
            amongEight(rows, row, 8, 0x00FF00FF00FF00FFL, 0x0000FFFF0000FFFFL, 0x00000000FFFFFFFFL);
        }
        for (int row = 0; row < Long.SIZE; row += 8) {
            amongEight(rows, row, 1, 0x5555555555555555L, 0x3333333333333333L, 0x0F0F0F0F0F0F0F0FL);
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
