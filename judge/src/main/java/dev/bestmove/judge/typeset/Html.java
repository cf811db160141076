package dev.bestmove.judge.typeset;

import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** Markdown as a web page. */
public final class Html {
    private Html() {}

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
