package dev.bestmove.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.json.Json;
import dev.bestmove.api.rummy.RummyRules;
import dev.bestmove.contest.Task;
import dev.bestmove.contest.kit.Graded;
import dev.bestmove.judge.Problem;
import dev.bestmove.match3.Rules;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The page's JavaScript modules that are generated rather than stored as files. They are the Preact and htm libraries,
 * taken from their jars, and the data that the page needs before its first request: presets, tasks and example puzzles.
 */
public final class Modules {
    /** The resource folder of the Preact library. */
    public static final String PREACT = "/META-INF/resources/webjars/preact/10.28.0/";
    /** The resource folder of the htm library. */
    public static final String HTM = "/META-INF/resources/_static/htm/3.1.1/";

    /** The source of each module, by its path below the page. Their TypeScript declarations are in src/types. */
    public static final Map<String, Supplier<String>> BY_PATH = Map.of(
            "lib/preact.js", () -> library(PREACT + "dist/preact.module.js"),
            // Rewrite the import, because a browser needs an import map to find a package by name, and the Content
            // Security Policy forbids one.
            "lib/hooks.js",
                    () -> library(PREACT + "hooks/dist/hooks.module.js")
                            .replace("from\"preact\"", "from\"./preact.js\""),
            "lib/htm.js", () -> library(HTM + "dist/htm.module.js"),
            "presets.js",
                    () -> module(Map.of(
                            "rummy", byName(dev.bestmove.rummy.Rules.names(), RummyRules.Changed::spelledOut),
                            "match3", byName(Rules.names(), Modules::switches))),
            "tasks.js",
                    () -> module(byName(
                            Task.all().stream()
                                    .map(task -> task.statement().name())
                                    .toList(),
                            Modules::task)),
            "puzzles.js",
                    () -> module(byName(
                            List.of(
                                    "katamino",
                                    "beads",
                                    "pyramid",
                                    "soma",
                                    "burr",
                                    "hexagons",
                                    "calendar",
                                    "chessboard"),
                            name -> text("puzzles/" + name + ".json"))));

    private Modules() {}

    private static Map<String, Object> switches(String preset) {
        Rules rules = Rules.named(preset);
        return Map.of(
                "refill", rules.refill(),
                "specials", rules.specials(),
                "shuffle", rules.shuffle(),
                "spawners", rules.spawners(),
                "squares", rules.squares(),
                "fall", rules.diagonalFalls() ? "diagonal" : "straight");
    }

    private static Map<String, Object> task(String name) {
        Task task = Task.named(name);
        return Map.of(
                "example", ((Graded) task).examples().get(0),
                "refused", task.statement().refused(),
                "statements", Problem.of(task).outlines());
    }

    private static Map<String, Object> byName(List<String> names, Function<String, Object> value) {
        Map<String, Object> all = new LinkedHashMap<>();
        names.forEach(name -> all.put(name, value.apply(name)));
        return all;
    }

    private static String module(Object value) {
        return "export default " + new String(Json.write(value), UTF_8) + ";\n";
    }

    /** Returns a library's source without the reference to its source map, which is not served. */
    private static String library(String path) {
        return text(path).replaceAll("//# sourceMappingURL=.*", "");
    }

    /** Returns the text of a UTF-8 resource. */
    public static String text(String resource) {
        try (InputStream in = Objects.requireNonNull(Modules.class.getResourceAsStream(resource), resource)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
