package dev.bestmove.match3.grid;

/**
 * What never changes on a board: its size, walls and gaps, and where each cell's bit is.
 *
 * <p>A column's cells are consecutive bits, the bottom one lowest, so falling is a shift. Up to 10 x 10, five columns
 * share a word, 11 bits apart so that no line runs on from one into the next. Larger boards have a word a column. A
 * cell's place is its {@link BitIndex}.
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
    /** The lowest bit of each of the five columns of a small word. */
    public static final long COLUMN_BOTTOMS = 0x1002_0040_0801L;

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

    /** The spot of the cell with this index in reading order. */
    public int bitIndexAt(int index) {
        return bitIndex(index % columns, rows - 1 - index / columns);
    }

    public int readingIndex(int bitIndex) {
        return (rows - 1 - y(bitIndex)) * columns + x(bitIndex);
    }

    /** How far on the spot of a cell's right neighbour is. */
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

    /** The cell so far right and up from a spot, or {@link BitIndex#NONE} if there is a wall, a gap or the edge. */
    public int neighbour(int bitIndex, int dx, int dy) {
        int x = x(bitIndex) + dx;
        int y = y(bitIndex) + dy;
        return contains(x, y) && isOpen(bitIndex(x, y)) ? bitIndex(x, y) : BitIndex.NONE;
    }

    /** The bits of one column from {@code low} to {@code high}, in that column's word. */
    long stretch(int x, int low, int high) {
        return -1L >>> 63 - (high - low) << bitIndex(x, low);
    }

    /** Adds to a mask the cells from one column to another, and from one height to another. */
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

    /** The lowest bit of each of a small word's columns, of those in a set. The product moves bit n up by ten n. */
    private static long columnBottoms(int columns) {
        return columns * 0x100_4010_0401L & COLUMN_BOTTOMS;
    }

    /** The left word's view of the columns {@code by} further right. Its bits past five columns mean nothing. */
    public static long ahead(long left, long right, int by) {
        return left >>> by * STRIDE | right << (5 - by) * STRIDE;
    }

    /** The right word's view of the columns {@code by} further left. The same holds of it. */
    public static long behind(long left, long right, int by) {
        return right << by * STRIDE | left >>> (5 - by) * STRIDE;
    }

    /** For each cell of a word, the mask's bit for its neighbour on the right. */
    public long fromRight(long[] mask, int word) {
        return fromRight(mask[word], word + 1 < words ? mask[word + 1] : 0);
    }

    /** The same, given the mask's word and the one after it. */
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

    /** The bits of a word that are next to one of the mask's, in a row or a column. */
    public long beside(long[] mask, int word) {
        return beside(word > 0 ? mask[word - 1] : 0, mask[word], word + 1 < words ? mask[word + 1] : 0);
    }

    /** The same, given the mask's word and those on either side. */
    public long beside(long previous, long here, long next) {
        return here << 1 | here >>> 1 | fromRight(here, next) | fromLeft(previous, here);
    }
}
