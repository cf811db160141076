package dev.bestmove.pieces.geometry;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The squares of a piece or a board, in a frame of rows and columns counted from 0. Immutable. */
public final class Squares {
    public static final int MOST_CELLS = 1024;

    private final int rows;
    private final int columns;
    /** Row * columns + column for each square, ascending. */
    private final int[] squares;

    public Squares(int rows, int columns, int[] squares) {
        this.rows = rows;
        this.columns = columns;
        this.squares = squares.clone();
        Arrays.sort(this.squares);
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public int area() {
        return squares.length;
    }

    public boolean has(int row, int column) {
        return row >= 0 && column >= 0 && column < columns && Arrays.binarySearch(squares, row * columns + column) >= 0;
    }

    int row(int square) {
        return squares[square] / columns;
    }

    int column(int square) {
        return squares[square] % columns;
    }

    /** Where a motion takes each square, as {row, column}, moved up and left as far as they go. */
    int[][] moved(Motion motion) {
        int[][] cells = new int[area()][];
        int top = Integer.MAX_VALUE;
        int left = Integer.MAX_VALUE;
        for (int i = 0; i < cells.length; i++) {
            cells[i] = motion.apply(row(i), column(i));
            top = Math.min(top, cells[i][0]);
            left = Math.min(left, cells[i][1]);
        }
        for (int[] cell : cells) {
            cell[0] -= top;
            cell[1] -= left;
        }
        return cells;
    }

    /** The shape in its tightest frame. */
    public Squares tight() {
        return after(Motion.NONE);
    }

    /** The shape after a motion, in its tightest frame. */
    Squares after(Motion motion) {
        int[][] cells = moved(motion);
        int height = 0;
        int width = 0;
        for (int[] cell : cells) {
            height = Math.max(height, cell[0] + 1);
            width = Math.max(width, cell[1] + 1);
        }
        int[] numbers = new int[cells.length];
        for (int i = 0; i < cells.length; i++) {
            numbers[i] = cells[i][0] * width + cells[i][1];
        }
        return new Squares(height, width, numbers);
    }

    /** Whether all the squares are joined edge to edge. */
    boolean connected() {
        Set<Integer> reached = new HashSet<>(Set.of(squares[0]));
        Deque<Integer> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            int square = open.pop();
            for (int[] step : Motion.steps()) {
                int row = square / columns + step[0];
                int column = square % columns + step[1];
                if (has(row, column) && reached.add(row * columns + column)) {
                    open.push(row * columns + column);
                }
            }
        }
        return reached.size() == area();
    }

    /** Dark squares less light ones, on a chessboard whose top left is dark. */
    int imbalance() {
        return IntStream.range(0, area())
                .map(i -> (row(i) + column(i)) % 2 == 0 ? 1 : -1)
                .sum();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Squares that
                && rows == that.rows
                && columns == that.columns
                && Arrays.equals(squares, that.squares);
    }

    @Override
    public int hashCode() {
        return 31 * columns + Arrays.hashCode(squares);
    }
}
