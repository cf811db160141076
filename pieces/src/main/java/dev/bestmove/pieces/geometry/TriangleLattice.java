package dev.bestmove.pieces.geometry;

import java.util.List;
import java.util.Optional;

/**
 * Triangles, which become prisms when there are several layers. A triangle points up if its row and column add up to
 * an even number:
 *
 * <pre>
 *   ^v^v
 *   v^v^
 * </pre>
 */
public final class TriangleLattice extends Lattice {
    /** The rotation that turns a solid upside down. */
    private static final Motion OVER = new Motion(-1, 0, 0, 0, 1, 0, 0, -1, -1);

    /** The neighbours of a triangle that points up, and of one that points down. */
    private static final long[][] STEPS = {
        {Point.of(-1, 0, 0), Point.of(1, 0, 0), Point.of(0, 1, 0), -1, 1},
        {Point.of(-1, 0, 0), Point.of(1, 0, 0), Point.of(0, -1, 0), -1, 1}
    };

    private static final List<Colouring> COLOURINGS =
            List.of(Colouring.alternating("by the way that its triangles point", 0, 1, 1), Colouring.BY_LAYER);

    private static final List<SlideAxis> AXES = List.of(
            SlideAxis.UPRIGHT,
            new SlideAxis(0, 1, 1, new Motion(1, 0, 0, 0, 1, -1, 0, 1, 1), 1),
            new SlideAxis(0, 1, -1, new Motion(1, 0, 0, 0, 1, 1, 0, 1, -1), 1),
            new SlideAxis(0, 0, 2, Motion.NONE, 0));

    public static final Lattice INSTANCE = new TriangleLattice();

    private TriangleLattice() {
        super(HexagonLattice.TURN, 6, HexagonLattice.MIRROR, List.of(Motion.NONE, OVER));
    }

    @Override
    public String cellName(boolean solid) {
        return "triangle";
    }

    @Override
    public String pointingMarks() {
        return "^v";
    }

    @Override
    long[] steps(long point) {
        return STEPS[pointing(point)];
    }

    @Override
    List<Colouring> simpleColourings() {
        return COLOURINGS;
    }

    @Override
    public List<SlideAxis> slideAxes() {
        return AXES;
    }

    @Override
    public int pointing(long point) {
        return (Point.along(point, Point.ROW) + Point.along(point, Point.COLUMN)) % 2;
    }

    /** The triangles' centres lie on a lattice of hexagons with three times as many rows, so the motion acts there. */
    @Override
    long image(Motion motion, int layer, int row, int column) {
        int fineRow = 3 * row + 2 - (row + column) % 2;
        int fineColumn = (3 * column - fineRow) / 2;
        int movedRow = motion.along(Point.ROW, layer, fineRow, fineColumn);
        int movedColumn = motion.along(Point.COLUMN, layer, fineRow, fineColumn);
        return Point.of(
                motion.along(Point.LAYER, layer, fineRow, fineColumn),
                Math.floorDiv(movedRow, 3),
                (2 * movedColumn + movedRow) / 3);
    }

    /** Returns a parallelogram that leans as the rows of hexagons do. Each row has twice {@code columns} triangles. */
    @Override
    public Optional<Cells> box(int layers, int rows, int columns) {
        long[] points = new long[layers * rows * 2 * columns];
        for (int i = 0; i < points.length; i++) {
            int row = i / (2 * columns) % rows;
            points[i] = Point.of(i / (2 * columns) / rows, row, row + 1 + i % (2 * columns));
        }
        return Optional.of(Cells.framing(points));
    }

    @Override
    public Optional<Cells> figure(String name, int side) {
        boolean hexagon = name.equals("hexagon");
        if (!hexagon && !name.equals("triangle")) {
            return Optional.empty();
        }
        // The first triangle of the top row points up, so it is in an even column.
        int first = side - side % 2;
        int width = hexagon ? 2 * side + 1 : 1;
        return Optional.of(atOrigin(Cells.box(1, hexagon ? 2 * side : side, first + width + side)
                .where(point -> {
                    int row = Point.along(point, Point.ROW);
                    int wider = Math.min(row, 2 * side - 1 - row);
                    int column = Point.along(point, Point.COLUMN) - first;
                    return column >= -wider && column < width + wider;
                })));
    }

    @Override
    public double[] centre(int layer, int row, int column) {
        return new double[] {(column + 1) / 2.0, (row + (2 - (row + column & 1)) / 3.0) * ROW_HEIGHT, layer + 0.5};
    }

    @Override
    public double[][] corners(int row, int column) {
        double x = (column + 1) / 2.0;
        double top = row * ROW_HEIGHT;
        double bottom = (row + 1) * ROW_HEIGHT;
        return (row + column & 1) == 0
                ? new double[][] {{x, top}, {x + 0.5, bottom}, {x - 0.5, bottom}}
                : new double[][] {{x - 0.5, top}, {x + 0.5, top}, {x, bottom}};
    }
}
