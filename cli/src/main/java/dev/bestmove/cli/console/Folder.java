package dev.bestmove.cli.console;

import dev.bestmove.core.internal.SafeFile;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** An output directory that was named on the command line. Each file in it is written through a {@link Target}. */
public final class Folder {
    private final Console console;
    private final String flag;
    private final Path path;
    private final boolean force;

    Folder(Console console, String flag, Path path, boolean force) throws IOException {
        this.console = console;
        this.flag = flag;
        this.path = path;
        this.force = force;
        Path missing = firstMissing(path);
        SafeFile.checkWritable(Files.exists(missing) ? missing.resolve("file") : missing);
    }

    /**
     * Returns the outermost directory on the path to {@code folder} that does not exist yet, or {@code folder} itself
     * if it exists.
     */
    private static Path firstMissing(Path folder) throws IOException {
        Path missing = folder;
        for (Path above = folder; above != null && !Files.isDirectory(above); above = above.getParent()) {
            if (Files.exists(above, LinkOption.NOFOLLOW_LINKS)) {
                throw inTheWay(above, "this is no directory, so nothing was written; choose another directory");
            }
            missing = above;
        }
        return missing;
    }

    /**
     * Writes files, given by their relative paths, and returns how many were written. A file that already has the right
     * content is skipped.
     *
     * <p>An existing file with other content is refused unless it is empty or {@code --force} was given, since it may
     * be a test that a teacher has edited. If any file is refused, none is written.
     */
    public int add(Map<String, byte[]> files) throws IOException {
        Map<Path, byte[]> wanted = new LinkedHashMap<>();
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            Path file = path.resolve(entry.getKey());
            firstMissing(file.resolveSibling(""));
            if (holds(file, entry.getValue())) {
                continue;
            }
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                requirePlainFile(file);
                claim(file, entry.getValue());
            }
            wanted.put(file, entry.getValue());
        }
        for (Map.Entry<Path, byte[]> file : wanted.entrySet()) {
            Path parent = file.getKey().resolveSibling("");
            if (!Files.isDirectory(parent)) {
                Files.createDirectories(parent);
            }
            claim(file.getKey(), file.getValue()).write(out -> out.write(file.getValue()));
        }
        return wanted.size();
    }

    /**
     * Throws if any of these files could not be written, whatever its content turns out to be. Call this before long
     * work, when the names of its results are already known.
     */
    public void reserve(List<String> names) throws IOException {
        List<Path> taken = new ArrayList<>();
        for (String name : names) {
            Path file = path.resolve(name);
            if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                requirePlainFile(file);
                Target.otherThanInput(console, flag, file);
                if (!force && Files.size(file) > 0) {
                    taken.add(file);
                }
            }
        }
        if (!taken.isEmpty()) {
            String which = taken.size() == 1
                    ? "this file already exists"
                    : "this and " + Words.count(taken.size() - 1L, "more file") + " already exist";
            throw inTheWay(
                    taken.get(0),
                    which + ", so nothing was written; give " + flag + " another name, or add --force to replace "
                            + (taken.size() == 1 ? "it" : "them"));
        }
    }

    private static void requirePlainFile(Path file) throws IOException {
        if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
            throw inTheWay(file, "this is no plain file, so nothing was written; choose another directory");
        }
    }

    /** Returns the relative paths of the given files that already exist here with different content. */
    public List<String> differing(Map<String, byte[]> files) throws IOException {
        List<String> names = new ArrayList<>();
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            Path file = path.resolve(entry.getKey());
            if (Files.exists(file) && !holds(file, entry.getValue())) {
                names.add(entry.getKey());
            }
        }
        return names;
    }

    private Target claim(Path file, byte[] content) throws IOException {
        Target.OwnOutput same = new Target.OwnOutput("what this command would write", old -> holds(old, content));
        return Target.claim(console, flag, file, force, same);
    }

    private static boolean holds(Path file, byte[] content) throws IOException {
        return Files.isRegularFile(file)
                && Files.size(file) == content.length
                && Arrays.equals(Files.readAllBytes(file), content);
    }

    private static FileSystemException inTheWay(Path file, String cause) {
        return new FileSystemException(file.toString(), null, cause);
    }
}
