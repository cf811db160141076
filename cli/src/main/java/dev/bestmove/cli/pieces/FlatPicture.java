package dev.bestmove.cli.pieces;

/** Draws one layer of a packing as SVG, seen from above. */
final class FlatPicture {
    static final int SIDE = 36;

    private FlatPicture() {}

    static String of(PackingGrid grid) {
        return Svg.document(grid.columns * SIDE, grid.rows * SIDE, layer(grid, 0));
    }

    static String layer(PackingGrid grid, int layer) {
        StringBuilder cells = new StringBuilder();
        StringBuilder outline = new StringBuilder();
        for (int y = 0; y <= grid.rows; y++) {
            for (int x = 0; x <= grid.columns; x++) {
                int piece = grid.at(layer, y, x);
                String corner = "M" + x * SIDE + " " + y * SIDE;
                outline.append(piece == grid.at(layer, y - 1, x) ? "" : corner + "h" + SIDE)
                        .append(piece == grid.at(layer, y, x - 1) ? "" : corner + "v" + SIDE);
                String square = corner + "h" + SIDE + " v" + SIDE + " h-" + SIDE + "z";
                String text = grid.text(layer, y, x);
                if (piece != PackingGrid.NONE) {
                    cells.append(Svg.path(square, Svg.colour(piece, 65, 76)));
                } else if (!text.isEmpty() || grid.puzzle.board().has(layer, y, x)) {
                    cells.append("<path d=\"" + square + "\" fill=\"#fff\" stroke=\"#bbb\"/>");
                }
                cells.append(text.isEmpty() ? "" : Svg.text(x * SIDE + SIDE / 2, y * SIDE + SIDE / 2, SIDE - 6, text));
            }
        }
        return cells + "<path d=\"" + outline
                + "\" fill=\"none\" stroke=\"#333\" stroke-width=\"3\" stroke-linecap=\"round\"/>\n";
    }
}
