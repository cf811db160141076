package dev.bestmove.cli.pieces;

import dev.bestmove.cli.console.Console;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Grid;
import dev.bestmove.pieces.Piece;
import dev.bestmove.pieces.Puzzle;
import dev.bestmove.pieces.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

/** A reply's drawing of pieces on a board, parsed into a grid of cells. Each piece on the board has a unique label. */
final class PackingGrid {
    static final int NONE = -1;

    final Puzzle puzzle;
    final int layers;

    /** The pieces' labels, in alphabetical order. */
    final List<String> labels;

    /** The cells of the board in reading order, with those that must stay uncovered. */
    final List<Cell> cells = new ArrayList<>();

    private final int rows;
    private final int columns;
    private final int[] pieces;

    /**
     * A cell.
     *
     * @param piece the index in {@code labels} of the piece on it, or {@link #NONE}
     * @param colour the number of that piece's colour, which is the same in every drawing of the puzzle
     * @param text its piece's label, its own label if it must stay uncovered, or else ""
     */
    record Cell(int layer, int row, int column, int piece, int colour, String text) {}

    PackingGrid(Puzzle puzzle, String drawing) {
        this(puzzle, puzzle.board(), drawing);
    }

    /** Parses a drawing of the puzzle's board, or of one of its pieces. */
    private PackingGrid(Puzzle puzzle, Shape shape, String drawing) {
        this.puzzle = puzzle;
        layers = shape.layers();
        rows = shape.rows();
        columns = shape.columns();
        boolean isBoard = shape.equals(puzzle.board());
        List<String> words = new ArrayList<>();
        drawing.lines().filter(line -> !line.equals("--")).forEach(line -> Collections.addAll(words, line.split(" ")));
        TreeSet<String> sorted = new TreeSet<>(words);
        sorted.remove(".");
        labels = List.copyOf(sorted);
        List<String> names = new ArrayList<>();
        puzzle.pieces().forEach(piece -> names.add(piece.label()));
        pieces = new int[words.size()];
        for (int i = 0; i < pieces.length; i++) {
            pieces[i] = Math.max(NONE, Collections.binarySearch(labels, words.get(i)));
            int layer = i / columns / rows;
            int row = i / columns % rows;
            boolean onBoard = shape.has(layer, row, i % columns);
            String text = pieces[i] != NONE
                    ? words.get(i)
                    : onBoard || !isBoard ? "" : puzzle.labelAt(layer, row, i % columns);
            if (onBoard || !text.isEmpty()) {
                int colour = pieces[i] == NONE ? NONE : colour(text, names);
                cells.add(new Cell(layer, row, i % columns, pieces[i], colour, text));
            }
        }
    }

    /** Returns one of the puzzle's pieces on its own. */
    static PackingGrid ofPiece(Puzzle puzzle, int index) {
        Piece piece = puzzle.pieces().get(index);
        String spaced = piece.shape().toString().replaceAll("([#.])(?=[#.])", "$1 ");
        return new PackingGrid(puzzle, piece.shape(), spaced.replace("#", piece.label()));
    }

    private static int colour(String label, List<String> names) {
        int colon = label.indexOf(':');
        return colon < 0
                ? names.indexOf(label)
                : names.indexOf(label.substring(0, colon))
                        + names.size() * (Integer.parseInt(label.substring(colon + 1)) - 1);
    }

    /** Returns the index in {@code labels} of the piece on a cell, or {@link #NONE} for an empty or outside cell. */
    int at(int layer, int row, int column) {
        boolean inside = (layer | row | column) >= 0 && layer < layers && row < rows && column < columns;
        return inside ? pieces[(layer * rows + row) * columns + column] : NONE;
    }

    String layerName(int layer) {
        return layer == 0 ? "bottom layer" : layer == layers - 1 ? "top layer" : "layer " + (layer + 1);
    }

    /**
     * Prints the grid, in a form that {@code --placed} accepts. Among squares, a position that is not on the board is a
     * dot. On the other grids it is blank, unless some cells must stay uncovered, and rows are indented as they lie.
     */
    void print(Console console) {
        int width = 2;
        for (Cell cell : cells) {
            width = Math.max(width, 1 + cell.text.length());
        }
        Grid grid = puzzle.grid();
        boolean dotted = grid == Grid.SQUARE || cells.size() > puzzle.board().area();
        width += grid.indent(layers - 1, rows - 1) > 0 ? width % 2 : 0;
        int margin = Integer.MAX_VALUE;
        for (Cell cell : cells) {
            margin = Math.min(margin, dotted ? 0 : 2 * cell.column + grid.indent(cell.layer, cell.row));
        }
        int next = 0;
        for (int line = 0; line < layers * rows; line++) {
            int layer = line / rows;
            int row = line % rows;
            if (layer > 0 && row == 0) {
                console.print("--");
            }
            StringBuilder text = new StringBuilder(" ".repeat(grid.indent(layer, row) * width / 2));
            for (int column = 0; column < columns; column++) {
                Cell cell = cells.get(Math.min(next, cells.size() - 1));
                boolean here = cell.layer == layer && cell.row == row && cell.column == column;
                next += here ? 1 : 0;
                String word = here && !cell.text.isEmpty() ? cell.text : here || dotted ? "." : "";
                String padded = word + Words.padding(word, width);
                text.append(here && cell.piece != NONE ? console.style.fill(cell.piece, padded) : padded);
            }
            if (!text.toString().isBlank()) {
                console.print(text.substring(margin * width / 2).stripTrailing());
            }
        }
    }
}
