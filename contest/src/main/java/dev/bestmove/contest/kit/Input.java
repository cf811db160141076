package dev.bestmove.contest.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.core.internal.Items;
import dev.bestmove.core.internal.Words;
import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** A task's input, item by item. A strict one also insists on the statement's lines and spacing. */
public final class Input {
    public final Items items;
    private final boolean strict;

    private Input(InputStream in, boolean strict) {
        this.strict = strict;
        items = Items.of(strict ? new StrictBytes(in) : in);
    }

    public static Input lenient(InputStream in) {
        return new Input(in, false);
    }

    public static Input strict(InputStream in) {
        return new Input(in, true);
    }

    public static Input of(String text) {
        return lenient(new ByteArrayInputStream(text.getBytes(UTF_8)));
    }

    /** Checks, if strict, that the current item begins a line or goes on with one. */
    public void placed(boolean startsLine) {
        if (strict && startsLine != items.breaks() > 0) {
            throw items.invalid(Words.quote(items.text())
                    + (startsLine ? " belongs on a new line" : " belongs on the line before"));
        }
    }
}
