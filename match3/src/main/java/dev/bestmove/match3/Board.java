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

/** An immutable match-3 board of up to 64 x 64 cells, with its pieces, walls, gaps, crates and other blockers. */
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
     * Reads a board from text, with one row on each line or with {@code /} between rows. A digit from 1 to 9 or a
     * letter is a piece of that colour, {@code .} is an empty cell, {@code _} a gap and {@code #} a wall. The manual
     * lists the symbols for special pieces and blockers.
     *
     * @throws InputException if the text is not a board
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

    /** Makes a board from rows of numbers, top row first. 1 to 9 is a piece of that colour, and 0 is an empty cell. */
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

    /**
     * The colour of the piece on a cell, from 1 to 9, or 0 if there is no coloured piece. On a board that was written
     * with letters, the letters are numbered in alphabetical order.
     */
    public int colour(Cell cell) {
        return CellCode.colour(grid.code(coordinates().bitIndex(cell, "cell")));
    }

    /** The contents of a cell in board notation, such as {@code 3}, {@code 3:h} or {@code #}. */
    public String at(Cell cell) {
        return symbols.write(grid.code(coordinates().bitIndex(cell, "cell")));
    }

    /** The number of layers of jelly under a cell. */
    public int jelly(Cell cell) {
        return grid.jelly(coordinates().bitIndex(cell, "cell"));
    }

    /**
     * Draws the jelly in the form that {@link Level.Builder#jelly} reads. Each cell shows its number of layers, or
     * {@code .} for none.
     */
    public String jellyDrawing() {
        return Symbols.draw(
                grid.terrain, bitIndex -> grid.jelly(bitIndex) == 0 ? "." : Integer.toString(grid.jelly(bitIndex)));
    }

    /** The first cell, in reading order, that is already part of a line of three or more. */
    Optional<Cell> standingLine() {
        return coordinates().first(StabilityCheck.lines(grid, false));
    }

    private Coordinates coordinates() {
        return new Coordinates(grid.terrain);
    }

    /**
     * Throws if the board has pieces that the rules do not allow. Unless {@code settle} is true, it also throws if a
     * piece would fall, vanish or leave before the first move.
     */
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

    /**
     * The board in the notation that {@link #parse} reads, with one row on each line and a space between cells. There
     * is no final newline.
     */
    @Override
    public String toString() {
        return symbols.draw(grid);
    }
}
