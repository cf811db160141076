package dev.bestmove.cli.console;

import dev.bestmove.core.internal.Words;

/** Keeps a user's text as text in a spreadsheet. */
public final class Csv {
    private Csv() {}

    /** A spreadsheet would run a text that begins like a formula, so such a text gets an apostrophe. */
    public static String text(String value) {
        String text = Words.escape(value);
        return '"' + (text.stripLeading().matches("(?s)[=+\\-@].*") ? "'" : "") + text.replace("\"", "\"\"") + '"';
    }
}
