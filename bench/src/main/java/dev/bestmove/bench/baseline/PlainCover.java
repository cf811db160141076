package dev.bestmove.bench.baseline;

import dev.bestmove.pieces.Puzzle;
import java.util.Arrays;

/**
 * The plain exact cover search on bit sets, which is the baseline of the packing suite. It keeps the set of rows that
 * still fit, and always branches on the column with the fewest of them. A piece's column can be chosen once exactly one
 * more copy of the piece must be laid. It uses no symmetry, and no cache.
 */
public final class PlainCover {
    private static final int NODES_BETWEEN_CLOCK_READINGS = 1 << 10;

    private final int cells;
    private final int[][] rows;
    private final long[][] columns;
    private final long[][] fitting;

    /** For each column, how many more rows may use it. {@code spare} is how many of those are optional. */
    private final int[] left;

    private final int[] spare;
    private long covers;
    private long enough;
    private long deadline;
    private long nodes;
    private boolean late;

    /** Prepares a puzzle that has no optional cells, and whose pieces are all required or all optional. */
    public PlainCover(Puzzle puzzle) {
        CoverMatrix matrix = new CoverMatrix(puzzle);
        cells = matrix.columns - puzzle.pieces().size();
        left = new int[matrix.columns];
        spare = new int[matrix.columns];
        Arrays.setAll(left, column -> column < cells ? 1 : puzzle.most(column - cells));
        Arrays.setAll(spare, column -> column < cells ? 0 : left[column] - puzzle.least(column - cells));
        matrix.placedColumns().forEach(column -> left[column]--);
        rows = matrix.rows().stream()
                .filter(row -> row.stream().allMatch(column -> left[column] > 0))
                .map(row -> row.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
        int words = (rows.length + Long.SIZE - 1) / Long.SIZE;
        columns = new long[left.length][words];
        fitting = new long[cells + 1][words];
        for (int row = 0; row < rows.length; row++) {
            fitting[0][row / Long.SIZE] |= 1L << row;
            for (int column : rows[row]) {
                columns[column][row / Long.SIZE] |= 1L << row;
            }
        }
    }

    /** Counts the covers, but stops at {@code enough}. Returns -1 if that would take more than {@code maxNanos}. */
    public long count(long enough, long maxNanos) {
        this.enough = enough;
        deadline = System.nanoTime() + maxNanos;
        late = false;
        covers = 0;
        search(0);
        return late ? -1 : covers;
    }

    private void search(int depth) {
        if (++nodes % NODES_BETWEEN_CLOCK_READINGS == 0 && System.nanoTime() - deadline > 0) {
            late = true;
        }
        long[] now = fitting[depth];
        int column = tightest(now);
        if (column < 0) {
            covers++;
            return;
        }
        for (int word = 0; word < now.length; word++) {
            for (long bits = now[word] & columns[column][word];
                    bits != 0 && !late && covers < enough;
                    bits &= bits - 1) {
                int[] row = rows[word * Long.SIZE + Long.numberOfTrailingZeros(bits)];
                lay(row, now, fitting[depth + 1]);
                search(depth + 1);
                for (int used : row) {
                    left[used]++;
                }
            }
        }
    }

    private int tightest(long[] now) {
        int best = -1;
        int fewest = Integer.MAX_VALUE;
        for (int column = 0; column < left.length && fewest > 0; column++) {
            if (left[column] == 1 && spare[column] == 0) {
                long[] users = columns[column];
                int count = 0;
                for (int word = 0; word < now.length; word++) {
                    count += Long.bitCount(now[word] & users[word]);
                }
                if (count < fewest) {
                    fewest = count;
                    best = column;
                }
            }
        }
        return best;
    }

    private void lay(int[] row, long[] before, long[] after) {
        System.arraycopy(before, 0, after, 0, before.length);
        for (int column : row) {
            if (--left[column] == 0) {
                long[] users = columns[column];
                for (int word = 0; word < after.length; word++) {
                    after[word] &= ~users[word];
                }
            }
        }
    }
}
