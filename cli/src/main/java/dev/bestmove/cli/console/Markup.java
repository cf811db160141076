package dev.bestmove.cli.console;

import dev.bestmove.core.internal.Words;

/** Escapes a user's text for XML, SVG and HTML, so that it cannot be read as markup. */
public final class Markup {
    private Markup() {}

    /**
     * Escapes text for the content of an element. Quotes are not escaped, so the result is not safe in an attribute.
     */
    public static String text(String text) {
        return Words.escape(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
