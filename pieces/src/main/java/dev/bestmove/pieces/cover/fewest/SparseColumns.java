package dev.bestmove.pieces.cover.fewest;

import dev.bestmove.pieces.cover.problem.MemoryLimit;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.Arrays;

/**
 * The columns of a {@link Submatrix} of a large board. A cell there is used by very few of the rows, so nearly all the
 * longs of its bit set are 0. Only the others are stored, each with its index in the set.
 */
final class SparseColumns {
    /** The longs of column {@code c} are the entries from {@code start[c]} to {@code start[c + 1] - 1}. */
    private int[] start = {};

    private int[] indexes = {};
    private long[] bits = {};

    /** Replaces the contents with the columns of a matrix. Throws a limit error if they would not fit in memory. */
    void fill(Submatrix matrix) {
        start = new int[matrix.columns + 1];
        int[] lastIndex = new int[matrix.columns];
        Arrays.fill(lastIndex, -1);
        long covered = 0;
        for (int row = 0; row < matrix.size; row++) {
            Placement placement = matrix.placementOf(row);
            for (int i = 0; i <= placement.size(); i++) {
                int column = columnOf(matrix, placement, i);
                start[column + 1] += lastIndex[column] == row / Long.SIZE ? 0 : 1;
                lastIndex[column] = row / Long.SIZE;
            }
            covered += placement.size();
        }
        for (int column = 0; column < matrix.columns; column++) {
            start[column + 1] += start[column];
        }
        makeRoom(matrix, covered);
        int[] next = start.clone();
        for (int row = 0; row < matrix.size; row++) {
            Placement placement = matrix.placementOf(row);
            for (int i = 0; i <= placement.size(); i++) {
                int column = columnOf(matrix, placement, i);
                if (next[column] == start[column] || indexes[next[column] - 1] != row / Long.SIZE) {
                    indexes[next[column]] = row / Long.SIZE;
                    bits[next[column]++] = 0;
                }
                bits[next[column] - 1] |= 1L << row;
            }
        }
    }

    /** Returns the column of one of a placement's cells, or that of its kind if {@code i} is past the last cell. */
    private static int columnOf(Submatrix matrix, Placement placement, int i) {
        return i < placement.size() ? matrix.columnOf(placement.cells[i]) : matrix.kindColumn(placement);
    }

    private void makeRoom(Submatrix matrix, long covered) {
        int entries = start[matrix.columns];
        // A search also keeps a bit set for each piece that it lays.
        long sets = covered == 0 ? 0 : (long) matrix.problem.cellCount * matrix.size / covered * matrix.words;
        MemoryLimit.check(MemoryLimit.bytesOf(matrix.size, covered)
                + (long) entries * (Long.BYTES + Integer.BYTES)
                + sets * Long.BYTES);
        if (bits.length < entries) {
            indexes = new int[entries];
            bits = new long[entries];
        }
    }

    int wordsOf(int column) {
        return start[column + 1] - start[column];
    }

    int count(int column, long[] rows) {
        int count = 0;
        for (int at = start[column], end = start[column + 1]; at < end; at++) {
            count += Long.bitCount(bits[at] & rows[indexes[at]]);
        }
        return count;
    }

    int list(int column, long[] rows, int[] list) {
        int count = 0;
        for (int at = start[column]; at < start[column + 1]; at++) {
            for (long rest = bits[at] & rows[indexes[at]]; rest != 0; rest &= rest - 1) {
                list[count++] = indexes[at] * Long.SIZE + Long.numberOfTrailingZeros(rest);
            }
        }
        return count;
    }

    void removeUsers(int column, long[] rows) {
        for (int at = start[column], end = start[column + 1]; at < end; at++) {
            rows[indexes[at]] &= ~bits[at];
        }
    }
}
