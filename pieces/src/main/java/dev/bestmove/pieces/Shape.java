package dev.bestmove.pieces;

import dev.bestmove.pieces.geometry.Cubes;
import dev.bestmove.pieces.geometry.Point;
import dev.bestmove.pieces.text.Drawing;
import org.jspecify.annotations.Nullable;

/** The cells of a piece or a board, in a frame of layers, rows and columns counted from 0. Immutable. */
public final class Shape {
    final Cubes cubes;

    Shape(Cubes cubes) {
        this.cubes = cubes;
    }

    /** The frame's depth; 1 for a flat shape. */
    public int layers() {
        return cubes.size(Point.LAYER);
    }

    /** The frame's height. */
    public int rows() {
        return cubes.size(Point.ROW);
    }

    /** The frame's width. */
    public int columns() {
        return cubes.size(Point.COLUMN);
    }

    /** The number of cells. */
    public int area() {
        return cubes.area();
    }

    /** Whether there is a cell here. */
    public boolean has(int layer, int row, int column) {
        return frames(layer, row, column) && cubes.has(Point.of(layer, row, column));
    }

    boolean frames(int layer, int row, int column) {
        return (layer | row | column) >= 0 && layer < layers() && row < rows() && column < columns();
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape that && cubes.equals(that.cubes);
    }

    @Override
    public int hashCode() {
        return cubes.hashCode();
    }

    /** The drawing: {@code #} a cell, {@code .} none, and a line {@code --} between layers. */
    @Override
    public String toString() {
        return Drawing.of(cubes, "", point -> cubes.has(point) ? "#" : ".");
    }
}
