package dev.bestmove.web;

import io.javalin.config.RoutesConfig;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The page's files, read from the jar once, at start. */
final class Page {
    private static final List<String> FILES = List.of(
            "index.html",
            "icon.svg",
            "style.css",
            "games.css",
            "app.js",
            "api.js",
            "dom.js",
            "state.js",
            "form.js",
            "figures.js",
            "cards.js",
            "rummy.js",
            "rummy-play.js",
            "rummy-advice.js",
            "grid.js",
            "match3.js",
            "level.js",
            "chart.js",
            "pieces.js",
            "packing.js",
            "pairs.js",
            "contest.js");
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    private Page() {}

    static void addTo(RoutesConfig routes) {
        for (String name : FILES) {
            byte[] content = read(name);
            String type = TYPES.get(name.substring(name.lastIndexOf('.') + 1)) + "; charset=utf-8";
            routes.get(
                    name.equals("index.html") ? "/" : "/" + name,
                    request -> request.contentType(type).result(content));
        }
    }

    private static byte[] read(String name) {
        try (InputStream in = Objects.requireNonNull(Page.class.getResourceAsStream("page/" + name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
