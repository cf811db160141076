package dev.bestmove.pieces.geometry;

import java.util.ArrayList;
import java.util.List;

/** One of the 48 rotations and reflections of a frame. It permutes the three axes, and may reverse any of them. */
final class Motion {
    static final Motion NONE = new Motion(Point.LAYER, Point.ROW, Point.COLUMN, 0);

    /** The reflection from left to right. */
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

    /** The 24 motions that turn a solid into its mirror image. */
    static final List<Motion> MIRRORINGS = ROTATIONS.stream().map(MIRROR::then).toList();

    /** For each axis of the result, the original axis that it comes from. */
    private final int[] from;

    /** A bit for each axis of the result that is reversed. */
    private final int reversed;

    /** A mask over a {@link Point}, with all the bits of the reversed axes set. */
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

    /** Returns the allowed motions of a flat shape: an optional flip, then quarter turns. {@link #NONE} is first. */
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

    /** Returns the image of a point in a frame of the given size. */
    long apply(long point, long size) {
        long turned = exchanged(point);
        return turned & ~backwards | exchanged(size - Point.of(1, 1, 1)) - turned & backwards;
    }

    /** Returns a point or a size with its axes permuted, but not reversed. */
    long exchanged(long size) {
        return Point.of(Point.along(size, from[0]), Point.along(size, from[1]), Point.along(size, from[2]));
    }
}
