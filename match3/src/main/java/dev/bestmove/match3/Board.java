package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.match3.engine.StabilityCheck;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Routes;
import dev.bestmove.match3.grid.Terrain;
import dev.bestmove.match3.text.BoardText;
import dev.bestmove.match3.text.Symbols;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Pieces, walls, gaps, crates and other blockers on up to 64 x 64 cells. Immutable. */
public final class Board {
    final Grid grid;
    final Symbols symbols;
    private final @Nullable BoardText source;

    Board(Grid grid, Symbols symbols, @Nullable BoardText source) {
        this.grid = grid;
        this.symbols = symbols;
        this.source = source;
    }

    /**
     * Reads a board: one row a line, or {@code /} between rows; a digit or letter is a colour, {@code .} empty,
     * {@code _} a gap, {@code #} a wall.
     */
    public static Board parse(String text) {
        try {
            BoardText drawn = new BoardText(text);
            drawn.refuseSeveralBoards();
            Symbols symbols = drawn.symbols();
            return new Board(Grid.of(drawn.rows(), drawn.columns(), drawn.codes(symbols, false)), symbols, drawn);
        } catch (InputException e) {
            throw e.in("board");
        }
    }

    /** A board from rows of colours, 1 to 9, with 0 for an empty cell. */
    public static Board of(int[][] colours) {
        int rows = Bounds.check("rows", colours.length, 1, Terrain.MAX_SIDE);
        int columns = Bounds.check("columns", colours[0].length, 1, Terrain.MAX_SIDE);
        int[] codes = new int[rows * columns];
        for (int row = 0; row < rows; row++) {
            if (colours[row].length != columns) {
                throw InputException.invalid("row " + (row + 1) + " is not as long as the first")
                        .in("board");
            }
            for (int column = 0; column < columns; column++) {
                codes[row * columns + column] = Bounds.check("colour", colours[row][column], 0, 9);
            }
        }
        return new Board(Grid.of(rows, columns, codes), Symbols.DIGITS, null);
    }

    /** The number of rows. */
    public int rows() {
        return grid.terrain.rows;
    }

    /** The number of columns. */
    public int columns() {
        return grid.terrain.columns;
    }

    /** The colour on a cell, 1 to 9, or 0 if it has none. Letters are numbered in alphabetical order. */
    public int colour(Cell cell) {
        return CellCode.colour(grid.code(coordinates().bitIndex(cell, "cell")));
    }

    /** What is on a cell, in board notation. */
    public String at(Cell cell) {
        return symbols.write(grid.code(coordinates().bitIndex(cell, "cell")));
    }

    /** The layers of jelly under a cell. */
    public int jelly(Cell cell) {
        return grid.jelly(coordinates().bitIndex(cell, "cell"));
    }

    /** The layers of jelly, drawn as a level takes them: a row a line, with {@code .} for none. */
    public String jellyDrawing() {
        return Symbols.draw(
                grid.terrain, bitIndex -> grid.jelly(bitIndex) == 0 ? "." : Integer.toString(grid.jelly(bitIndex)));
    }

    /** The first cell, in reading order, that stands in a line of three or more. */
    Optional<Cell> standingLine() {
        return coordinates().first(StabilityCheck.lines(grid, false));
    }

    private Coordinates coordinates() {
        return new Coordinates(grid.terrain);
    }

    /** Refuses special pieces that the rules lack and, unless it is to be settled, a board that is not at rest. */
    void check(Rules rules, boolean settle) {
        if (!rules.specials()) {
            refuse(
                    coordinates().first(StabilityCheck.specials(grid)),
                    "holds a special piece, which these rules do not have");
        }
        if (!rules.cascades()) {
            refuse(
                    coordinates().first(StabilityCheck.itemsAndBlockers(grid)),
                    "holds an item, a lock or moss, which these rules do not have");
        }
        if (!settle && rules.cascades()) {
            Routes routes = new Routes(grid.terrain, rules.spawners(), rules.diagonalFalls());
            refuse(
                    coordinates().first(StabilityCheck.leaving(grid, routes)),
                    "holds an item on an exit; settle the board first");
            refuse(
                    coordinates().first(StabilityCheck.floating(grid, routes, rules.refill())),
                    "holds a floating piece; settle the board first, or fill the cells below it");
        }
        if (!settle) {
            refuse(standingLine(), "already stands in a line of three; settle the board first, or change a piece");
        }
        if (!settle && rules.squares()) {
            refuse(
                    coordinates().first(StabilityCheck.lines(grid, true)),
                    "already stands in a square; settle the board first, or change a piece");
        }
    }

    private void refuse(Optional<Cell> culprit, String fault) {
        if (culprit.isPresent()) {
            Cell cell = culprit.get();
            InputException error = InputException.invalid(cell + " " + fault).in("board");
            throw source == null ? error : source.at((cell.row() - 1) * columns() + cell.column() - 1, error);
        }
    }

    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Board that
                && toString().equals(that.toString())
                && grid.jellyLayers() == that.grid.jellyLayers()
                && (grid.jellyLayers() == 0 || grid.hasLayersOf(that.grid));
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** One row a line, with a space between cells and no final newline. */
    @Override
    public String toString() {
        return symbols.draw(grid);
    }
}
