package dev.bestmove.match3;

import java.util.BitSet;
import java.util.List;

/**
 * What never changes on a board: its size, walls and gaps, and where each cell's bit is.
 *
 * <p>A column's cells are consecutive bits, the bottom one lowest, so falling is a shift. Up to 10 x 10, five columns
 * share a word, 11 bits apart so that no line runs on from one into the next. Larger boards have a word a column. A
 * <i>spot</i> is {@code word * 64 + bit}.
 *
 * <pre>
 *   y     word 0            word 1
 *   2     2 13 24 35 46     2 13 ..
 *   1     1 12 23 34 45     1 12 ..
 *   0     0 11 22 33 44     0 11 ..
 *      x  0  1  2  3  4     5  6
 * </pre>
 */
final class Terrain {
    static final int LARGEST = 64;
    static final int STRIDE = 11;

    final int rows;
    final int columns;
    final boolean small;
    final int words;
    /** The cells that can hold a piece or a crate. */
    final long[] open;

    final long[] gaps;

    private final int[] columnStart;

    /** {@code codes} has a {@link Code} for each cell, in reading order. */
    Terrain(int rows, int columns, int[] codes) {
        this.rows = rows;
        this.columns = columns;
        small = rows <= 10 && columns <= 10;
        words = small ? 2 : columns;
        open = new long[words];
        gaps = new long[words];

        columnStart = new int[columns];
        for (int x = 0; x < columns; x++) {
            columnStart[x] = small ? x / 5 * 64 + x % 5 * STRIDE : x * 64;
            int word = columnStart[x] >> 6;
            for (int y = 0; y < rows; y++) {
                int code = codes[(rows - 1 - y) * columns + x];
                gaps[word] |= code == Code.GAP ? 1L << spot(x, y) : 0;
                open[word] |= code != Code.GAP && code != Code.WALL ? 1L << spot(x, y) : 0;
            }
        }
    }

    int spot(int x, int y) {
        return columnStart[x] + y;
    }

    int spot(Cell cell) {
        return spot(cell.column() - 1, rows - cell.row());
    }

    int x(int spot) {
        return small ? (spot >> 6) * 5 + (spot & 63) / STRIDE : spot >> 6;
    }

    int y(int spot) {
        return small ? (spot & 63) % STRIDE : spot & 63;
    }

    Cell cell(int spot) {
        return new Cell(rows - y(spot), x(spot) + 1);
    }

    boolean contains(int x, int y) {
        return x >= 0 && x < columns && y >= 0 && y < rows;
    }

    /** The bits of one column from {@code low} to {@code high}, in that column's word. */
    long stretch(int x, int low, int high) {
        return -1L >>> 63 - (high - low) << spot(x, low);
    }

    /** For each cell of a word, the mask's bit for its neighbour on the right. */
    long fromRight(long[] mask, int word) {
        return fromRight(mask[word], word + 1 < words ? mask[word + 1] : 0);
    }

    /** The same, given the mask's word and the one after it. */
    long fromRight(long here, long next) {
        return small ? SmallScan.ahead(here, next, 1) : next;
    }

    /** For each cell of a word, the mask's bit for its neighbour on the left. */
    long fromLeft(long[] mask, int word) {
        long previous = word > 0 ? mask[word - 1] : 0;
        return small ? SmallScan.behind(previous, mask[word], 1) : previous;
    }

    static boolean has(long[] mask, int spot) {
        return (mask[spot >> 6] >>> spot & 1) != 0;
    }

    /** The cells of a mask, in reading order. */
    List<Cell> cells(long[] mask) {
        return BitSet.valueOf(mask).stream().mapToObj(this::cell).sorted().toList();
    }
}
