package dev.bestmove.contest.puzzle;

import dev.bestmove.contest.kit.Input;
import dev.bestmove.core.InputException;
import dev.bestmove.core.text.TextScanner;
import java.util.function.Consumer;

/** Reads the puzzle task's input: the number of pieces, and then the pieces. */
public final class PieceListReader {
    public static final int MAX_PIECES = 100_000;

    private PieceListReader() {}

    /**
     * Calls {@code piece} once for each piece, with the scanner positioned on it. The consumer must check its digits.
     */
    public static void read(Input input, Consumer<TextScanner> piece) {
        TextScanner items = input.items;
        items.require("N, the number of pieces");
        int count = items.number("N, the number of pieces", 2, MAX_PIECES);
        for (int i = 1; i <= count; i++) {
            if (!items.next()) {
                throw items.ended("piece " + i + " of " + count);
            }
            if (i == 1) {
                input.checkLineStart(true);
            }
            try {
                piece.accept(items);
            } catch (InputException e) {
                throw items.place(e);
            }
        }
        if (items.next()) {
            throw items.expected("the end of the input after " + count + " pieces");
        }
    }
}
