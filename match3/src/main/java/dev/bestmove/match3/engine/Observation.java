package dev.bestmove.match3.engine;

import java.util.Arrays;
import java.util.List;

/** A game as planes of small numbers, each with a byte for each cell in reading order. */
public final class Observation {
    public static final List<String> PLANES = List.of("colour", "kind", "blocker", "crate", "jelly", "ground");

    private Observation() {}

    public static void writeCells(Grid grid, byte[] out, int start) {
        Terrain terrain = grid.terrain;
        int cells = terrain.cells();
        Arrays.fill(out, start, start + PLANES.size() * cells, (byte) 0);
        for (int x = 0; x < terrain.columns; x++) {
            int spot = terrain.spot(x, terrain.rows - 1);
            long ordinary = grid.ordinary(Spot.word(spot));
            for (int at = start + x; at < start + cells; at += terrain.columns, spot--) {
                if (Spot.valueIn(ordinary, spot) != 0) {
                    out[at] = (byte) grid.colour(spot);
                } else {
                    writeCell(grid, spot, out, at);
                }
            }
        }
    }

    private static void writeCell(Grid grid, int spot, byte[] out, int at) {
        Terrain terrain = grid.terrain;
        int cells = terrain.cells();
        int piece = grid.piece(spot);
        out[at] = (byte) CellCode.colour(piece);
        out[at + cells] = (byte) kind(piece);
        out[at + 2 * cells] = (byte) grid.holds.at(spot);
        out[at + 3 * cells] = (byte) grid.crate(spot);
        out[at + 4 * cells] = (byte) grid.jelly(spot);
        out[at + 5 * cells] = (byte) (terrain.isOpen(spot) ? 0 : Spot.isIn(terrain.gaps, spot) ? 1 : 2);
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
