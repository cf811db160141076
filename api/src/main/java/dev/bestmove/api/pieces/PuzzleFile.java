package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Lines;
import dev.bestmove.api.operation.Saved;
import java.util.List;
import java.util.Optional;

/** A packing puzzle in a file. */
public record PuzzleFile(
        Optional<Integer> format,
        Optional<String> name,
        PieceList pieces,
        Lines board,
        Optional<String> use,
        Optional<Lines> placed,
        Optional<Lines> labels,
        Optional<List<String>> leave,
        Optional<Boolean> flip,
        Optional<Boolean> turn)
        implements Saved {
    @Override
    public void check() {
        setting().puzzle();
    }

    public Setting setting() {
        return new Setting(
                pieces, board.text(), use, placed.map(Lines::text), labels.map(Lines::text), leave, flip, turn);
    }
}
