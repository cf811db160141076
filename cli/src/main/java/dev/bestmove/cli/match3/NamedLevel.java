package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** A level and the file that it was read from. A level with no name of its own is named after the file. */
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

    /**
     * Makes later error messages name this level's file. Some errors in a level show only when it is dealt or played.
     */
    void attributeErrors() {
        for (String field : List.of("", "colours", "level.colours", "level.board")) {
            source.console().origin(field, source.shown());
        }
    }
}
