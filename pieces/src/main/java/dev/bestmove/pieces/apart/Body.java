package dev.bestmove.pieces.apart;

import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.Point;
import dev.bestmove.pieces.geometry.SlideAxis;
import java.util.List;

/** A piece at its place in a solid, prepared for sliding. Immutable. */
final class Body {
    final int kind;
    final int area;

    /** The piece as seen along each axis. */
    final Lanes[] lanes;

    /** How high the piece is, and how near to someone at the front right. Such pieces are best put in last. */
    final double nearness;

    Body(int kind, Cells cells, List<SlideAxis> axes) {
        this.kind = kind;
        area = cells.area();
        lanes = new Lanes[axes.size()];
        for (int axis = 0; axis < lanes.length; axis++) {
            lanes[axis] = new Lanes(cells, axes.get(axis));
        }
        long sum = 0;
        for (int i = 0; i < area; i++) {
            long point = cells.point(i);
            sum += 2L * Point.along(point, Point.LAYER)
                    + Point.along(point, Point.ROW)
                    + Point.along(point, Point.COLUMN);
        }
        nearness = sum / (double) area;
    }
}
