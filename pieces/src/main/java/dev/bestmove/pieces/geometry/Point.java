package dev.bestmove.pieces.geometry;

/** A layer, a row and a column, each counted from 0, in one number. Points ascend in reading order. */
public final class Point {
    public static final int LAYER = 0;
    public static final int ROW = 1;
    public static final int COLUMN = 2;
    static final int AXES = 3;

    private static final int BITS = 16;

    private Point() {}

    public static long of(int layer, int row, int column) {
        return step(LAYER) * layer + step(ROW) * row + column;
    }

    public static int along(long point, int axis) {
        return (int) (point >>> BITS * (COLUMN - axis)) & (1 << BITS) - 1;
    }

    /** What is added to move by one along an axis. A move back from 0 gives a point that is in no frame. */
    static long step(int axis) {
        return 1L << BITS * (COLUMN - axis);
    }

    /** Whether a difference of points is below 0 along any axis. */
    static boolean isNegative(long difference) {
        return (difference & 0x8000_8000_8000L) != 0;
    }

    /** As users count, from 1. */
    public static String inWords(long point, boolean withLayer) {
        return (withLayer ? "layer " + (along(point, LAYER) + 1) + ", " : "") + "row " + (along(point, ROW) + 1)
                + ", column " + (along(point, COLUMN) + 1);
    }
}
