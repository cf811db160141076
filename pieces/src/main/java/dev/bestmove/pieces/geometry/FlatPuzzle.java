package dev.bestmove.pieces.geometry;

import java.util.List;

/** A board and pieces of squares, and how those may be laid. */
public record FlatPuzzle(Squares board, List<Squares> pieces, boolean flip, boolean turn) {
    public FlatPuzzle {
        pieces = List.copyOf(pieces);
    }

    int piecesArea() {
        return pieces.stream().mapToInt(Squares::area).sum();
    }
}
