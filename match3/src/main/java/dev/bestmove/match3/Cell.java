package dev.bestmove.match3;

/**
 * The row and column of a cell on a board. Cells sort in reading order: by row, and then by column.
 *
 * @param row the row, where 1 is the top
 * @param column the column, where 1 is the leftmost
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
