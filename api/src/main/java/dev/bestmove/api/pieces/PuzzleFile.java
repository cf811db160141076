package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Lines;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.core.InputException;
import dev.bestmove.core.text.TextRow;
import java.util.List;
import java.util.Optional;

/** The fields of a packing puzzle's JSON file. */
public record PuzzleFile(
        Optional<Integer> format,
        Optional<String> name,
        Optional<String> grid,
        PieceList pieces,
        Lines board,
        Optional<String> use,
        Optional<Lines> placed,
        Optional<Lines> labels,
        Optional<List<String>> leave,
        Optional<Lines> colours,
        Optional<List<Setting.Fit>> fits,
        Optional<Boolean> flip,
        Optional<Boolean> turn,
        Optional<Boolean> mirrors)
        implements Saved {
    /**
     * Checks that the file describes a valid puzzle. An ambiguous blank line in a drawing is allowed here, so that the
     * user can open the file and fix the line in the web page, or replace the drawing with a flag. Solving the puzzle
     * still fails until then.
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

    /** Returns the same fields as part of a request. */
    public Setting setting() {
        return new Setting(
                format, name, grid, pieces, board, use, placed, labels, leave, colours, fits, flip, turn, mirrors);
    }
}
