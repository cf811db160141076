package dev.bestmove.contest.kit;

import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import dev.bestmove.core.text.TextScanner;
import java.io.InputStream;

/**
 * Reads a task's input one item at a time. A lenient reader accepts any spacing. A strict reader also requires the
 * exact lines and spacing of the statement.
 */
public final class Input {
    public final TextScanner items;
    private final boolean strict;

    private Input(InputStream in, boolean strict) {
        this.strict = strict;
        items = TextScanner.of(strict ? new StrictBytes(in) : in);
    }

    public static Input lenient(InputStream in) {
        return new Input(in, false);
    }

    public static Input strict(InputStream in) {
        return new Input(in, true);
    }

    /** Returns a lenient reader of a text. */
    public static Input of(String text) {
        return lenient(SavedText.of(text));
    }

    /**
     * In a strict reader, checks that the current item is the first on its line exactly if {@code startsLine} is true.
     */
    public void checkLineStart(boolean startsLine) {
        if (strict && startsLine != items.breaks() > 0) {
            throw items.invalid(Words.quote(items.text())
                    + (startsLine ? " belongs on a new line" : " belongs on the line before"));
        }
    }
}
