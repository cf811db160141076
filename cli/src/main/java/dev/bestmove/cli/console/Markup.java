package dev.bestmove.cli.console;

import dev.bestmove.core.internal.Words;

/** Keeps a user's text as text in HTML and SVG. */
public final class Markup {
    private Markup() {}

    /** For the content of an element, not for an attribute. */
    public static String text(String text) {
        return Words.escape(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
