package dev.bestmove.rummy.search.mask;

import dev.bestmove.rummy.problem.Cell;

/**
 * Operations on a bit mask of cells, for up to four suits and 14 columns. The bits are ordered by column, so the lowest
 * bit is in the lowest column.
 *
 * <pre>
 *   bit      55 ... 52   ...   7 6 5 4   3 2 1 0
 *   suit      3 ...  0         3 2 1 0   3 2 1 0
 *   column      13                1         0
 * </pre>
 *
 * <p>A pair of masks counts up to two copies of each cell. The first mask has the cells with at least one copy, and the
 * second has the cells with two.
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

    /** Returns {@code length} consecutive cells of one suit, starting at {@code cell}. */
    static long run(int cell, int length) {
        return of(cell) * (FIRST_SUIT & up(1, length) - 1);
    }

    /** The cell of the lowest bit. */
    static int cell(long tiles) {
        int index = Long.numberOfTrailingZeros(tiles);
        return Cell.of(index >> 2, index & 3);
    }

    /** Returns the index of a column's first bit. */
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

    /** Returns the count, 0 to 2, that a pair of masks holds for one cell. */
    static int count(long once, long twice, long bit) {
        return Long.bitCount(once & bit) + Long.bitCount(twice & bit);
    }

    /** Returns the tiles that are followed by the next two ranks of their suit. */
    static long runStarts(long tiles) {
        return tiles & down(tiles, 1) & down(tiles, 2);
    }

    /** Returns all four cells of each column that has tiles in three or more suits. */
    static long tripled(long tiles) {
        long both = tiles & tiles >>> 2;
        long either = tiles | tiles >>> 2;
        return ((both & either >>> 1 | either & both >>> 1) & FIRST_SUIT) * COLUMN;
    }

    /** Returns all four cells of each column that has tiles in two or more suits. */
    static long paired(long tiles) {
        long both = tiles & tiles >>> 2;
        long either = tiles | tiles >>> 2;
        return ((both | both >>> 1 | either & either >>> 1) & FIRST_SUIT) * COLUMN;
    }
}
