package dev.bestmove.pieces.geometry;

import java.util.ArrayList;
import java.util.List;

/** A rotation or a reflection of a {@link Lattice}, as a 3 by 3 matrix that acts on a layer, a row and a column. */
final class Motion {
    static final Motion NONE = new Motion(1, 0, 0, 0, 1, 0, 0, 0, 1);

    /** The matrix, row by row. */
    private final int[] matrix;

    /** The images of one step along each axis, as {@link Point}s. */
    private final long ofLayer;

    private final long ofRow;
    private final long ofColumn;

    Motion(int... matrix) {
        this.matrix = matrix;
        ofLayer = Point.of(matrix[0], matrix[3], matrix[6]);
        ofRow = Point.of(matrix[1], matrix[4], matrix[7]);
        ofColumn = Point.of(matrix[2], matrix[5], matrix[8]);
    }

    /** Returns each start, followed by that start after one step, two steps and so on: {@code times} for each. */
    static List<Motion> repeated(List<Motion> starts, Motion step, int times) {
        List<Motion> motions = new ArrayList<>();
        for (Motion start : starts) {
            for (int i = 0; i < times; i++) {
                motions.add(i == 0 ? start : motions.get(motions.size() - 1).then(step));
            }
        }
        return List.copyOf(motions);
    }

    /** Returns six rotations, which bring each face of a cube to the top. The arguments are two quarter turns. */
    static List<Motion> eachFaceUp(Motion turn, Motion tip) {
        Motion over = tip.then(tip);
        return List.of(
                NONE, tip, over, over.then(tip), turn.then(tip), turn.then(over).then(tip));
    }

    Motion then(Motion next) {
        int[] product = new int[matrix.length];
        for (int i = 0; i < product.length; i++) {
            int column = i % Point.AXES;
            product[i] = next.along(
                    i / Point.AXES, matrix[column], matrix[Point.AXES + column], matrix[2 * Point.AXES + column]);
        }
        return new Motion(product);
    }

    /** Returns a point's image, whose coordinates may be negative. */
    long apply(int layer, int row, int column) {
        return layer * ofLayer + row * ofRow + column * ofColumn;
    }

    /** Returns one coordinate of a point's image. */
    int along(int axis, int layer, int row, int column) {
        int first = Point.AXES * axis;
        return matrix[first] * layer + matrix[first + 1] * row + matrix[first + 2] * column;
    }
}
