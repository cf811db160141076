package dev.bestmove.stress;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds a compiler or an interpreter, and the files that it needs. */
final class Installation {
    /** The parts of a prefix such as /usr or a Python environment. The rest of the prefix may be a home directory. */
    private static final String PARTS = "bin|lib(32|64|exec)?|include|.*-linux-.*|pyvenv\\.cfg";

    private Installation() {}

    /** The program of this name that a shell would run. */
    static Optional<Path> onPath(String name) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(new File(folder, name), new File(folder, name + ".exe")))
                .filter(file -> file.isFile() && file.canExecute())
                .map(file -> file.toPath().toAbsolutePath().normalize())
                .findFirst();
    }

    /** What a program in PREFIX/bin needs in order to run. If the program is a link, so does the one that it leads to. */
    static List<Path> filesOf(Path program) throws IOException {
        Path real = program.toRealPath();
        return Stream.of(List.of(program, real), partsOfPrefix(program), partsOfPrefix(real))
                .flatMap(List::stream)
                .sorted()
                .toList();
    }

    private static List<Path> partsOfPrefix(Path program) throws IOException {
        Path folder = program.resolveSibling("");
        return folder.endsWith("bin") ? entries(folder.resolveSibling(""), PARTS) : List.of();
    }

    /** The entries of a folder whose names match a pattern, without links that lead nowhere. */
    static List<Path> entries(Path folder, String names) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(entry -> entry.getFileName().toString().matches(names) && Files.exists(entry))
                    .sorted()
                    .toList();
        }
    }
}
