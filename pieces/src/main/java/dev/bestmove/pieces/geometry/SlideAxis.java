package dev.bestmove.pieces.geometry;

/**
 * An axis along which pieces slide. It divides the cells into parallel <i>lanes</i>. A cell that slides stays in its
 * lane, so only the cells of that lane can be in its way. A cell is located by two numbers for its lane, and by its
 * position along the lane. Immutable.
 */
public final class SlideAxis {
    static final SlideAxis UPRIGHT = new SlideAxis(1, 0, 0, new Motion(0, 1, 0, 0, 0, 1, 1, 0, 0), 0);

    /** What one step forwards adds to a {@link Point}. */
    public final long step;

    /** How many positions one step passes. It is 2 in a lane of triangles, which point both ways in turn. */
    public final int stride;

    private final Motion toLanes;
    private final int halvings;

    /**
     * Creates an axis from the layers, rows and columns of one step.
     *
     * @param toLanes maps a cell to the two numbers of its lane, and its position
     * @param halvings 1 if the second of those numbers is to be halved, and otherwise 0
     */
    SlideAxis(int layers, int rows, int columns, Motion toLanes, int halvings) {
        this.toLanes = toLanes;
        this.halvings = halvings;
        step = Point.of(layers, rows, columns);
        stride = toLanes.along(2, layers, rows, columns);
    }

    /**
     * Returns one of the three numbers that locate a cell: 0 and 1 give its lane, and 2 its position. Given a shift
     * instead of a cell, it returns how much that number changes.
     */
    public int locate(int which, long point) {
        int value = toLanes.along(
                which,
                Point.signed(point, Point.LAYER),
                Point.signed(point, Point.ROW),
                Point.signed(point, Point.COLUMN));
        return which == 1 ? value >> halvings : value;
    }
}
