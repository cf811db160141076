package dev.bestmove.pieces.geometry;

import java.util.List;
import java.util.Optional;

/** Squares, which become cubes when there are several layers. */
public final class SquareLattice extends Lattice {
    private static final Motion TURN = new Motion(1, 0, 0, 0, 0, 1, 0, -1, 0);
    private static final Motion TIP = new Motion(0, 1, 0, -1, 0, 0, 0, 0, 1);
    private static final Motion MIRROR = new Motion(1, 0, 0, 0, 1, 0, 0, 0, -1);
    private static final long[] STEPS = bothWays(Point.of(1, 0, 0), Point.of(0, 1, 0), Point.of(0, 0, 1));

    private static final List<Colouring> COLOURINGS = Colouring.withParityClasses(
            Colouring.alternating("like a chessboard", 1, 1, 1),
            Colouring.BY_ROW,
            Colouring.alternating("in stripes, a column each", 0, 0, 1),
            Colouring.BY_LAYER);

    private static final List<SlideAxis> AXES = List.of(
            SlideAxis.UPRIGHT,
            new SlideAxis(0, 1, 0, new Motion(1, 0, 0, 0, 0, 1, 0, 1, 0), 0),
            new SlideAxis(0, 0, 1, Motion.NONE, 0));

    public static final Lattice INSTANCE = new SquareLattice();

    private SquareLattice() {
        super(TURN, 4, MIRROR, Motion.eachFaceUp(TURN, TIP));
    }

    @Override
    public String cellName(boolean solid) {
        return solid ? "cube" : "square";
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
    List<Colouring> simpleColourings() {
        return COLOURINGS;
    }

    @Override
    List<Colouring> blockColourings(boolean flat) {
        return Colouring.blocks(flat);
    }

    @Override
    List<Colouring> stripeColourings() {
        return Colouring.stripes();
    }

    @Override
    public List<SlideAxis> slideAxes() {
        return AXES;
    }

    @Override
    public Optional<Cells> box(int layers, int rows, int columns) {
        return Optional.of(Cells.box(layers, rows, columns));
    }

    @Override
    public double[] centre(int layer, int row, int column) {
        return new double[] {column + 0.5, row + 0.5, layer + 0.5};
    }

    @Override
    public double[][] corners(int row, int column) {
        return new double[][] {{column, row}, {column + 1, row}, {column + 1, row + 1}, {column, row + 1}};
    }
}
