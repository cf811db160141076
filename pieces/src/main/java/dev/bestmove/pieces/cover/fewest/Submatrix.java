package dev.bestmove.pieces.cover.fewest;

import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.Arrays;

/**
 * Some of a problem's placements and items, renumbered from 0 so that a bit set of them takes few longs. An <i>item</i>
 * is something that placements use up: the cells come first, and then the kinds of piece. The new number of a placement
 * is called its <i>row</i>, and that of an item its <i>column</i>.
 *
 * <p>A search refills one object many times. Threads may share a matrix that is never refilled.
 */
final class Submatrix {
    /** Transposing masks is the quickest way to fill the columns, unless a mask would take more longs than this. */
    private static final int MAX_MASK_WORDS = 5;

    final CoverProblem problem;

    /** The number of rows. */
    int size;

    /** The number of longs in a bit set of rows. */
    int words;

    /** For each row, the placement's number in the problem. */
    int[] numbers = {};

    /** The number of columns. */
    int columns;

    /** For each column, the item. */
    final int[] items;

    /** The number of longs in a row's mask. It is 0 if there are too many columns for masks. */
    int maskWords;

    /** For each row in turn, the bit mask of its columns. */
    long[] masks = {};

    /** For each column of a narrow matrix, the bit mask of the cells that touch it. */
    final long[] neighbours = new long[Long.SIZE];

    private final int[] columnOf;

    /** The columns, if there are too many of them for masks. */
    private final SparseColumns sparse = new SparseColumns();

    /**
     * Otherwise, this holds for each column in turn the bit set of the rows that use it. Its longs are 0 except from
     * {@code firstWord} up to {@code endWord}.
     */
    private long[] users = {};

    private int[] firstWord = {};
    private int[] endWord = {};
    private final long[] square = new long[Long.SIZE];

    Submatrix(CoverProblem problem) {
        this.problem = problem;
        items = new int[problem.cellCount + problem.kinds.size()];
        columnOf = new int[items.length];
    }

    /** Returns the matrix of a whole problem. Throws a limit error if it would not fit in memory. */
    static Submatrix of(CoverProblem problem) {
        Submatrix whole = new Submatrix(problem);
        whole.chooseColumns(new boolean[problem.cellCount + problem.kinds.size()]);
        whole.resize(problem.placements.length, whole.maskWords);
        Arrays.setAll(whole.numbers, row -> row);
        whole.indexPlacements();
        return whole;
    }

    /** Whether a set of columns fits in one long. */
    boolean isNarrow() {
        return columns <= Long.SIZE;
    }

    /**
     * Replaces the contents with some rows of another matrix. If {@code openItems} items would fit in fewer longs than
     * that matrix's columns do, it also leaves out the items that are {@code closed}.
     */
    void take(Submatrix from, long[] rows, int openItems, boolean[] closed) {
        if (wordsFor(openItems) == from.maskWords) {
            columns = from.columns;
            System.arraycopy(from.items, 0, items, 0, columns);
            System.arraycopy(from.columnOf, 0, columnOf, 0, columnOf.length);
            System.arraycopy(from.neighbours, 0, neighbours, 0, isNarrow() ? columns : 0);
            maskWords = from.maskWords;
        } else {
            chooseColumns(closed);
        }
        resize(from.count(rows), Math.max(maskWords, from.maskWords));
        from.gather(rows, numbers, masks);
        if (from.maskWords == 0) {
            indexPlacements();
        } else {
            transposeMasks(from);
        }
    }

    /**
     * Copies the numbers and the masks of some rows. If the matrix is narrow, it returns the columns that those rows
     * use.
     */
    long gather(long[] rows, int[] toNumbers, long[] toMasks) {
        long used = 0;
        for (int word = 0, count = 0; word < words; word++) {
            for (long bits = rows[word]; bits != 0; bits &= bits - 1, count++) {
                int row = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                toNumbers[count] = numbers[row];
                if (maskWords == 1) {
                    toMasks[count] = masks[row];
                    used |= masks[row];
                } else {
                    for (int i = 0; i < maskWords; i++) {
                        toMasks[count * maskWords + i] = masks[row * maskWords + i];
                    }
                }
            }
        }
        return used;
    }

    private static int wordsFor(int bits) {
        return Math.max(1, (bits + Long.SIZE - 1) / Long.SIZE);
    }

    private void resize(int rows, int longsPerRow) {
        size = rows;
        words = wordsFor(rows);
        if (numbers.length < words * Long.SIZE) {
            numbers = new int[words * Long.SIZE];
        }
        if (masks.length < words * Long.SIZE * longsPerRow) {
            masks = new long[words * Long.SIZE * longsPerRow];
        }
    }

    private void chooseColumns(boolean[] closed) {
        int count = 0;
        for (int item = 0; item < closed.length; item++) {
            items[count] = item;
            columnOf[item] = count;
            count += closed[item] ? 0 : 1;
        }
        columns = count;
        maskWords = wordsFor(columns) <= MAX_MASK_WORDS ? wordsFor(columns) : 0;
        for (int column = 0; isNarrow() && column < columns; column++) {
            long touching = 0;
            if (items[column] < problem.cellCount) {
                for (int cell : problem.neighbours[items[column]]) {
                    touching |= (closed[cell] ? 0L : 1L) << columnOf[cell];
                }
            }
            neighbours[column] = touching;
        }
    }

    /** Fills the columns, and the masks if there are any, from the rows' placements. */
    private void indexPlacements() {
        if (maskWords == 0) {
            sparse.fill(this);
            return;
        }
        Arrays.fill(masks, 0, size * maskWords, 0);
        for (int row = 0; row < size; row++) {
            Placement placement = placementOf(row);
            masks[row * maskWords + kindColumn(placement) / Long.SIZE] |= 1L << kindColumn(placement);
            for (int cell : placement.cells) {
                masks[row * maskWords + columnOf[cell] / Long.SIZE] |= 1L << columnOf[cell];
            }
        }
        transposeMasks(this);
    }

