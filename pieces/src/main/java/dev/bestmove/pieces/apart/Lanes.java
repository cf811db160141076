package dev.bestmove.pieces.apart;

import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.SlideAxis;
import java.util.Arrays;

/** A piece as seen along one {@link SlideAxis}: for each lane, the runs of consecutive cells in it. Immutable. */
final class Lanes {
    /** The distance that a piece can slide if nothing is in its way. */
    static final int FOREVER = Integer.MAX_VALUE;

    /** The lowest and highest position of any cell. */
    final int start;

    final int end;

    /** The lanes are kept in a table with these bounds, which are inclusive. */
    private final int top;

    private final int bottom;
    private final int left;
    private final int right;

    private final SlideAxis axis;

    /** For each lane of the table, row by row, the index in {@code runs} at which its runs begin. */
    private final int[] firstRun;

    /** The first and the last position of each run. */
    private final int[] runs;

    Lanes(Cells cells, SlideAxis axis) {
        this.axis = axis;
        int[] located = new int[3 * cells.area()];
        int[] least = {FOREVER, FOREVER, FOREVER};
        int[] most = {-FOREVER, -FOREVER, -FOREVER};
        for (int i = 0; i < located.length; i++) {
            located[i] = axis.locate(i % 3, cells.point(i / 3));
            least[i % 3] = Math.min(least[i % 3], located[i]);
            most[i % 3] = Math.max(most[i % 3], located[i]);
        }
        top = least[0];
        bottom = most[0];
        left = least[1];
        right = most[1];
        start = least[2];
        end = most[2];
        long[] sorted = new long[cells.area()];
        for (int i = 0; i < sorted.length; i++) {
            sorted[i] = (long) lane(located[3 * i], located[3 * i + 1]) << Integer.SIZE | located[3 * i + 2] - start;
        }
        Arrays.sort(sorted);
        firstRun = new int[lane(bottom, right) + 2];
        runs = new int[2 * sorted.length];
        for (int i = 0, size = 0; i < sorted.length; i++) {
            if (i == 0 || sorted[i] != sorted[i - 1] + 1) {
                firstRun[(int) (sorted[i] >>> Integer.SIZE) + 1] += 2;
                runs[size] = (int) sorted[i] + start;
                size += 2;
            }
            runs[size - 1] = (int) sorted[i] + start;
        }
        for (int lane = 1; lane < firstRun.length; lane++) {
            firstRun[lane] += firstRun[lane - 1];
        }
    }

    private int lane(int row, int column) {
        return (row - top) * (right - left + 1) + column - left;
    }

    /**
     * Works out how many steps this piece can slide before it meets another, which is shifted from its place. It writes
     * the distance forwards to {@code gaps[at]}, and the distance backwards after it.
     */
    void measureGaps(Lanes other, long shift, int[] gaps, int at) {
        int down = shift == 0 ? 0 : axis.locate(0, shift);
        int across = shift == 0 ? 0 : axis.locate(1, shift);
        int along = shift == 0 ? 0 : axis.locate(2, shift);
        int ahead = FOREVER;
        int behind = FOREVER;
        int lastRow = Math.min(bottom, other.bottom + down);
        int lastColumn = Math.min(right, other.right + across);
        for (int row = Math.max(top, other.top + down); row <= lastRow; row++) {
            for (int column = Math.max(left, other.left + across); column <= lastColumn; column++) {
                int own = lane(row, column);
                int theirs = other.lane(row - down, column - across);
                int i = firstRun[own];
                int j = other.firstRun[theirs];
                // Merge the two sorted lists of runs. Each step compares the two earliest runs that are left.
                while (i < firstRun[own + 1] && j < other.firstRun[theirs + 1]) {
                    if (runs[i] < other.runs[j] + along) {
                        ahead = Math.min(ahead, other.runs[j] + along - runs[i + 1] - 1);
                        i += 2;
                    } else {
                        behind = Math.min(behind, runs[i] - other.runs[j + 1] - along - 1);
                        j += 2;
                    }
                }
            }
        }
        gaps[at] = ahead == FOREVER ? FOREVER : ahead / axis.stride;
        gaps[at + 1] = behind == FOREVER ? FOREVER : behind / axis.stride;
    }
}
