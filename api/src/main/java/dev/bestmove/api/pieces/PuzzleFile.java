package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Lines;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.core.InputException;
import dev.bestmove.core.text.TextRow;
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
    /**
     * A file with an unclear blank line in a drawing still opens, with its text unchanged, so that the line can be
     * mended in the page or replaced by a flag. Only solving it is refused.
     */
    @Override
    public void check() {
        try {
            setting().puzzle();
        } catch (InputException e) {
            if (!TextRow.isUnclearBlankLine(e)) {
                throw e;
            }
        }
    }

    public Setting setting() {
        return new Setting(format, name, pieces, board, use, placed, labels, leave, flip, turn);
    }
}
