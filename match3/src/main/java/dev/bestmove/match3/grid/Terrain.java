package dev.bestmove.match3.grid;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * The fixed shape of a board: its size, its walls and gaps, and the {@link BitIndex} of each cell. Here x counts
 * columns from the left and y counts rows from the bottom, both from 0.
 *
 * <p>The cells of a column are consecutive bits, with the bottom cell lowest, so a fall is a shift. A small board, up
 * to 10 x 10, has two words of five columns each. The columns are 11 bits apart, and the spare bit keeps a line from
 * running on into the next column. A larger board has one word for each column. These are the bit numbers on a small
 * board:
 *
 * <pre>
 *   y     word 0            word 1
 *   2     2 13 24 35 46     2 13 ..
 *   1     1 12 23 34 45     1 12 ..
 *   0     0 11 22 33 44     0 11 ..
 *      x  0  1  2  3  4     5  6
 * </pre>
 */
public final class Terrain {
    public static final int MAX_SIDE = 64;
    public static final int STRIDE = 11;
    /** The lowest bit of each of the five columns in a word of a small board. */
    public static final long COLUMN_BOTTOMS = 0x1002_0040_0801L;

    /** All the bits of the five columns in a word of a small board. */
    public static final long FIVE_COLUMNS = (1L << 5 * STRIDE) - 1;

    public final int rows;
    public final int columns;
    public final boolean small;
    public final int words;
    /** The cells that can hold a piece or a crate. */
    public final long[] open;

    public final long[] gaps;

    private final int[] columnStart;

    /** {@code codes} has a {@link CellCode} for each cell, in reading order. */
    Terrain(int rows, int columns, int[] codes) {
        this.rows = rows;
        this.columns = columns;
        small = rows <= 10 && columns <= 10;
        words = small ? 2 : Math.max(2, columns);
        open = new long[words];
        gaps = new long[words];

        columnStart = new int[columns];
        for (int x = 0; x < columns; x++) {
            columnStart[x] = small ? BitIndex.of(x / 5, x % 5 * STRIDE) : BitIndex.of(x, 0);
            int word = BitIndex.word(columnStart[x]);
            for (int y = 0; y < rows; y++) {
                int code = codes[(rows - 1 - y) * columns + x];
                gaps[word] |= code == CellCode.GAP ? BitIndex.mask(bitIndex(x, y)) : 0;
                open[word] |= code != CellCode.GAP && code != CellCode.WALL ? BitIndex.mask(bitIndex(x, y)) : 0;
            }
        }
    }

    public int cells() {
        return rows * columns;
    }

    public int bitIndex(int x, int y) {
        return columnStart[x] + y;
    }

    /** The bit index of the cell with this index in reading order. */
    public int bitIndexAt(int index) {
        return bitIndex(index % columns, rows - 1 - index / columns);
    }

    public int readingIndex(int bitIndex) {
        return (rows - 1 - y(bitIndex)) * columns + x(bitIndex);
    }

    /** What to add to a cell's bit index to get the bit index of its right neighbour. */
    public int stepRight(int bitIndex) {
        return !small
                ? BitIndex.PER_WORD
                : BitIndex.bit(bitIndex) < 4 * STRIDE ? STRIDE : BitIndex.PER_WORD - 4 * STRIDE;
    }

    public int x(int bitIndex) {
        return small ? BitIndex.word(bitIndex) * 5 + BitIndex.bit(bitIndex) / STRIDE : BitIndex.word(bitIndex);
    }

    public int y(int bitIndex) {
        return small ? BitIndex.bit(bitIndex) % STRIDE : BitIndex.bit(bitIndex);
    }

    public boolean contains(int x, int y) {
        return x >= 0 && x < columns && y >= 0 && y < rows;
    }

    public boolean isOpen(int bitIndex) {
        return BitIndex.isIn(open, bitIndex);
    }

    /**
     * The bit index of the cell {@code dx} to the right and {@code dy} up. Returns {@link BitIndex#NONE} if that is a
     * wall, a gap, or off the board.
     */
    public int neighbour(int bitIndex, int dx, int dy) {
        int x = x(bitIndex) + dx;
        int y = y(bitIndex) + dy;
        return contains(x, y) && isOpen(bitIndex(x, y)) ? bitIndex(x, y) : BitIndex.NONE;
    }

