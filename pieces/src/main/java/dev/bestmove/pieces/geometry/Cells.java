package dev.bestmove.pieces.geometry;

import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a piece or a board, as a sorted array of {@link Point}s. The cells lie in a frame, which is a box that
 * may be larger than they need. A flat shape has one layer. Immutable.
 */
public final class Cells {
    public static final int MAX_CELLS = 4096;

    /** The maximum volume of a frame, gaps included. */
    public static final int MAX_FRAME_CELLS = 1 << 20;

    private final long size;
    private final long[] points;

    private Cells(long size, long[] points) {
        this.size = size;
        this.points = points;
        Arrays.sort(points);
    }

    public static Cells of(int layers, int rows, int columns, LongStream points) {
        return new Cells(Point.of(layers, rows, columns), points.toArray());
    }

    public static Cells box(int layers, int rows, int columns) {
        long[] points = new long[layers * rows * columns];
        Arrays.setAll(points, i -> Point.of(i / columns / rows, i / columns % rows, i % columns));
        return new Cells(Point.of(layers, rows, columns), points);
    }

    /**
     * Returns a shape in the smallest frame that starts at the origin. The array is sorted in place, and not copied.
     */
    static Cells framing(long[] points) {
        long size = 0;
        for (int axis = 0; axis < Point.AXES; axis++) {
            int most = 0;
            for (long point : points) {
                most = Math.max(most, Point.along(point, axis));
            }
            size += (most + 1) * Point.step(axis);
        }
        return new Cells(size, points);
    }

    /** Returns a shape with this frame and other cells. The array is sorted in place, and is not copied. */
    public Cells with(long... others) {
        return new Cells(size, others);
    }

    /** Returns a shape with this frame and only the cells that pass the test. */
    public Cells where(LongPredicate kept) {
        return with(points().filter(kept).toArray());
    }

    public int size(int axis) {
        return Point.along(size, axis);
    }

    /** Returns the frame's size along each axis, packed as a point. */
    long frame() {
        return size;
    }

    public boolean isFlat() {
        return size(Point.LAYER) == 1;
    }

    /** Returns the number of cells. */
    public int area() {
        return points.length;
    }

    public long point(int index) {
        return points[index];
    }

    public LongStream points() {
        return Arrays.stream(points);
    }

    /** Returns the index of a cell in reading order, or a negative number if the point is not a cell. */
    public int indexOf(long point) {
        return Arrays.binarySearch(points, point);
    }

    public boolean has(long point) {
        return indexOf(point) >= 0;
    }

    /** Returns the lowest corner of the cells' bounding box. */
    long corner() {
        long corner = 0;
        for (int axis = 0; axis < Point.AXES && points.length > 0; axis++) {
            int least = Integer.MAX_VALUE;
            for (long point : points) {
                least = Math.min(least, Point.along(point, axis));
            }
            corner += least * Point.step(axis);
        }
        return corner;
    }

    /**
     * Returns the cells moved to the origin, with their bounding box as their frame. This can make triangles point the
     * other way, which {@link Lattice#atOrigin} never does.
     */
    Cells tight() {
        long corner = corner();
        long[] moved = new long[points.length];
        Arrays.setAll(moved, i -> points[i] - corner);
        return framing(moved);
    }

    /** Returns whether the cells fill their bounding box. */
    public boolean isBox() {
        Cells box = tight();
        return (long) box.size(Point.LAYER) * box.size(Point.ROW) * box.size(Point.COLUMN) == points.length;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cells that && size == that.size && Arrays.equals(points, that.points);
    }

    @Override
    public int hashCode() {
        long hash = size;
        for (long point : points) {
            hash = (hash + point) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >>> Integer.SIZE);
    }
}
