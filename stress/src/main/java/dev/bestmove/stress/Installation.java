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
    /**
     * The entries that a tool needs from its installation prefix, such as /usr or a Python environment. The rest stays
     * hidden, because the prefix may be a home directory.
     */
    private static final String PARTS = "bin|lib(32|64|exec)?|include|.*-linux-.*|pyvenv\\.cfg";

    private Installation() {}

    /** Searches the PATH for a program, as a shell does. */
    static Optional<Path> onPath(String name) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(new File(folder, name), new File(folder, name + ".exe")))
                .filter(file -> file.isFile() && file.canExecute())
                .map(file -> file.toPath().toAbsolutePath().normalize())
                .findFirst();
    }

    /**
     * Returns the files and folders that a program in PREFIX/bin needs in order to run. If the program is a symbolic
     * link, the result covers the link's target too.
     */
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

    /** Lists the entries of a folder whose names match a regular expression, leaving out broken links. */
    static List<Path> entries(Path folder, String names) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(entry -> entry.getFileName().toString().matches(names) && Files.exists(entry))
                    .sorted()
                    .toList();
        }
    }
}
