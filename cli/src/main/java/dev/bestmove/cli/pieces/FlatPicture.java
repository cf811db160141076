package dev.bestmove.cli.pieces;

import dev.bestmove.pieces.Grid;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Draws the layers of a packing as SVG, seen from above. Every layer has the same frame. Immutable. */
final class FlatPicture {
    private static final int SIDE = 36;

    /** A triangle is smaller than a square of the same side, and needs room for a name too. */
    private static final int TRIANGLE_SIDE = 52;

    final int width;
    final int height;

    private final PackingGrid packing;
    private final Grid grid;
    private final int side;
    private final Svg.Bounds bounds = new Svg.Bounds();

    FlatPicture(PackingGrid packing) {
        this.packing = packing;
        grid = packing.puzzle.grid();
        side = grid == Grid.TRIANGLE ? TRIANGLE_SIDE : SIDE;
        for (PackingGrid.Cell cell : packing.cells) {
            double[] centre = grid.centre(cell.layer(), cell.row(), cell.column());
            double[][] corners = grid.corners(cell.row(), cell.column());
            for (double[] corner : corners) {
                bounds.add(corner[0] * side, corner[1] * side, 0);
            }
            bounds.add(centre[0] * side, centre[1] * side, corners.length == 0 ? side / 2.0 : 0);
        }
        width = bounds.width();
        height = bounds.height();
    }

    static String of(PackingGrid packing) {
        FlatPicture picture = new FlatPicture(packing);
        return Svg.document(picture.width, picture.height, picture.layer(0));
    }

    String layer(int layer) {
        List<PackingGrid.Cell> cells =
                packing.cells.stream().filter(cell -> cell.layer() == layer).toList();
        StringBuilder out = new StringBuilder(grid == Grid.BALL ? balls(cells) : polygons(cells));
        for (PackingGrid.Cell cell : cells) {
            double[] centre = grid.centre(layer, cell.row(), cell.column());
            int room = grid == Grid.TRIANGLE ? side / 2 : side - 6;
            out.append(cell.text().isEmpty() ? "" : Svg.text(x(centre), y(centre), room, cell.text()));
        }
        return out.toString();
    }

    private int x(double[] point) {
        return bounds.x(point[0] * side);
    }

    private int y(double[] point) {
        return bounds.y(point[1] * side);
    }

    private String at(double[] point) {
        return x(point) + " " + y(point);
    }

    /** Draws the cells, and then each edge that has a piece on one side and not the same piece on the other. */
    private String polygons(List<PackingGrid.Cell> cells) {
        StringBuilder out = new StringBuilder();
        Map<String, String> edges = new LinkedHashMap<>();
        for (PackingGrid.Cell cell : cells) {
            double[][] corners = grid.corners(cell.row(), cell.column());
            StringBuilder path = new StringBuilder();
            for (int i = 0; i < corners.length; i++) {
                String from = at(corners[i]);
                String to = at(corners[(i + 1) % corners.length]);
                path.append(i == 0 ? "M" : "L").append(from);
                if (cell.piece() != PackingGrid.NONE && edges.remove(cell.piece() + " " + to + " " + from) == null) {
                    edges.put(cell.piece() + " " + from + " " + to, "M" + from + "L" + to);
                }
            }
            out.append("<path d=\"" + path + "z\" " + paint(cell) + "/>");
        }
        return out + "\n<path d=\"" + String.join("", edges.values())
                + "\" fill=\"none\" stroke=\"#333\" stroke-width=\"3\" stroke-linecap=\"round\"/>\n";
    }

    /** Draws each ball, with a bar to each neighbour in the layer that belongs to the same piece. */
    private String balls(List<PackingGrid.Cell> cells) {
        StringBuilder bars = new StringBuilder();
        StringBuilder circles = new StringBuilder();
        for (PackingGrid.Cell cell : cells) {
            double[] centre = grid.centre(cell.layer(), cell.row(), cell.column());
            for (int down = 0; down < 2 && cell.piece() != PackingGrid.NONE; down++) {
                if (packing.at(cell.layer(), cell.row() + down, cell.column() + 1 - down) == cell.piece()) {
                    bars.append("M" + at(centre) + (down == 0 ? "h" : "v") + side);
                }
            }
            circles.append("<circle cx=\"" + x(centre) + "\" cy=\"" + y(centre) + "\" r=\"" + (side / 2 - 3) + "\" "
                    + paint(cell) + "/>");
        }
        return "<path d=\"" + bars + "\" stroke=\"#333\" stroke-width=\"12\"/>\n<g stroke=\"#333\">" + circles
                + "</g>\n";
    }

    /** The hues of pieces that are eight apart are nearly the same, so every other eight are darker. */
    private static String paint(PackingGrid.Cell cell) {
        return cell.piece() == PackingGrid.NONE
                ? "fill=\"#fff\" stroke=\"#bbb\""
                : "fill=\"" + Svg.colour(cell.colour(), 65, cell.colour() / 8 % 2 == 0 ? 80 : 62) + "\"";
    }
}
