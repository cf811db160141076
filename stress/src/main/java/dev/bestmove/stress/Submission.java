package dev.bestmove.stress;

import dev.bestmove.core.InputException;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * A student's program.
 *
 * @param name its path within the folder that holds the class's
 * @param entry the student's own entry in that folder: this file, or a folder that holds it
 * @param alone false if other source files share its student's folder, so that it may be only a part
 */
public record Submission(String name, Path file, Path entry, boolean alone) {
    /** A larger file beside a source is no header or module of it, and is not copied. */
    private static final long MAX_COMPANION_BYTES = 16 << 20;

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
        for (Path entry : visibleIn(folder)) {
            List<Path> sources =
                    filesOf(entry).stream().filter(Submission::isSource).toList();
            for (Path source : sources.isEmpty() ? List.of(entry) : sources) {
                all.add(new Submission(text(folder.relativize(source)), source, entry, sources.size() <= 1));
            }
        }
        if (all.isEmpty()) {
            throw new FileSystemException(folder.toString(), null, "there is no submission here");
        }
        return all;
    }

    /** Leaves out the hidden files that editors and archivers add. */
    private static List<Path> visibleIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !file.getFileName().toString().matches("(?s)(\\.|__MACOSX|__pycache__).*"))
                    .sorted()
                    .toList();
        }
    }

    /** The entry itself may be the teacher's link to a folder. A link to a folder within it is not followed. */
    private static List<Path> filesOf(Path entry) throws IOException {
        if (!Files.isDirectory(entry)) {
            return List.of(entry);
        }
        List<Path> files = new ArrayList<>();
        for (Path inner : visibleIn(entry)) {
            files.addAll(Files.isSymbolicLink(inner) ? List.of(inner) : filesOf(inner));
        }
        return files;
    }

    /**
     * A relative path as text. A name whose bytes are no text, as with Latin-1 from an old archive, has them escaped as
     * in a URL ({@code Jos%E9.py}), so that it stays distinct and can be passed to a compiler.
     */
    private static String text(Path path) {
        StringJoiner text = new StringJoiner("/");
        for (Path name : path) {
            text.add(isText(name) ? name.toString() : name.toUri().getRawPath().replaceAll("/$|.*/(?!$)", ""));
        }
        return text.toString();
    }

    private static boolean isText(Path name) {
        try {
            return Path.of(name.toString()).equals(name);
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /**
     * Refuses a link that would have somebody else's program marked as the student's: one that leads out of the student's
     * own folder, or into the folder of the tests, which holds right solutions.
     */
    public void checkLinks(Path tests) throws IOException {
        Path real = file.toRealPath();
        boolean intoTests = Files.isSymbolicLink(entry) && real.startsWith(tests.toRealPath());
        if (intoTests || !real.startsWith(entry.toRealPath())) {
            throw InputException.invalid("it is a link to " + real + ", which is not the student's own file");
        }
    }

    /** Copies the program into a new folder, with the student's other files as they lie around it. Returns the copy. */
    Path copyTo(Path folder) throws IOException {
        for (Path own : filesOf(entry)) {
            if (own.equals(file)
                    || Files.isRegularFile(own, LinkOption.NOFOLLOW_LINKS) && Files.size(own) <= MAX_COMPANION_BYTES) {
                Files.createDirectories(placeIn(folder, own).resolveSibling(""));
                Files.copy(own, placeIn(folder, own));
            }
        }
        return placeIn(folder, file);
    }

    private Path placeIn(Path folder, Path own) {
        return folder.resolve(text(entry.resolveSibling("").relativize(own)));
    }

    private static boolean isSource(Path file) {
        Kind kind = kindOf(file);
        return kind != Kind.EXECUTABLE && kind != Kind.UNKNOWN;
    }

    Kind kind() {
        return kindOf(file);
    }

    private static Kind kindOf(Path file) {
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
