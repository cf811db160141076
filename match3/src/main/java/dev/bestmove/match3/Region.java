package dev.bestmove.match3;

/** A rectangle of cells, given by two opposite corners. For a single cell, both corners are that cell. */
public record Region(Cell from, Cell to) {
    /** Whether a cell is in the rectangle. */
    public boolean contains(Cell cell) {
        return isBetween(cell.row(), from.row(), to.row()) && isBetween(cell.column(), from.column(), to.column());
    }

    private static boolean isBetween(int value, int one, int other) {
        return Math.min(one, other) <= value && value <= Math.max(one, other);
    }

    @Override
    public String toString() {
        return from.equals(to) ? from.toString() : from + " to " + to;
    }
}
