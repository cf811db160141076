package dev.bestmove.match3.scan;

import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.SwapCode;

/**
 * Finds all lines, or all legal swaps, at once. For one thread.
 *
 * <p>Both come from six masks that tell, for each cell, whether its colour is that of the cell one or two up, one or
 * two to the right, or diagonally to the right. The subclasses only differ in how they reach the next column.
 */
public abstract sealed class Scan permits SmallScan, WideScan, SquareScan {
    /** The cells in horizontal lines, after {@link #findLines}. */
    public final long[] rowLines;
    /** The cells in vertical lines. */
    public final long[] columnLines;
    /** The lower left cell of each square, where squares count. */
    public final long[] squares;
    /** Whether some line is longer than three or crosses another, or there is a square. */
    public boolean bigLine;
    /** After {@link #findSwaps}: a bit for each legal {@link SwapCode}. */
    public final long[] swaps;

    Scan(int words) {
        rowLines = new long[words];
        columnLines = new long[words];
        squares = new long[words];
        swaps = new long[2 * words];
    }

    /** A scan that adds to another's masks. */
    Scan(Scan first) {
        rowLines = first.rowLines;
        columnLines = first.columnLines;
        squares = first.squares;
        swaps = first.swaps;
    }

    /** The cells of a word in the lines or squares that were found. */
    public long matched(int word) {
        return rowLines[word] | columnLines[word];
    }

    /** The swap with this number. Which mask has it cannot be guessed, so all are counted, with no branch. */
    public final int nthSwap(int number) {
        if (swaps.length == 4) {
            int third = Long.bitCount(swaps[2]), second = Long.bitCount(swaps[1]), first = Long.bitCount(swaps[0]);
            int past0 = first - 1 - number >> 31,
                    past1 = first + second - 1 - number >> 31,
                    past2 = first + second + third - 1 - number >> 31;
            int mask = -past0 - past1 - past2;
            return BitIndex.nth(mask, swaps[mask], number - (first & past0) - (second & past1) - (third & past2));
        }
        int mask = 0;
        int rest = number;
        for (int i = 0, passed = 0; i < swaps.length; i++) {
            int size = Long.bitCount(swaps[i]);
            passed += size;
            int past = passed - 1 - number >> 31;
            rest -= size & past;
            mask -= past;
        }
        return BitIndex.nth(mask, swaps[mask], rest);
    }

    /** Returns whether there is a line. */
    public abstract boolean findLines(long[] planes);

    /** Marks the swaps that make a line, and returns their number. */
    public abstract int findSwaps(long[] planes);

    /**
     * The cells that make a line when swapped with their right neighbour. {@code rise} and {@code dip} are the two
     * diagonals; a suffix says from how many columns ahead or back a mask is taken.
     */
    static long rightSwaps(long up, long upAhead1, long rise, long dip, long beyond, long behind) {
        long arrives = rise & (upAhead1 >>> 1 | dip) | dip & upAhead1 << 2;
        long returns = dip >>> 1 & (up >>> 1 | rise << 1) | rise << 1 & up << 2;
        return beyond | behind | arrives | returns;
    }

    /** The cells that make a line when swapped with the cell above. */
    static long upSwaps(
            long up, long up2, long rise, long dip, long riseBack1, long dipBack1, long rightAhead1, long rightBack2) {
        long arrives = up2 & up >>> 2 | rise & (rightAhead1 | dipBack1) >>> 1 | (dipBack1 & rightBack2) >>> 1;
        long returns = up2 << 1 & up << 2 | dip >>> 1 & (rightAhead1 | riseBack1) | riseBack1 & rightBack2;
        return arrives | returns;
    }

    static long coloured(long a, long b, long c, long d) {
        return (a | b | c | d) & ~(c & d);
    }

    /** Where the planes a to d agree with the planes e to h. */
    static long same(long a, long b, long c, long d, long e, long f, long g, long h) {
        return ~(a ^ e | b ^ f | c ^ g | d ^ h);
    }

    static long sameAbove(long a, long b, long c, long d, int by) {
        return same(a, b, c, d, a >>> by, b >>> by, c >>> by, d >>> by);
    }
}
