package dev.bestmove.pieces.geometry;

import java.util.Arrays;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a piece or a board, as a sorted array of {@link Point}s. The cells lie in a frame, which is a box that
 * may be larger than they need. A flat shape has one layer. Immutable.
 */
public final class Cubes {
    public static final int MAX_CELLS = 4096;

    /** The maximum volume of a frame, gaps included. */
    public static final int MAX_FRAME_CELLS = 1 << 20;

    private final long size;
    private final long[] points;

    private Cubes(long size, long[] points) {
        this.size = size;
        this.points = points;
        Arrays.sort(points);
    }

    public static Cubes of(int layers, int rows, int columns, LongStream points) {
        return new Cubes(Point.of(layers, rows, columns), points.toArray());
    }

    public static Cubes box(int layers, int rows, int columns) {
        long[] points = new long[layers * rows * columns];
        Arrays.setAll(points, i -> Point.of(i / columns / rows, i / columns % rows, i % columns));
        return new Cubes(Point.of(layers, rows, columns), points);
    }

    /** Returns a shape with this frame and other cells. The array is sorted in place, and is not copied. */
    public Cubes with(long... others) {
        return new Cubes(size, others);
    }

    /** Returns a shape with this frame and only the cells that pass the test. */
    public Cubes where(LongPredicate kept) {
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

    /** Returns the shape moved to the origin, with its bounding box as its frame. */
    public Cubes tight() {
        long corner = corner();
        long[] moved = new long[points.length];
        Arrays.setAll(moved, i -> points[i] - corner);
        long tightSize = 0;
        for (int axis = 0; axis < Point.AXES; axis++) {
            int most = 0;
            for (long point : moved) {
                most = Math.max(most, Point.along(point, axis));
            }
            tightSize += (most + 1) * Point.step(axis);
        }
        return new Cubes(tightSize, moved);
    }

    /** Returns the shape, and its frame, after a rotation or reflection. */
    Cubes after(Motion motion) {
        long[] moved = new long[points.length];
        for (int i = 0; i < moved.length; i++) {
            moved[i] = motion.apply(points[i], size);
        }
        return new Cubes(motion.exchanged(size), moved);
    }

    /** Returns whether all the cells are joined face to face. */
    public boolean connected() {
        boolean[] reached = new boolean[points.length];
        int[] queue = new int[points.length];
        reached[0] = true;
        int count = 1;
        for (int i = 0; i < count; i++) {
            for (int side = 0; side < 2 * Point.AXES; side++) {
                int next = indexOf(beside(points[queue[i]], side));
                if (next >= 0 && !reached[next]) {
                    reached[next] = true;
                    queue[count++] = next;
                }
            }
        }
        return count == points.length;
    }

    /** Returns the neighbouring point on one of the six sides, which are numbered from 0. */
    static long beside(long point, int side) {
        return point + (side % 2 == 0 ? -1 : 1) * Point.step(side / 2);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cubes that && size == that.size && Arrays.equals(points, that.points);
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
