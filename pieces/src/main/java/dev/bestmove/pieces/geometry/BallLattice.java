package dev.bestmove.pieces.geometry;

import java.util.List;
import java.util.Optional;

/**
 * Balls that are stacked as in a square pyramid. Each layer is a square grid, and lies half a ball to the right of the
 * layer below it and half a ball to the front. So a ball rests on four others: the one in its own row and column, and
 * those in the next row and the next column.
 */
public final class BallLattice extends Lattice {
    private static final Motion TURN = new Motion(1, 0, 0, 0, 0, 1, -1, -1, 0);

    /** A quarter turn about a diagonal of a layer, which stands a flat piece upright. */
    private static final Motion TIP = new Motion(0, 1, -1, 0, 0, 1, 1, 0, 1);

    private static final Motion MIRROR = new Motion(1, 0, 0, 0, 1, 0, -1, 0, -1);

    private static final long[] SUPPORTS = {
        Point.of(-1, 0, 0), Point.of(-1, 0, 1), Point.of(-1, 1, 0), Point.of(-1, 1, 1)
    };

    private static final long[] STEPS =
            bothWays(SUPPORTS[0], SUPPORTS[1], SUPPORTS[2], SUPPORTS[3], Point.of(0, 1, 0), Point.of(0, 0, 1));

    private static final List<Colouring> COLOURINGS = Colouring.withParityClasses(
            Colouring.alternating("like a chessboard", 0, 1, 1),
            Colouring.alternating("like a chessboard, with the colours exchanged in every other layer", 1, 1, 1),
            Colouring.BY_LAYER);

    public static final Lattice INSTANCE = new BallLattice();

    private BallLattice() {
        super(TURN, 4, MIRROR, Motion.eachFaceUp(TURN, TIP));
    }

    @Override
    public String cellName(boolean solid) {
        return "ball";
    }

    @Override
    public boolean hasSquareLayers() {
        return true;
    }

    @Override
    long[] steps(long point) {
        return STEPS;
    }

    @Override
    long[] stepsToSupports() {
        return SUPPORTS;
    }

    @Override
    List<Colouring> simpleColourings() {
        return COLOURINGS;
    }

    /**
     * The balls with the same row form a slanting plane of triangles, like a face of the pyramid. Half a turn about its
     * normal maps every third such plane onto itself, but not those between. So a piece that is flat in such a plane
     * has twice as many orientations as the lattice's 24 rotations give it.
     */
    @Override
    Optional<long[]> twinImages(Cells shape) {
        long[] images = new long[shape.area()];
        for (int i = 0; i < images.length; i++) {
            int planes = Point.signed(shape.point(i) - shape.point(0), Point.ROW);
            if (planes % 3 != 0) {
                return Optional.empty();
            }
            images[i] = planes / 3 * Point.of(-4, 6, 2) - shape.point(i);
        }
        return Optional.of(towardsOrigin(images));
    }

    @Override
    public Optional<Cells> figure(String name, int side) {
        if (!name.equals("pyramid")) {
            return Optional.empty();
        }
        return Optional.of(Cells.box(side, side, side)
                .where(point -> Point.along(point, Point.LAYER)
                                + Math.max(Point.along(point, Point.ROW), Point.along(point, Point.COLUMN))
                        < side));
    }

    @Override
    public int indent(int layer, int row) {
        return layer;
    }

    @Override
    public double[] centre(int layer, int row, int column) {
        return new double[] {column + (layer + 1) / 2.0, row + (layer + 1) / 2.0, layer * Math.sqrt(0.5) + 0.5};
    }

    @Override
    public double[][] corners(int row, int column) {
        return new double[0][];
    }
}
