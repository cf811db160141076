package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A level, and the file that it came from. */
record NamedLevel(Source source, LevelFile level) {
    static NamedLevel read(Console console, String file) throws IOException {
        Source source = new Source(console, file);
        return new NamedLevel(source, source.json(LevelFile.class));
    }

    static List<NamedLevel> read(Console console, List<String> files) throws IOException {
        List<NamedLevel> levels = new ArrayList<>();
        for (String file : files) {
            levels.add(read(console, file));
        }
        return levels;
    }

    String name() {
        return level.name().orElse(source.name());
    }

    /** Some faults of a level show only in play. */
    void attributeErrors() {
        for (String field : List.of("", "colours", "level.colours", "level.board")) {
            source.console().origin(field, source.shown());
        }
    }
}
