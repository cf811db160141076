package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Terrain;
import java.util.Arrays;
import java.util.List;

/**
 * Writes a board as input for machine learning: several planes of small numbers, each with one byte for each cell in
 * reading order.
 */
public final class Observation {
    public static final List<String> PLANES = List.of("colour", "kind", "blocker", "crate", "jelly", "ground");

    private Observation() {}

    public static void writeCells(Grid grid, byte[] out, int start) {
        Terrain terrain = grid.terrain;
        int cells = terrain.cells();
        Arrays.fill(out, start, start + PLANES.size() * cells, (byte) 0);
        for (int x = 0; x < terrain.columns; x++) {
            int bitIndex = terrain.bitIndex(x, terrain.rows - 1);
            long ordinary = grid.ordinary(BitIndex.word(bitIndex));
            for (int at = start + x; at < start + cells; at += terrain.columns, bitIndex--) {
                if (BitIndex.valueIn(ordinary, bitIndex) != 0) {
                    out[at] = (byte) grid.colour(bitIndex);
                } else {
                    writeCell(grid, bitIndex, out, at);
                }
            }
        }
    }

    private static void writeCell(Grid grid, int bitIndex, byte[] out, int at) {
        Terrain terrain = grid.terrain;
        int cells = terrain.cells();
        int piece = grid.piece(bitIndex);
        out[at] = (byte) CellCode.colour(piece);
        out[at + cells] = (byte) kind(piece);
        out[at + 2 * cells] = (byte) grid.blockers.at(bitIndex);
        out[at + 3 * cells] = (byte) grid.crate(bitIndex);
        out[at + 4 * cells] = (byte) grid.jelly(bitIndex);
        out[at + 5 * cells] = (byte) (terrain.isOpen(bitIndex) ? 0 : BitIndex.isIn(terrain.gaps, bitIndex) ? 1 : 2);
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
