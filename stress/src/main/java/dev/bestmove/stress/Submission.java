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
 * One student's program, found in the folder that holds all the students' submissions.
 *
 * @param name its path relative to that folder
 * @param file the source file or executable
 * @param entry the student's own entry in that folder: either {@code file} itself, or a folder that contains it
 * @param alone false if the student's folder has other source files too, so that this file may be only part of a
 *     program
 */
public record Submission(String name, Path file, Path entry, boolean alone) {
    /**
     * The size limit for the student's other files. A larger file cannot be a header or a module, so it is not copied.
     */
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
     * Finds the submissions in a folder. Each source file, at any depth, is one submission. An entry of the folder that
     * has no source file is listed too, so that no student is missing from the marks.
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

    /** Lists a folder, leaving out the hidden files that editors and archivers add. */
    private static List<Path> visibleIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> !file.getFileName().toString().matches("(?s)(\\.|__MACOSX|__pycache__).*"))
                    .sorted()
                    .toList();
        }
    }

    /**
     * Lists the files of an entry, at any depth. The entry itself may be a link that the teacher made, and is followed.
     * Links to folders inside it are not followed.
     */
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
     * Converts a relative path to text. If a name cannot be decoded, as with Latin-1 from an old archive, its bytes are
     * escaped as in a URL ({@code Jos%E9.py}). The name then stays unique, and can be passed to a compiler.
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
     * Refuses a symbolic link that would get somebody else's program marked as this student's. That is a link which
     * leads out of the student's own folder, or into the folder {@code tests}, which holds right solutions.
     */
    public void checkLinks(Path tests) throws IOException {
        Path real = file.toRealPath();
        boolean intoTests = Files.isSymbolicLink(entry) && real.startsWith(tests.toRealPath());
        if (intoTests || !real.startsWith(entry.toRealPath())) {
            throw InputException.invalid("it is a link to " + real + ", which is not the student's own file");
        }
    }

    /**
     * Copies the program and the student's other files into a new folder, keeping their layout. Returns the copy's
     * path.
     */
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
            // Go by the ending too, because on a memory stick every file is executable, even a document.
            case "", "sh", "exe" -> Files.isExecutable(file) ? Kind.EXECUTABLE : Kind.UNKNOWN;
            default -> Kind.UNKNOWN;
        };
    }
}
