package dev.bestmove.pieces;

import dev.bestmove.pieces.geometry.Lattice;
import dev.bestmove.pieces.text.Grids;

/**
 * The kind of cell that a puzzle is made of. On every grid, a cell is given by its layer, row and column, which count
 * from 0. The methods tell where the cells are, for drawing them. Their unit is the side of a square or a triangle, and
 * the width of a hexagon or a ball.
 */
public enum Grid {
    /** Squares, or cubes if there are several layers. */
    SQUARE,

    /** Triangles, or prisms if there are several layers. One points up if its row plus its column is even. */
    TRIANGLE,

    /** Hexagons in one layer. Each row lies half a cell to the right of the row above it. */
    HEXAGON,

    /** Balls. Each layer is a square grid, which lies half a ball to the right and to the front of the one below. */
    BALL;

    Lattice lattice() {
        return Grids.lattice(ordinal());
    }

    /** Returns the centre of a cell: how far it is to the right, to the front, and up. */
    public double[] centre(int layer, int row, int column) {
        return lattice().centre(layer, row, column);
    }

    /**
     * Returns the corners of a cell as seen from above, in clockwise order. Each is how far it is to the right and to
     * the front. A ball has none.
     */
    public double[][] corners(int row, int column) {
        return lattice().corners(row, column);
    }

    /** Returns how many half cells a row lies to the right of the first row of the first layer. */
    public int indent(int layer, int row) {
        return lattice().indent(layer, row);
    }
}
