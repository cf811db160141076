package dev.bestmove.stress;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A student's program, named by its path within the folder that holds the class's.
 *
 * @param alone false if other source files share its student's folder, so that it may be only a part
 */
public record Submission(String name, Path file, boolean alone) {
    enum Kind {
        C,
        CPP,
        JAVA,
        PYTHON,
        EXECUTABLE,
        UNKNOWN
    }

    /**
     * Each source file is one, at any depth. An entry of the folder that has none is listed as it is, so that no student
     * goes missing from the marks.
     */
    public static List<Submission> in(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new FileSystemException(
                    folder.toString(), null, "expected a directory of submissions; unpack an archive first");
        }
        List<Submission> all = new ArrayList<>();
        for (Submission entry : below(folder, folder, 1)) {
            List<Submission> sources = below(folder, entry.file, Integer.MAX_VALUE).stream()
                    .filter(Submission::isSource)
                    .toList();
            for (Submission source : sources.isEmpty() ? List.of(entry) : sources) {
                all.add(new Submission(source.name, source.file, sources.size() <= 1));
            }
        }
        if (all.isEmpty()) {
            throw new FileSystemException(folder.toString(), null, "there is no submission here");
        }
        return all;
    }

    /** Leaves out the hidden files that editors and archivers add. */
    private static List<Submission> below(Path folder, Path start, int depth) throws IOException {
        try (Stream<Path> files = Files.walk(start, depth, FileVisitOption.FOLLOW_LINKS)) {
            return files.filter(file -> !file.equals(folder))
                    .sorted()
                    .map(file -> new Submission(
                            folder.relativize(file).toString().replace(File.separatorChar, '/'), file, true))
                    .filter(submission -> !submission.name.matches("(?s)(.*/)?(\\.|__MACOSX|__pycache__).*"))
                    .toList();
        }
    }

    private boolean isSource() {
        Kind kind = kind();
        return kind != Kind.EXECUTABLE && kind != Kind.UNKNOWN;
    }

    Kind kind() {
        if (!Files.isRegularFile(file)) {
            return Kind.UNKNOWN;
        }
        String own = file.getFileName().toString();
        return switch (own.contains(".")
                ? own.substring(own.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
                : "") {
            case "c" -> own.endsWith(".c") ? Kind.C : Kind.CPP;
            case "cpp", "cc", "cxx" -> Kind.CPP;
            case "java" -> Kind.JAVA;
            case "py" -> Kind.PYTHON;
            // On a memory stick every file may be executed, documents too.
            case "", "sh", "exe" -> Files.isExecutable(file) ? Kind.EXECUTABLE : Kind.UNKNOWN;
            default -> Kind.UNKNOWN;
        };
    }
}
