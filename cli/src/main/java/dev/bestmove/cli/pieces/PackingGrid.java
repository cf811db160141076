package dev.bestmove.cli.pieces;

import dev.bestmove.cli.console.Console;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Puzzle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

/** A reply's drawing of pieces on a board, parsed into a grid of cells. Each piece on the board has a unique label. */
final class PackingGrid {
    static final int NONE = -1;

    final Puzzle puzzle;
    final int layers;
    final int rows;
    final int columns;

    /** The pieces' labels, in alphabetical order. */
    final List<String> labels;

    private final int[] pieces;

    PackingGrid(Puzzle puzzle, String drawing) {
        this.puzzle = puzzle;
        layers = puzzle.board().layers();
        rows = puzzle.board().rows();
        columns = puzzle.board().columns();
        List<String> cells = new ArrayList<>();
        drawing.lines().filter(line -> !line.equals("--")).forEach(line -> Collections.addAll(cells, line.split(" ")));
        TreeSet<String> sorted = new TreeSet<>(cells);
        sorted.remove(".");
        labels = List.copyOf(sorted);
        pieces = cells.stream()
                .mapToInt(label -> Math.max(NONE, Collections.binarySearch(labels, label)))
                .toArray();
    }

    /** Returns the index in {@code labels} of the piece on a cell, or {@link #NONE} for an empty or outside cell. */
    int at(int layer, int row, int column) {
        boolean inside = (layer | row | column) >= 0 && layer < layers && row < rows && column < columns;
        return inside ? pieces[(layer * rows + row) * columns + column] : NONE;
    }

    /** Returns the text to show in a cell: its piece's label, its own label if it must stay uncovered, or else "". */
    String text(int layer, int row, int column) {
        int piece = at(layer, row, column);
        if (piece != NONE) {
            return labels.get(piece);
        }
        return puzzle.board().has(layer, row, column) ? "" : puzzle.labelAt(layer, row, column);
    }

    /** Prints the grid, in a form that {@code --placed} accepts. */
    void print(Console console) {
        int width = 2;
        for (int cell = 0; cell < pieces.length; cell++) {
            width = Math.max(
                    width,
                    1
                            + text(cell / columns / rows, cell / columns % rows, cell % columns)
                                    .length());
        }
        for (int layer = 0; layer < layers; layer++) {
            if (layer > 0) {
                console.print("--");
            }
            for (int row = 0; row < rows; row++) {
                StringBuilder line = new StringBuilder();
                for (int column = 0; column < columns; column++) {
                    String text = text(layer, row, column).isEmpty() ? "." : text(layer, row, column);
                    String cell = text + Words.padding(text, width);
                    int piece = at(layer, row, column);
                    line.append(piece == NONE ? cell : console.style.fill(piece, cell));
                }
                console.print(line.toString().stripTrailing());
            }
        }
    }
}
