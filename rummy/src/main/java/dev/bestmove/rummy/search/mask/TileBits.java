package dev.bestmove.rummy.search.mask;

import dev.bestmove.rummy.problem.Cell;

/**
 * Cells of up to four suits and 14 columns, as a bit for each, so that the lowest bit is in the lowest column. Up to
 * two of each are counted by a pair of masks: those that there is at least one of, and those that there are two of.
 *
 * <pre>
 *   bit      55 ... 52   ...   7 6 5 4   3 2 1 0
 *   suit      3 ...  0         3 2 1 0   3 2 1 0
 *   column      13                1         0
 * </pre>
 */
final class TileBits {
    static final int SUITS = 4;
    static final int RANKS = 13;
    /** Every suit of the first column. */
    static final int COLUMN = 15;

    private static final long FIRST_SUIT = 0x0011_1111_1111_1111L;

    private TileBits() {}

    static long of(int cell) {
        assert Cell.suit(cell) < SUITS && Cell.column(cell) <= RANKS;
        return 1L << shift(Cell.column(cell)) + Cell.suit(cell);
    }

    /** So many cells in a row, from one on. */
    static long run(int cell, int length) {
        return of(cell) * (FIRST_SUIT & up(1, length) - 1);
    }

    /** The cell of the lowest bit. */
    static int cell(long tiles) {
        int index = Long.numberOfTrailingZeros(tiles);
        return Cell.of(index >> 2, index & 3);
    }

    /** The place of a column's first bit. */
    static int shift(int column) {
        return column << 2;
    }

    /** The column of the lowest bit. */
    static int column(long tiles) {
        return Long.numberOfTrailingZeros(tiles) >> 2;
    }

    static long up(long tiles, int columns) {
        return tiles << shift(columns);
    }

    static long down(long tiles, int columns) {
        return tiles >>> shift(columns);
    }

    /** How many of a cell a pair of masks counts. */
    static int count(long once, long twice, long bit) {
        return Long.bitCount(once & bit) + Long.bitCount(twice & bit);
    }

    /** The tiles that begin three in a row. */
    static long runStarts(long tiles) {
        return tiles & down(tiles, 1) & down(tiles, 2);
    }

    /** The whole of each column that has three suits or more. */
    static long tripled(long tiles) {
        long both = tiles & tiles >>> 2;
        long either = tiles | tiles >>> 2;
        return ((both & either >>> 1 | either & both >>> 1) & FIRST_SUIT) * COLUMN;
    }

    /** The whole of each column that has two suits or more. */
    static long paired(long tiles) {
        long both = tiles & tiles >>> 2;
        long either = tiles | tiles >>> 2;
        return ((both | both >>> 1 | either & either >>> 1) & FIRST_SUIT) * COLUMN;
    }
}
