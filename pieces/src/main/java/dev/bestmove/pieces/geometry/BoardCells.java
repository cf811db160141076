package dev.bestmove.pieces.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A board's cells, numbered along its short side, so that a search from cell 0 keeps a narrow front.
 *
 * <pre>
 *   0 2 4 . 7
 *   1 3 5 6 8
 * </pre>
 */
final class BoardCells {
    final int count;
    final int shortSide;
    final boolean rectangular;
    final int[] row;
    final int[] column;
    final int[][] neighbours;
    private final Squares board;
    private final int[] numbers;

    BoardCells(Squares board) {
        this.board = board;
        Squares tight = board.tight();
        count = board.area();
        shortSide = Math.min(tight.rows(), tight.columns());
        rectangular = count == tight.rows() * tight.columns();
        List<Integer> order = new ArrayList<>(IntStream.range(0, count).boxed().toList());
        if (tight.rows() < tight.columns()) {
            order.sort(Comparator.comparingInt(board::column));
        }
        row = order.stream().mapToInt(board::row).toArray();
        column = order.stream().mapToInt(board::column).toArray();
        numbers = new int[board.rows() * board.columns()];
        Arrays.fill(numbers, -1);
        for (int cell = 0; cell < count; cell++) {
            numbers[row[cell] * board.columns() + column[cell]] = cell;
        }
        neighbours = new int[count][];
        Arrays.setAll(
                neighbours,
                cell -> Arrays.stream(Motion.steps())
                        .mapToInt(step -> at(row[cell] + step[0], column[cell] + step[1]))
                        .filter(other -> other >= 0)
                        .toArray());
    }

    /** The cell's number, or -1 off the board. */
    int at(int y, int x) {
        return y < 0 || x < 0 || y >= board.rows() || x >= board.columns() ? -1 : numbers[y * board.columns() + x];
    }

    /** Where a motion takes each cell, if it maps the board onto itself. */
    Optional<int[]> symmetry(Motion motion) {
        int top = board.row(0);
        int left = Arrays.stream(column).min().orElseThrow();
        int[][] moved = board.moved(motion);
        int[] image = new int[count];
        for (int i = 0; i < count; i++) {
            int target = at(top + moved[i][0], left + moved[i][1]);
            if (target < 0) {
                return Optional.empty();
            }
            image[at(board.row(i), board.column(i))] = target;
        }
        return Optional.of(image);
    }
}
