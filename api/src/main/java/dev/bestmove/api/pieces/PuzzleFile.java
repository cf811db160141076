package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Lines;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.pieces.Puzzle;
import java.util.Optional;

/** A packing puzzle in a file. */
public record PuzzleFile(
        Optional<Integer> format,
        Optional<String> name,
        Lines pieces,
        Lines board,
        Optional<Boolean> flip,
        Optional<Boolean> turn)
        implements Saved {
    @Override
    public void check() {
        Puzzle.of(pieces.text(), board.text());
    }

    public PiecesOps.Setting setting() {
        return new PiecesOps.Setting(pieces.text(), board.text(), flip, turn);
    }
}
