package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Source;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A level and the file that it was read from. A level with no name of its own is named after the file. */
record NamedLevel(Source source, LevelFile level) {
    static NamedLevel read(Console console, String file) throws IOException {
        Source source = new Source(console, file);
        return new NamedLevel(source, source.json(LevelFile.class));
    }

    /** Reads level files. A folder stands for the {@code .json} files in it, in the order of their numbers. */
    static List<NamedLevel> read(Console console, List<String> files) throws IOException {
        List<NamedLevel> levels = new ArrayList<>();
        for (String file : files) {
            Path path = Source.path(file);
            if (file.equals(Source.STANDARD) || file.isEmpty() || !Files.isDirectory(path)) {
                levels.add(read(console, file));
                continue;
            }
            List<String> inside = filesIn(path);
            if (inside.isEmpty()) {
                throw new FileSystemException(file, null, "this folder has no level file; expected files named *.json");
            }
            for (String name : inside) {
                levels.add(read(console, path.resolve(name).toString()));
            }
        }
        return levels;
    }

    /** Reads level files and folders, or one level from standard input if none is named. */
    static List<NamedLevel> readOrInput(Console console, List<String> files) throws IOException {
        return read(console, files.isEmpty() ? List.of(Source.STANDARD) : files);
    }

    /** The names of the level files in a folder. Hidden files, such as those that macOS adds, are left out. */
    static List<String> filesIn(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(Files::isRegularFile)
                    .map(file -> file.toFile().getName())
                    .filter(name -> name.matches("(?is)[^.].*\\.json"))
                    .sorted(LevelOrder.BY_NUMBER)
                    .toList();
        }
    }

    File file() {
        return new File(source.name());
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
