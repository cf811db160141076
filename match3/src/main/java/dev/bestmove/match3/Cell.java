package dev.bestmove.match3;

/**
 * A place on a board. Cells sort in reading order.
 *
 * @param row from 1, at the top
 * @param column from 1, at the left
 */
public record Cell(int row, int column) implements Comparable<Cell> {
    @Override
    public int compareTo(Cell other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    @Override
    public String toString() {
        return "row " + row + ", column " + column;
    }
}