    /** The open cells that share a side with a cell. */
    public IntStream neighbours(int bitIndex) {
        return IntStream.of(
                        neighbour(bitIndex, 1, 0),
                        neighbour(bitIndex, -1, 0),
                        neighbour(bitIndex, 0, 1),
                        neighbour(bitIndex, 0, -1))
                .filter(other -> other != BitIndex.NONE);
    }

    /** The mask of some cells, and of all the cells that any number of {@code onward} steps lead to from them. */
    public long[] reach(IntStream starts, IntFunction<IntStream> onward) {
        long[] reached = new long[words];
        Deque<Integer> due = new ArrayDeque<>(starts.boxed().toList());
        while (!due.isEmpty()) {
            int bitIndex = due.remove();
            if (!BitIndex.isIn(reached, bitIndex)) {
                BitIndex.add(reached, bitIndex);
                onward.apply(bitIndex).forEach(due::add);
            }
        }
        return reached;
    }

    /** The cells of column x from row {@code low} to row {@code high} inclusive, as bits of that column's word. */
    long stretch(int x, int low, int high) {
        return -1L >>> 63 - (high - low) << bitIndex(x, low);
    }

    /** Adds a rectangle of cells to a mask. All four bounds are inclusive. */
    public void addBox(long[] mask, int left, int right, int low, int high) {
        long column = stretch(0, low, high);
        if (small) {
            int chosen = (2 << right) - (1 << left);
            mask[0] |= column * columnBottoms(chosen & 31);
            mask[1] |= column * columnBottoms(chosen >> 5);
        } else {
            for (int x = left; x <= right; x++) {
                mask[x] |= column;
            }
        }
    }

    /**
     * Turns a set of five columns, one bit each, into the lowest bit of each column in a word. The multiplication moves
     * bit n to bit 11n.
     */
    private static long columnBottoms(int columns) {
        return columns * 0x100_4010_0401L & COLUMN_BOTTOMS;
    }

    /**
     * Shifts a mask of a small board, so that each cell of the left word gets the bit from {@code by} columns to its
     * right. The result's bits above {@link #FIVE_COLUMNS} are garbage.
     */
    public static long ahead(long left, long right, int by) {
        return left >>> by * STRIDE | right << (5 - by) * STRIDE;
    }

    /**
     * Shifts a mask of a small board, so that each cell of the right word gets the bit from {@code by} columns to its
     * left. The result's bits above {@link #FIVE_COLUMNS} are garbage.
     */
    public static long behind(long left, long right, int by) {
        return right << by * STRIDE | left >>> (5 - by) * STRIDE;
    }

    /** For each cell of a word, the mask's bit for its neighbour on the right. */
    public long fromRight(long[] mask, int word) {
        return fromRight(mask[word], word + 1 < words ? mask[word + 1] : 0);
    }

    /** For each cell of the word {@code here}, the bit of its right neighbour. {@code next} is the mask's next word. */
    public long fromRight(long here, long next) {
        return small ? ahead(here, next, 1) & FIVE_COLUMNS : next;
    }

    /** For each cell of a word, the mask's bit for its neighbour on the left. */
    public long fromLeft(long[] mask, int word) {
        long previous = word > 0 ? mask[word - 1] : 0;
        return fromLeft(previous, mask[word]);
    }

    private long fromLeft(long previous, long here) {
        return small ? behind(previous, here, 1) & FIVE_COLUMNS : previous;
    }

    /** The cells of one word that are next to a cell of the mask, horizontally or vertically. */
    public long beside(long[] mask, int word) {
        return beside(word > 0 ? mask[word - 1] : 0, mask[word], word + 1 < words ? mask[word + 1] : 0);
    }

    /** The cells of the word {@code here} that are next to a cell of the mask, given the words on either side. */
    public long beside(long previous, long here, long next) {
        return here << 1 | here >>> 1 | fromRight(here, next) | fromLeft(previous, here);
    }
}
