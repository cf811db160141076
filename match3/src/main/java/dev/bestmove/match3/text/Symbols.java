package dev.bestmove.match3.text;

import dev.bestmove.match3.grid.Blocker;
import dev.bestmove.match3.grid.Blockers;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Terrain;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Writes cells and boards in board notation.
 *
 * @param colours the digit or letter for each colour, beginning with colour 1
 */
public record Symbols(String colours) {
    public static final Symbols DIGITS = new Symbols("123456789");

    /** The suffix for each kind of coloured piece, indexed by {@link CellCode#kindNumber}. */
    static final List<String> SUFFIXES = List.of("", ":h", ":v", ":b");

    /** Draws a grid with one row on each line and a space between cells. There is no final newline. */
    public String draw(Grid grid) {
        return draw(grid.terrain, bitIndex -> write(grid.code(bitIndex)));
    }

    /** Lays out any text as a board. The function gives the text of a cell from its bit index. */
    public static String draw(Terrain terrain, IntFunction<String> cells) {
        StringBuilder out = new StringBuilder();
        for (int y = terrain.rows - 1; y >= 0; y--) {
            for (int x = 0; x < terrain.columns; x++) {
                out.append(cells.apply(terrain.bitIndex(x, y))).append(x + 1 < terrain.columns ? ' ' : '\n');
            }
        }
        return out.substring(0, out.length() - 1);
    }

    /** The text for a {@link CellCode}. */
    public String write(int code) {
        if (CellCode.blocker(code) > 0) {
            Blocker blocker = Blockers.numbered(CellCode.blocker(code));
            return (blocker.coversAPiece() ? write(CellCode.content(code)) : "") + blocker.symbol();
        }
        return switch (code) {
            case CellCode.EMPTY -> ".";
            case CellCode.GAP -> "_";
            case CellCode.WALL -> "#";
            case CellCode.RANDOM -> "?";
            case CellCode.COLOUR_BOMB -> "*";
            case CellCode.FLYER -> "^";
            case CellCode.ITEM -> "$";
            case CellCode.CRATE + 1 -> "@";
            default ->
                code > CellCode.CRATE
                        ? "@:" + (code - CellCode.CRATE)
                        : colours.charAt((code & CellCode.COLOUR) - 1) + SUFFIXES.get(CellCode.kindNumber(code));
        };
    }
}
