package dev.bestmove.match3.scan;

import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.SwapCode;

/**
 * Finds all the lines, or all the legal swaps, on a grid at once. It is not thread-safe.
 *
 * <p>Both searches combine six masks. Each mask marks the cells that have the same colour as the cell at a fixed
 * offset. The offsets are one up, two up, one right, two right, and the two diagonals to the right. {@link SmallScan}
 * and {@link WideScan} differ only in how they reach the next column. {@link SquareScan} adds squares to either.
 */
public abstract sealed class Scan permits SmallScan, WideScan, SquareScan {
    /** The cells in horizontal lines, after {@link #findLines}. */
    public final long[] rowLines;
    /** The cells in vertical lines. */
    public final long[] columnLines;
    /** The lower left cell of each 2 x 2 square of one colour, under rules with squares. */
    public final long[] squares;
    /** Whether a special piece may be earned: a line is longer than three or crosses another, or there is a square. */
    public boolean bigLine;
    /** The legal swaps as a mask indexed by {@link SwapCode}, after {@link #findSwaps}. */
    public final long[] swaps;

    Scan(int words) {
        rowLines = new long[words];
        columnLines = new long[words];
        squares = new long[words];
        swaps = new long[2 * words];
    }

    /** Makes a scan that shares another scan's result masks, so that it can add to them. */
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

    /** The code of the nth legal swap, from 0. It counts every word of the mask, to avoid unpredictable branches. */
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

    /**
     * Marks the lines in {@link #rowLines} and {@link #columnLines}, and returns whether there are any. The masks may
     * be out of date if there are none.
     */
    public abstract boolean findLines(long[] planes);

    /** Marks the swaps that make a line, and returns their number. */
    public abstract int findSwaps(long[] planes);

    /**
     * The cells that make a line when swapped with their right neighbour. {@code rise} and {@code dip} mark the cells
     * that match their upper right and lower right neighbour. A suffix such as {@code Ahead1} or {@code Back2} means
     * that the mask is taken from that many columns to the right or left.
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

    /** The cells at which the four planes a to d equal the four planes e to h. */
    static long same(long a, long b, long c, long d, long e, long f, long g, long h) {
        return ~(a ^ e | b ^ f | c ^ g | d ^ h);
    }

    static long sameAbove(long a, long b, long c, long d, int by) {
        return same(a, b, c, d, a >>> by, b >>> by, c >>> by, d >>> by);
    }
}