    /** Fills the columns from the masks, which must be in terms of the columns of {@code from}. */
    private void transposeMasks(Submatrix from) {
        layOutColumns();
        for (int word = 0; word < words; word++) {
            for (int part = 0; part < from.maskWords; part++) {
                // Rows past the end of the matrix are harmless, because they are in no bit set.
                for (int i = 0; i < Long.SIZE; i++) {
                    square[i] = masks[(word * Long.SIZE + i) * from.maskWords + part];
                }
                BitSquare.transpose(square);
                for (int i = 0, old = part * Long.SIZE; i < Long.SIZE && old < from.columns; i++, old++) {
                    int column = columnOf[from.items[old]];
                    if (column < columns && items[column] == from.items[old]) {
                        users[column * words + word] = square[i];
                    }
                }
            }
        }
        if (maskWords < from.maskWords) {
            transposeColumns();
        }
        for (int column = 0; !isNarrow() && column < columns; column++) {
            while (firstWord[column] < endWord[column] && users[column * words + firstWord[column]] == 0) {
                firstWord[column]++;
            }
            while (firstWord[column] < endWord[column] && users[column * words + endWord[column] - 1] == 0) {
                endWord[column]--;
            }
        }
    }

    /** Fills the masks from the columns. */
    private void transposeColumns() {
        for (int word = 0; word < words; word++) {
            for (int part = 0; part < maskWords; part++) {
                for (int i = 0, column = part * Long.SIZE; i < Long.SIZE; i++, column++) {
                    square[i] = column < columns ? users[column * words + word] : 0;
                }
                BitSquare.transpose(square);
                for (int i = 0; i < Long.SIZE; i++) {
                    masks[(word * Long.SIZE + i) * maskWords + part] = square[i];
                }
            }
        }
    }

    private void layOutColumns() {
        if (firstWord.length < columns) {
            firstWord = new int[columns];
            endWord = new int[columns];
        }
        Arrays.fill(firstWord, 0, columns, 0);
        Arrays.fill(endWord, 0, columns, words);
        if (users.length < columns * words) {
            users = new long[columns * words];
        }
    }

    Placement placementOf(int row) {
        return problem.placements[numbers[row]];
    }

    int columnOf(int item) {
        return columnOf[item];
    }

    int kindColumn(Placement placement) {
        return columnOf[problem.cellCount + placement.kind];
    }

    /** Returns the number of longs that are stored for a column. */
    int wordsOf(int column) {
        return maskWords == 0 ? sparse.wordsOf(column) : endWord[column] - firstWord[column];
    }

    /** Returns roughly the number of longs that {@link #removeConflicts} handles. */
    int wordsOf(Placement placement) {
        return placement.size() * (maskWords == 0 ? sparse.wordsOf(columnOf[placement.cells[0]]) : words);
    }

    /** Returns the size of a set of rows. */
    int count(long[] rows) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Long.bitCount(rows[word]);
        }
        return count;
    }

    /** Returns how many rows of a set use a column. */
    int count(int column, long[] rows) {
        if (maskWords == 0) {
            return sparse.count(column, rows);
        }
        int count = 0;
        for (int word = firstWord[column], at = column * words, end = endWord[column]; word < end; word++) {
            count += Long.bitCount(users[at + word] & rows[word]);
        }
        return count;
    }

    /** Writes the rows of a set that use a column into {@code list}, and returns how many they are. */
    int list(int column, long[] rows, int[] list) {
        if (maskWords == 0) {
            return sparse.list(column, rows, list);
        }
        int count = 0;
        for (int word = firstWord[column]; word < endWord[column]; word++) {
            for (long bits = users[column * words + word] & rows[word]; bits != 0; bits &= bits - 1) {
                list[count++] = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
            }
        }
        return count;
    }

    /** Removes from a set the rows that use a column. */
    void removeUsers(int column, long[] rows) {
        if (maskWords == 0) {
            sparse.removeUsers(column, rows);
            return;
        }
        for (int word = firstWord[column], at = column * words, end = endWord[column]; word < end; word++) {
            rows[word] &= ~users[at + word];
        }
    }

    /** Removes from a set the rows that overlap a placement, and with {@code usedUp} the rows of its kind. */
    void removeConflicts(Placement placement, boolean usedUp, long[] rows) {
        int[] cells = placement.cells;
        int last = usedUp ? kindColumn(placement) : columnOf[cells[0]];
        if (maskWords == 0) {
            for (int cell : cells) {
                removeUsers(columnOf[cell], rows);
            }
            removeUsers(last, rows);
            return;
        }
        // Three columns at a time make fewer of these short loops. Repeating a column does no harm.
        for (int i = 0; i < cells.length + (usedUp ? 1 : 0); i += 3) {
            int first = (i < cells.length ? columnOf[cells[i]] : last) * words;
            int second = (i + 1 < cells.length ? columnOf[cells[i + 1]] : last) * words;
            int third = (i + 2 < cells.length ? columnOf[cells[i + 2]] : last) * words;
            for (int word = 0; word < words; word++) {
                rows[word] &= ~(users[first + word] | users[second + word] | users[third + word]);
            }
        }
    }

    /** Fills the first {@code words} longs of a set, so that it holds the rows from 0 to {@code size - 1}. */
    static void fill(long[] rows, int words, int size) {
        for (int word = 0; word < words; word++) {
            int here = size - word * Long.SIZE;
            rows[word] = here <= 0 ? 0 : here >= Long.SIZE ? -1 : (1L << here) - 1;
        }
    }
}
