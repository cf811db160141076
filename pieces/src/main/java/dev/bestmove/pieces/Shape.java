package dev.bestmove.pieces;

import dev.bestmove.pieces.geometry.Squares;
import org.jspecify.annotations.Nullable;

/** The squares of a piece or a board, in a frame of rows and columns counted from 0. Immutable. */
public final class Shape {
    final Squares squares;

    Shape(Squares squares) {
        this.squares = squares;
    }

    /** The frame's height. */
    public int rows() {
        return squares.rows();
    }

    /** The frame's width. */
    public int columns() {
        return squares.columns();
    }

    /** The number of squares. */
    public int area() {
        return squares.area();
    }

    /** Whether there is a square here. */
    public boolean has(int row, int column) {
        return squares.has(row, column);
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Shape that && squares.equals(that.squares);
    }

    @Override
    public int hashCode() {
        return squares.hashCode();
    }

    /** The drawing: {@code #} a square, {@code .} none. */
    @Override
    public String toString() {
        StringBuilder out = new StringBuilder();
        for (int row = 0; row < rows(); row++) {
            out.append(row == 0 ? "" : "\n");
            for (int column = 0; column < columns(); column++) {
                out.append(has(row, column) ? '#' : '.');
            }
        }
        return out.toString();
    }
}
