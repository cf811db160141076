package dev.bestmove.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.json.Json;
import io.javalin.config.JavalinConfig;
import io.javalin.http.staticfiles.Location;
import java.util.List;
import java.util.Map;

/** The page: its files in the jar, and a module that lists the presets. */
final class Page {
    private Page() {}

    static void addTo(JavalinConfig config) {
        config.staticFiles.add(files -> {
            files.directory = "/dev/bestmove/web/page";
            files.location = Location.CLASSPATH;
            files.headers = Map.of();
        });
        Map<String, List<String>> presets =
                Map.of("rummy", dev.bestmove.rummy.Rules.names(), "match3", dev.bestmove.match3.Rules.names());
        String module = "export default " + new String(Json.write(presets), UTF_8) + ";\n";
        config.routes.get(
                "/presets.js",
                request -> request.contentType("text/javascript; charset=utf-8").result(module));
    }
}
