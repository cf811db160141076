package dev.bestmove.pieces;

import java.util.StringJoiner;

/** A board covered by its pieces. Immutable. */
public final class Packing {
    private final Puzzle puzzle;
    private final int[] pieceAt;

    Packing(Puzzle puzzle, int[] pieceAt) {
        this.puzzle = puzzle;
        this.pieceAt = pieceAt;
    }

    /** The puzzle that this solves. */
    public Puzzle puzzle() {
        return puzzle;
    }

    /** The index in {@link Puzzle#pieces()} of the piece on a cell, counted from 0; -1 off the board. */
    public int pieceAt(int row, int column) {
        Shape board = puzzle.board();
        return board.has(row, column) ? pieceAt[row * board.columns() + column] : -1;
    }

    /** The drawing: a label or {@code .} for each cell, with a space between cells. */
    @Override
    public String toString() {
        StringJoiner rows = new StringJoiner("\n");
        for (int row = 0; row < puzzle.board().rows(); row++) {
            StringJoiner cells = new StringJoiner(" ");
            for (int column = 0; column < puzzle.board().columns(); column++) {
                int piece = pieceAt(row, column);
                cells.add(piece < 0 ? "." : puzzle.label(piece));
            }
            rows.add(cells.toString());
        }
        return rows.toString();
    }
}
