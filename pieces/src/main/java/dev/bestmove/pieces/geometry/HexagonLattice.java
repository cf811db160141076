package dev.bestmove.pieces.geometry;

import java.util.List;
import java.util.Optional;

/**
 * Hexagons in one layer. Each row lies half a cell to the right of the row above it:
 *
 * <pre>
 *   0 1 2
 *    0 1 2
 *     0 1 2
 * </pre>
 */
public final class HexagonLattice extends Lattice {
    /** A sixth of a circle. */
    static final Motion TURN = new Motion(1, 0, 0, 0, 1, 1, 0, -1, 0);

    static final Motion MIRROR = new Motion(1, 0, 0, 0, 1, 0, 0, -1, -1);

    private static final long[] STEPS = bothWays(Point.of(0, 1, 0), Point.of(0, 1, -1), Point.of(0, 0, 1));

    private static final List<Colouring> COLOURINGS = Colouring.withParityClasses(
            Colouring.BY_ROW,
            Colouring.alternating("in stripes that run down to the right", 0, 0, 1),
            Colouring.alternating("in stripes that run down to the left", 0, 1, 1));

    public static final Lattice INSTANCE = new HexagonLattice();

    private HexagonLattice() {
        super(TURN, 6, MIRROR, List.of(Motion.NONE));
    }

    @Override
    public String cellName(boolean solid) {
        return "hexagon";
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
    public boolean hasLayers() {
        return false;
    }

    @Override
    public Optional<Cells> figure(String name, int side) {
        int width = name.equals("hexagon") ? 2 * side - 1 : side;
        if (!name.equals("hexagon") && !name.equals("triangle")) {
            return Optional.empty();
        }
        // Both are a parallelogram without its top left corner. A hexagon lacks the opposite corner too.
        return Optional.of(Cells.box(1, width, width).where(point -> {
            int diagonal = Point.along(point, Point.ROW) + Point.along(point, Point.COLUMN);
            return diagonal >= side - 1 && diagonal <= 3 * (side - 1);
        }));
    }

    @Override
    public int indent(int layer, int row) {
        return row;
    }

    @Override
    public double[] centre(int layer, int row, int column) {
        return new double[] {column + (row + 1) / 2.0, (row + 2 / 3.0) * ROW_HEIGHT, layer + 0.5};
    }

    @Override
    public double[][] corners(int row, int column) {
        double x = column + (row + 1) / 2.0;
        double y = row * ROW_HEIGHT;
        double third = ROW_HEIGHT / 3;
        return new double[][] {
            {x, y},
            {x + 0.5, y + third},
            {x + 0.5, y + 3 * third},
            {x, y + 4 * third},
            {x - 0.5, y + 3 * third},
            {x - 0.5, y + third}
        };
    }
}
