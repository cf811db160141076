package dev.bestmove.pieces.geometry;

import java.util.ArrayList;
import java.util.List;

/** One of the 48 ways to turn or mirror a frame: each axis takes the place of one, forwards or reversed. */
final class Motion {
    static final Motion NONE = new Motion(Point.LAYER, Point.ROW, Point.COLUMN, 0);

    /** Left to right. */
    static final Motion MIRROR = new Motion(Point.LAYER, Point.ROW, Point.COLUMN, 1 << Point.COLUMN);

    private static final Motion QUARTER_TURN = new Motion(Point.LAYER, Point.COLUMN, Point.ROW, 1 << Point.COLUMN);
    private static final Motion TIP = new Motion(Point.ROW, Point.LAYER, Point.COLUMN, 1 << Point.ROW);

    private static final List<Motion> TURNS = repeated(List.of(NONE), QUARTER_TURN, 4);
    private static final List<Motion> TURNS_AND_FLIPS = repeated(List.of(NONE, MIRROR), QUARTER_TURN, 4);

    /** The 24 rotations of a solid. */
    static final List<Motion> ROTATIONS = repeated(
            List.of(
                    NONE,
                    TIP,
                    TIP.then(TIP),
                    TIP.then(TIP).then(TIP),
                    QUARTER_TURN.then(TIP),
                    QUARTER_TURN.then(TIP).then(TIP).then(TIP)),
            QUARTER_TURN,
            4);

    /** The other 24. */
    static final List<Motion> MIRRORINGS = ROTATIONS.stream().map(MIRROR::then).toList();

    /** For each axis, the one whose place it takes. */
    private final int[] from;

    /** A bit for each axis that then runs backwards. */
    private final int reversed;

    /** The same, as all the bits of those axes in a point. */
    private final long backwards;

    private Motion(int layer, int row, int column, int reversed) {
        from = new int[] {layer, row, column};
        this.reversed = reversed;
        backwards = Point.of(reversed & 1, reversed >> 1 & 1, reversed >> 2) * 0xFFFF;
    }

    private static List<Motion> repeated(List<Motion> starts, Motion step, int times) {
        List<Motion> motions = new ArrayList<>();
        for (Motion start : starts) {
            for (int i = 0; i < times; i++) {
                motions.add(i == 0 ? start : motions.get(motions.size() - 1).then(step));
            }
        }
        return List.copyOf(motions);
    }

    /** The ways to lay a flat shape down: flipped left to right or not, then some quarter turns. None comes first. */
    static List<Motion> flat(boolean flip, boolean turn) {
        return turn ? flip ? TURNS_AND_FLIPS : TURNS : flip ? List.of(NONE, MIRROR) : List.of(NONE);
    }

    private Motion then(Motion next) {
        int both = next.reversed;
        for (int axis = 0; axis < Point.AXES; axis++) {
            both ^= (reversed >> next.from[axis] & 1) << axis;
        }
        return new Motion(from[next.from[0]], from[next.from[1]], from[next.from[2]], both);
    }

    /** Where it takes a point of a frame of this size. */
    long apply(long point, long size) {
        long turned = exchanged(point);
        return turned & ~backwards | exchanged(size - Point.of(1, 1, 1)) - turned & backwards;
    }

    /** A point or a size with its axes exchanged, and none reversed. */
    long exchanged(long size) {
        return Point.of(Point.along(size, from[0]), Point.along(size, from[1]), Point.along(size, from[2]));
    }
}
