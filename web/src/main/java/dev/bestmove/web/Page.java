package dev.bestmove.web;

import io.javalin.config.JavalinConfig;
import io.javalin.http.staticfiles.Location;
import java.util.Map;

/** Adds the routes for the web page: its static files from the jar, and the generated {@link Modules}. */
final class Page {
    private Page() {}

    static void addTo(JavalinConfig config) {
        config.staticFiles.add(files -> {
            files.directory = "/dev/bestmove/web/page";
            files.location = Location.CLASSPATH;
            files.headers = Map.of();
        });
        Modules.BY_PATH.forEach((path, module) -> config.routes.get(
                "/" + path,
                request -> request.contentType("text/javascript; charset=utf-8").result(module.get())));
    }
}
