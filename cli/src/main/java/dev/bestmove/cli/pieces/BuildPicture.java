package dev.bestmove.cli.pieces;

import java.util.Arrays;
import java.util.List;

/** Draws assembly instructions for a solid as SVG: a 3D view after each piece, and then each layer seen from above. */
final class BuildPicture {
    /** The maximum number of views. If there are more pieces, each view adds several. */
    private static final int MAX_STEPS = 36;

    private static final int WIDTH = 940;
    private static final int GAP = 28;
    private static final int CAPTION = 24;

    /**
     * The x and y offsets in the picture for one column. {@code FORWARD} is for one row, and {@code UP} for one layer.
     * The viewer is above, in front and to the right.
     */
    private static final int[] ACROSS = {24, 6};

    private static final int[] FORWARD = {-12, 12};
    private static final int[] UP = {0, -24};

    private final PackingGrid grid;
    private final int[] stepOf;
    private final StringBuilder panels = new StringBuilder();

    /** The left edge of the next panel. {@code y} is its top, and {@code right} is the furthest right edge so far. */
    private int x;

    private int y;
    private int right;

    private BuildPicture(PackingGrid grid) {
        this.grid = grid;
        stepOf = new int[grid.labels.size()];
    }

    static String of(PackingGrid grid) {
        return new BuildPicture(grid).draw();
    }

    private String draw() {
        List<Integer> order = BuildOrder.of(grid);
        int each = Math.max(1, (order.size() + MAX_STEPS - 1) / MAX_STEPS);
        Arrays.setAll(stepOf, piece -> order.indexOf(piece) / each);
        int width = grid.columns * ACROSS[0] - grid.rows * FORWARD[0];
        int height = grid.columns * ACROSS[1] + grid.rows * FORWARD[1] - grid.layers * UP[1];
        for (int step = 0; step * each < order.size(); step++) {
            int more = Math.min(each, order.size() - step * each) - 1;
            String name = grid.labels.get(order.get(step * each));
            add((step + 1) + ". " + name + (more > 0 ? " and " + more + " more" : ""), view(step), width, height);
        }
        newLine(height);
        width = grid.columns * FlatPicture.SIDE;
        height = grid.rows * FlatPicture.SIDE;
        for (int layer = 0; layer < grid.layers; layer++) {
            String caption =
                    layer == 0 ? "bottom layer" : layer == grid.layers - 1 ? "top layer" : "layer " + (layer + 1);
            add(caption, FlatPicture.layer(grid, layer), width, height);
        }
        newLine(height);
        String paper = Svg.path("M-4 -4H" + (right + Svg.MARGIN) + "V" + (y - GAP + Svg.MARGIN) + "H-4z", "#fff");
        return Svg.document(right, y - GAP, paper + "\n" + panels);
    }

    private void add(String caption, String content, int width, int height) {
        int room = Math.max(width, 90);
        if (x + room > WIDTH) {
            newLine(height);
        }
        panels.append(Svg.text(x + room / 2, y + CAPTION / 2 - 2, room + GAP, caption))
                .append(Svg.moved(x + (room - width) / 2, y + CAPTION, content));
        right = Math.max(right, x + room);
        x += room + GAP;
    }

    private void newLine(int height) {
        y += x == 0 ? 0 : CAPTION + height + GAP;
        x = 0;
    }

    /** Draws the solid after a step, with that step's pieces highlighted. Nearer cubes are drawn over further ones. */
    private String view(int step) {
        StringBuilder faces = new StringBuilder("<g stroke=\"#333\" stroke-linejoin=\"round\">");
        for (int cell = 0; cell < grid.layers * grid.rows * grid.columns; cell++) {
            int layer = cell / grid.columns / grid.rows;
            int row = cell / grid.columns % grid.rows;
            int column = cell % grid.columns;
            if (isLaid(layer, row, column, step)) {
                int piece = grid.at(layer, row, column);
                int saturation = stepOf[piece] == step ? 85 : 25;
                int light = stepOf[piece] == step ? 68 : 90;
                if (!isLaid(layer + 1, row, column, step)) {
                    faces.append(Svg.path(
                            face(layer + 1, row, column, ACROSS, FORWARD), Svg.colour(piece, saturation, light)));
                }
                if (!isLaid(layer, row + 1, column, step)) {
                    faces.append(Svg.path(
                            face(layer, row + 1, column, ACROSS, UP), Svg.colour(piece, saturation, light - 10)));
                }
                if (!isLaid(layer, row, column + 1, step)) {
                    faces.append(Svg.path(
                            face(layer, row, column + 1, FORWARD, UP), Svg.colour(piece, saturation, light - 20)));
                }
            } else if (layer == 0 && grid.puzzle.board().has(0, row, column)) {
                faces.append(
                        "<path d=\"" + face(0, row, column, ACROSS, FORWARD) + "\" fill=\"none\" stroke=\"#bbb\"/>");
            }
        }
        return faces + "</g>\n";
    }

    private boolean isLaid(int layer, int row, int column, int step) {
        int piece = grid.at(layer, row, column);
        return piece != PackingGrid.NONE && stepOf[piece] <= step;
    }

    /** Returns the SVG path of a cube's face, which starts at a grid corner and has the two given edges. */
    private String face(int layer, int row, int column, int[] one, int[] other) {
        int left = column * ACROSS[0] + (row - grid.rows) * FORWARD[0];
        int top = column * ACROSS[1] + row * FORWARD[1] + (layer - grid.layers) * UP[1];
        return "M" + left + " " + top + "l" + one[0] + " " + one[1] + " " + other[0] + " " + other[1] + " " + -one[0]
                + " " + -one[1] + "z";
    }
}
