package dev.bestmove.cli.pieces;

import dev.bestmove.pieces.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Draws some pieces of a solid as SVG, as seen from above, from the front and from the right. Not thread-safe. */
final class SolidPicture {
    private static final int SCALE = 24;

    /** The direction to the viewer: to the right, to the front and up. */
    private static final double[] EYE = {1, 2, 1.25};

    private static final double BALL_RADIUS = 13;

    private static final int BOX_RATIO = 2;

    private final Grid grid;
    private final List<Block> blocks = new ArrayList<>();

    /** A cell where it is now. It is bright if its piece has just moved, and glass if it is part of a box. */
    private record Block(int layer, int row, int column, int colour, boolean bright, boolean glass) {}

    /**
     * Prepares a view.
     *
     * @param shifts for each piece that is shown, how many layers, rows and columns it is from its final place
     * @param bright the labels of the pieces that stand out
     */
    SolidPicture(PackingGrid packing, Map<String, int[]> shifts, Set<String> bright) {
        grid = packing.puzzle.grid();
        int box = boxOf(packing);
        for (PackingGrid.Cell cell : packing.cells) {
            int[] shift = cell.piece() == PackingGrid.NONE ? null : shifts.get(cell.text());
            if (shift != null) {
                blocks.add(new Block(
                        cell.layer() + shift[0],
                        cell.row() + shift[1],
                        cell.column() + shift[2],
                        cell.colour(),
                        bright.contains(cell.text()),
                        cell.piece() == box));
            }
        }
        blocks.sort(Comparator.comparingDouble(block -> towardsEye(centre(block))));
    }

    /**
     * Returns the piece that is far larger than any other, and so would hide them, or else {@link PackingGrid#NONE}.
     */
    private static int boxOf(PackingGrid packing) {
        int[] areas = new int[packing.labels.size()];
        packing.cells.stream().filter(cell -> cell.piece() != PackingGrid.NONE).forEach(cell -> areas[cell.piece()]++);
        int[] sorted = Arrays.stream(areas).sorted().toArray();
        int second = sorted.length < 2 ? packing.cells.size() : sorted[sorted.length - 2];
        return IntStream.range(0, areas.length)
                .filter(piece -> areas[piece] > BOX_RATIO * second)
                .findAny()
                .orElse(PackingGrid.NONE);
    }

    private double[] centre(Block block) {
        return grid.centre(block.layer, block.row, block.column);
    }

    private static double towardsEye(double[] point) {
        return point[0] * EYE[0] + point[1] * EYE[1] + point[2] * EYE[2];
    }

    private static double x(double[] point) {
        return SCALE * (point[0] - point[1] / 2);
    }

    private static double y(double[] point) {
        return SCALE * (point[0] / 4 + point[1] / 2 - point[2]);
    }

    /** Makes the bounds large enough for this view. */
    void extend(Svg.Bounds bounds) {
        for (Block block : blocks) {
            bounds.add(x(centre(block)), y(centre(block)), grid == Grid.BALL ? BALL_RADIUS : SCALE * 7 / 8.0);
        }
    }

    /** Draws the view. Nearer cells are drawn over further ones, and faces between two cells are left out. */
    String draw(Svg.Bounds bounds) {
        Set<String> hidden = new HashSet<>();
        Set<String> seen = new HashSet<>();
        for (Block block : blocks) {
            faces(block).stream()
                    .map(face -> key(block, face))
                    .filter(key -> !seen.add(key))
                    .forEach(hidden::add);
        }
        StringBuilder out = new StringBuilder("<g stroke=\"#333\" stroke-linejoin=\"round\">");
        for (Block block : blocks) {
            double[] centre = centre(block);
            if (grid == Grid.BALL) {
                out.append("<circle cx=\"" + bounds.x(x(centre)) + "\" cy=\"" + bounds.y(y(centre)) + "\" r=\""
                        + (int) BALL_RADIUS + "\" fill=\"" + colour(block, 5) + "\"/>");
            }
            for (List<double[]> face : faces(block)) {
                double[] middle = middle(face);
                if (towardsEye(middle) > towardsEye(centre) && !hidden.contains(key(block, face))) {
                    StringBuilder path = new StringBuilder();
                    face.forEach(corner -> path.append(path.isEmpty() ? "M" : "L")
                            .append(bounds.x(x(corner)) + " " + bounds.y(y(corner))));
                    int shade = middle[2] > centre[2] + 0.1 ? 0 : middle[0] > centre[0] + 0.1 ? 20 : 10;
                    out.append("<path d=\"" + path + "z\" fill=\"" + colour(block, shade)
                            + (block.glass ? "\" opacity=\".15\"/>" : "\"/>"));
                }
            }
        }
        return out + "</g>\n";
    }

    private static String colour(Block block, int shade) {
        return Svg.colour(block.colour, block.bright ? 85 : 25, (block.bright ? 68 : 90) - shade);
    }

    /** Returns the bottom, the top and the sides of a cell, each as its corners. A ball has none. */
    private List<List<double[]>> faces(Block block) {
        double[][] corners = grid.corners(block.row, block.column);
        List<List<double[]>> faces = new ArrayList<>();
        for (int up = 0; up < 2 && corners.length > 0; up++) {
            faces.add(new ArrayList<>());
            for (double[] corner : corners) {
                faces.get(up).add(new double[] {corner[0], corner[1], block.layer + up});
            }
        }
        for (int i = 0; i < corners.length; i++) {
            int next = (i + 1) % corners.length;
            faces.add(List.of(
                    faces.get(0).get(i),
                    faces.get(0).get(next),
                    faces.get(1).get(next),
                    faces.get(1).get(i)));
        }
        return faces;
    }

    private static double[] middle(List<double[]> face) {
        double[] middle = new double[3];
        for (double[] corner : face) {
            for (int axis = 0; axis < middle.length; axis++) {
                middle[axis] += corner[axis] / face.size();
            }
        }
        return middle;
    }

    /** Returns a text that is the same for the faces of two cells that touch, unless only one is glass. */
    private static String key(Block block, List<double[]> face) {
        double[] middle = middle(face);
        return block.glass + " " + Math.round(middle[0] * 12) + " " + Math.round(middle[1] * 12) + " "
                + Math.round(middle[2] * 12);
    }
}
