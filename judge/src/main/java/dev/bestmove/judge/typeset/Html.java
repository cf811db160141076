package dev.bestmove.judge.typeset;

import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Converts Markdown to a complete HTML page. */
public final class Html {
    private Html() {}

    /** Returns the page. The title and the language code are not escaped, so they must not come from a user. */
    public static String of(String markdown, String title, String language) {
        return """
                <!DOCTYPE html>
                <html lang="%s">
                <head><meta charset="utf-8"><title>%s</title></head>
                <body>
                <div class="problem-statement">
                %s</div>
                </body>
                </html>
                """.formatted(
                language,
                title,
                HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown)));
    }
}
