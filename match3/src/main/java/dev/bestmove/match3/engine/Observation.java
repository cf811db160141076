package dev.bestmove.match3.engine;

import java.util.List;

/** A game as planes of small numbers, each with a byte for each cell in reading order. */
public final class Observation {
    public static final List<String> PLANES = List.of("colour", "kind", "blocker", "crate", "jelly", "ground");

    private Observation() {}

    public static void writeCells(Grid grid, byte[] out, int start) {
        Terrain terrain = grid.terrain;
        int cells = terrain.cells();
        for (int y = terrain.rows - 1, at = start; y >= 0; y--) {
            for (int x = 0; x < terrain.columns; x++, at++) {
                int spot = terrain.spot(x, y);
                int piece = grid.piece(spot);
                out[at] = (byte) CellCode.colour(piece);
                out[at + cells] = (byte) kind(piece);
                out[at + 2 * cells] = (byte) grid.holds.at(spot);
                out[at + 3 * cells] = (byte) grid.crate(spot);
                out[at + 4 * cells] = (byte) grid.jelly(spot);
                out[at + 5 * cells] = (byte) (terrain.isOpen(spot) ? 0 : Spot.isIn(terrain.gaps, spot) ? 1 : 2);
            }
        }
    }

    private static int kind(int piece) {
        return switch (piece) {
            case CellCode.COLOUR_BOMB -> 4;
            case CellCode.FLYER -> 5;
            case CellCode.ITEM -> 6;
            default -> CellCode.kindNumber(piece);
        };
    }
}
