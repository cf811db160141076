package dev.bestmove.pieces.geometry;

import java.util.Arrays;

/**
 * Numbers the cells that must be filled. The numbers run along the shortest side first, so that a search that fills
 * them in order has a short boundary between filled and empty cells.
 *
 * <pre>
 *   0 2 4 . 7
 *   1 3 5 6 8
 * </pre>
 */
final class BoardCells {
    private static final int MAX_THIN_CROSS_SECTION = 6;
    private static final int[] NOWHERE = {};

    final int count;

    /** For each cell number, the cell's {@link Point}. */
    final long[] points;

    private final Lattice lattice;
    private final Cells tight;
    private final long corner;
    /** The axes, from the longest to the shortest. */
    private final int[] axes = {Point.LAYER, Point.ROW, Point.COLUMN};

    /**
     * For each place, the number of the cell there, or -1. The places are all the positions in the bounding box,
     * numbered in the same order as the cells.
     */
    private final int[] numbers;

    private final int[] placeOf;

    BoardCells(Lattice lattice, Cells cells) {
        this.lattice = lattice;
        tight = cells.tight();
        corner = cells.corner();
        count = cells.area();
        for (int i : new int[] {0, 1, 0}) {
            if (tight.size(axes[i]) < tight.size(axes[i + 1])) {
                int shorter = axes[i];
                axes[i] = axes[i + 1];
                axes[i + 1] = shorter;
            }
        }
        numbers = new int[tight.size(0) * tight.size(1) * tight.size(2)];
        Arrays.fill(numbers, -1);
        for (int i = 0; i < count; i++) {
            numbers[place(tight.point(i))] = i;
        }
        points = new long[count];
        placeOf = new int[count];
        for (int place = 0, cell = 0; place < numbers.length; place++) {
            if (numbers[place] >= 0) {
                points[cell] = cells.point(numbers[place]);
                placeOf[cell] = place;
                numbers[place] = cell++;
            }
        }
    }

    /** Returns the place of a point that is relative to the corner. The place of a sum is the sum of the places. */
    private int place(long point) {
        return (Point.along(point, axes[0]) * tight.size(axes[1]) + Point.along(point, axes[1])) * tight.size(axes[2])
                + Point.along(point, axes[2]);
    }

    /** Returns the number of the cell at a point, or -1 if there is no cell there. */
    int at(long point) {
        long within = point - corner;
        return Point.isNegative(within | tight.frame() - Point.of(1, 1, 1) - within) ? -1 : numbers[place(within)];
    }

    int[][] neighbours() {
        int[][] neighbours = new int[count][];
        int[] found = new int[lattice.steps(0).length];
        for (int cell = 0; cell < count; cell++) {
            int size = 0;
            for (long step : lattice.steps(points[cell])) {
                found[size] = at(points[cell] + step);
                size += found[size] < 0 ? 0 : 1;
            }
            neighbours[cell] = Arrays.copyOf(found, size);
        }
        return neighbours;
    }

    /** Returns whether the cells are in one plane, or in a rod with a small cross-section. */
    boolean isThin() {
        return tight.size(axes[2]) == 1 || tight.size(axes[1]) * tight.size(axes[2]) <= MAX_THIN_CROSS_SECTION;
    }

    /** One orientation of a piece, prepared so that it is quick to try at each cell of the board. */
    final class PoseTemplate {
        /** The places of the piece's cells, in ascending order. */
        private final int[] places;

        private final long first;

        /** Which way the first cell {@linkplain Lattice#pointing points}. */
        private final int pointing;

        /** The step from the cell that is numbered first to the cell that is first in reading order. */
        final long toFirstInReading;

        /** The furthest point at which the corner of the piece's frame can be. */
        private final long maxCorner;

        PoseTemplate(Cells shape) {
            Cells pose = shape.tight();
            places = new int[pose.area()];
            int lowest = 0;
            for (int i = 0; i < places.length; i++) {
                places[i] = place(pose.point(i));
                lowest = places[i] < places[lowest] ? i : lowest;
            }
            first = pose.point(lowest);
            pointing = lattice.pointing(shape.point(lowest));
            toFirstInReading = pose.point(0) - first;
            Arrays.sort(places);
            maxCorner = tight.frame() - pose.frame();
        }

        /**
         * Returns the cells that the piece covers if its first cell is {@code cell}, or none if it does not fit there.
         */
        int[] at(int cell) {
            long origin = points[cell] - corner - first;
            if (Point.isNegative(origin | maxCorner - origin) || lattice.pointing(points[cell]) != pointing) {
                return NOWHERE;
            }
            int start = placeOf[cell] - places[0];
            for (int place : places) {
                if (numbers[start + place] < 0) {
                    return NOWHERE;
                }
            }
            int[] covered = new int[places.length];
            for (int i = 0; i < covered.length; i++) {
                covered[i] = numbers[start + places[i]];
            }
            return covered;
        }
    }
}
