package dev.bestmove.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;

/** Pieces, walls, gaps and crates on up to 64 x 64 cells. Immutable. */
public final class Board {
    final Grid grid;
    final Notation notation;
    private final @Nullable Sketch source;

    Board(Grid grid, Notation notation) {
        this.grid = grid;
        this.notation = notation;
        source = null;
    }

    Board(int rows, int columns, int[] codes, Notation notation, @Nullable Sketch source) {
        this.notation = notation;
        this.source = source;
        grid = new Grid(new Terrain(rows, columns, codes));
        for (int i = 0; i < codes.length; i++) {
            int spot = grid.terrain.spot(i % columns, rows - 1 - i / columns);
            if (Code.isPiece(codes[i])) {
                grid.put(spot, codes[i]);
            } else if (codes[i] > Code.CRATE) {
                grid.addLayers(Grid.CRATES, spot, codes[i] - Code.CRATE);
            }
        }
    }

    /** Reads a board: one row a line, or {@code /} between rows; a digit or letter is a colour, {@code .} empty, {@code _} a gap, {@code #} a wall. */
    public static Board parse(String text) {
        try {
            Sketch sketch = new Sketch(text);
            Notation notation = sketch.notation();
            return new Board(sketch.rows, sketch.columns, sketch.codes(notation, false), notation, sketch);
        } catch (InputException e) {
            throw e.in("board");
        }
    }

    /** A board from rows of colours, 1 to 9, with 0 for an empty cell. */
    public static Board of(int[][] colours) {
        int rows = Bounds.check("rows", colours.length, 1, Terrain.LARGEST);
        int columns = Bounds.check("columns", colours[0].length, 1, Terrain.LARGEST);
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
        return new Board(rows, columns, codes, Notation.DIGITS, null);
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
        return Code.colour(grid.code(spot(cell, "cell")));
    }

    /** What is on a cell, in board notation. */
    public String at(Cell cell) {
        return notation.write(grid.code(spot(cell, "cell")));
    }

    /** The layers of jelly under a cell. */
    public int jelly(Cell cell) {
        return grid.jelly(spot(cell, "cell"));
    }

    /** The first cell, in reading order, that stands in a line of three or more. */
    public Optional<Cell> standingLine() {
        Scan scan = Scan.of(grid.terrain);
        return scan.findLines(grid.planes)
                ? first(word -> scan.rowLines[word] | scan.columnLines[word])
                : Optional.empty();
    }

    int spot(Cell cell, String field) {
        if (!grid.terrain.contains(cell.column() - 1, cell.row() - 1)) {
            throw InputException.invalid(cell + " is off the board, which is " + rows() + " x " + columns())
                    .in(field);
        }
        return grid.terrain.spot(cell);
    }

    /** Refuses special pieces that the rules lack and, unless it is to be settled, a board that is not at rest. */
    void check(Rules rules, boolean settle) {
        if (!rules.specials()) {
            refuse(first(grid::specials), "holds a special piece, which these rules do not have");
        }
        if (!settle && rules.cascades()) {
            Grid fallen = grid.copy();
            for (int word = 0; word < grid.terrain.words; word++) {
                Gravity.collapse(fallen, word, 0, true);
            }
            refuse(
                    first(word -> grid.pieces(word) & ~fallen.pieces(word)),
                    "holds a floating piece; settle the board first, or fill the cells below it");
        }
        if (!settle) {
            refuse(standingLine(), "already stands in a line of three; settle the board first, or change a piece");
        }
    }

    private Optional<Cell> first(IntToLongFunction mask) {
        long[] bits = new long[grid.terrain.words];
        long any = 0;
        for (int word = 0; word < bits.length; word++) {
            bits[word] = mask.applyAsLong(word);
            any |= bits[word];
        }
        return any == 0
                ? Optional.empty()
                : Optional.of(grid.terrain.cells(bits).get(0));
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
                && grid.jellyLayers == that.grid.jellyLayers
                && (grid.jellyLayers == 0 || Arrays.equals(grid.layers, that.grid.layers));
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** One row a line, with a space between cells and no final newline. */
    @Override
    public String toString() {
        StringBuilder out = new StringBuilder();
        for (int y = rows() - 1; y >= 0; y--) {
            for (int x = 0; x < columns(); x++) {
                out.append(notation.write(grid.code(grid.terrain.spot(x, y)))).append(x + 1 < columns() ? ' ' : '\n');
            }
        }
        return out.substring(0, out.length() - 1);
    }
}
