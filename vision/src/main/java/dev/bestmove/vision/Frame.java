package dev.bestmove.vision;

import java.util.List;

/**
 * Where a tile lies in a picture, as a parallelogram.
 *
 * @param centre the middle of the numeral, which stays in view on a rack even if the rest of the tile is hidden
 * @param across the vector from the tile's left edge to its right edge
 * @param down the vector from its top edge to its bottom edge
 */
record Frame(Point centre, Point across, Point down) {
    /** A usual tile's height divided by its width. */
    private static final double ASPECT = 1.4;

    /** Returns the vector of so many tile widths and heights. */
    Point step(double widths, double heights) {
        return across.times(widths).plus(down.times(heights));
    }

    /** Returns how many tile widths and heights a point is from the centre. */
    Point offsetOf(Point point) {
        Point offset = point.plus(centre.times(-1));
        double area = across.cross(down);
        return new Point(offset.cross(down) / area, across.cross(offset) / area);
    }

    /** Returns the width that a tile of this area would have if it were seen from straight above. */
    double size() {
        return Math.sqrt(Math.abs(across.cross(down)) / ASPECT);
    }

    Frame scaled(double factor) {
        return new Frame(centre.times(factor), across.times(factor), down.times(factor));
    }

    Frame movedDown(double heights) {
        return new Frame(centre.plus(step(0, heights)), across, down);
    }

    /** Returns the frame of a tile that lies so many quarter turns anticlockwise from this one. */
    Frame turned(int quarters) {
        return quarters == 0 ? this : new Frame(centre, step(0, -1 / ASPECT), step(ASPECT, 0)).turned(quarters - 1);
    }

    /** Tells whether two frames are so close that they must be of the same numeral. */
    boolean coincides(Frame other) {
        return covers(other.centre) || other.covers(centre);
    }

    private boolean covers(Point point) {
        Point offset = offsetOf(point);
        return Math.abs(offset.x()) < 0.5 && Math.abs(offset.y()) < 0.3;
    }

    /** Returns the corners round the centre, clockwise from the tile's top left. */
    List<Point> corners() {
        return List.of(
                centre.plus(step(-0.5, -0.5)),
                centre.plus(step(0.5, -0.5)),
                centre.plus(step(0.5, 0.5)),
                centre.plus(step(-0.5, 0.5)));
    }
}
