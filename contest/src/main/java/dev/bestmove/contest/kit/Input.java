package dev.bestmove.contest.kit;

import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.SavedText;
import dev.bestmove.core.text.TextScanner;
import java.io.InputStream;

/** A task's input, item by item. A strict one also insists on the statement's lines and spacing. */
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

    public static Input of(String text) {
        return lenient(SavedText.of(text));
    }

    /** Checks, if strict, that the current item begins a line or goes on with one. */
    public void checkLineStart(boolean startsLine) {
        if (strict && startsLine != items.breaks() > 0) {
            throw items.invalid(Words.quote(items.text())
                    + (startsLine ? " belongs on a new line" : " belongs on the line before"));
        }
    }
}
