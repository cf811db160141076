package dev.bestmove.pieces;

import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.Point;
import dev.bestmove.pieces.text.Drawing;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a piece or a board. They lie in a frame, which is a box of layers, rows and columns that are counted
 * from 0. Immutable.
 */
public final class Shape {
    final Cells cells;

    Shape(Cells cells) {
        this.cells = cells;
    }

    /** Returns the number of layers in the frame, which is 1 for a flat shape. */
    public int layers() {
        return cells.size(Point.LAYER);
    }

    /** Returns the number of rows in the frame. */
    public int rows() {
        return cells.size(Point.ROW);
    }

    /** Returns the number of columns in the frame. */
    public int columns() {
        return cells.size(Point.COLUMN);
    }

    /** Returns the number of cells in the shape. */
    public int area() {
        return cells.area();
    }

    /** Returns whether the shape has a cell at a position. It is false for a position outside the frame. */
    public boolean has(int layer, int row, int column) {
        return frames(layer, row, column) && cells.has(Point.of(layer, row, column));
    }

    boolean frames(int layer, int row, int column) {
        return (layer | row | column) >= 0 && layer < layers() && row < rows() && column < columns();
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape that && cells.equals(that.cells);
    }

    @Override
    public int hashCode() {
        return cells.hashCode();
    }

    /** Returns a drawing with {@code #} for a cell, {@code .} for a gap, and a line {@code --} between layers. */
    @Override
    public String toString() {
        return Drawing.of(cells, "", point -> cells.has(point) ? "#" : ".");
    }
}
