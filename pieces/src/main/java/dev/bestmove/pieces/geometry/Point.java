package dev.bestmove.pieces.geometry;

/**
 * Packs a layer, a row and a column into one long, with 16 bits for each and the column lowest. Each is counted from 0.
 * Sorting points as numbers puts them in reading order.
 */
public final class Point {
    public static final int LAYER = 0;
    public static final int ROW = 1;
    public static final int COLUMN = 2;
    static final int AXES = 3;

    private static final int BITS = 16;

    /** A point in the middle of the range. Adding it makes small negative coordinates positive, and keeps them even. */
    static final long MIDDLE = 0x8000_8000_8000L;

    private Point() {}

    public static long of(int layer, int row, int column) {
        return step(LAYER) * layer + step(ROW) * row + column;
    }

    public static int along(long point, int axis) {
        return (int) (point >>> BITS * (COLUMN - axis)) & (1 << BITS) - 1;
    }

    /** Returns one coordinate of a difference of two points, which may be negative. */
    public static int signed(long difference, int axis) {
        return along(difference + MIDDLE, axis) - (1 << BITS - 1);
    }

    /**
     * Returns the number to add to move one cell along an axis. Moving back from 0 gives a point outside every frame.
     */
    static long step(int axis) {
        return 1L << BITS * (COLUMN - axis);
    }

    /** Returns whether the difference of two points is negative along any axis. */
    static boolean isNegative(long difference) {
        return (difference & MIDDLE) != 0;
    }

    /** Describes a point for a message, such as "row 2, column 6". The numbers count from 1. */
    public static String inWords(long point, boolean withLayer) {
        return (withLayer ? "layer " + (along(point, LAYER) + 1) + ", " : "") + "row " + (along(point, ROW) + 1)
                + ", column " + (along(point, COLUMN) + 1);
    }
}
