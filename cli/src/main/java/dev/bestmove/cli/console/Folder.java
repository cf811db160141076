package dev.bestmove.cli.console;

import dev.bestmove.core.internal.SafeFile;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** A directory named on the command line, to be filled. */
public record Folder(Path path) {
    /** Adds files by their relative paths. One that is there already must be the same, or nothing is written. */
    public void add(Map<String, byte[]> files) throws IOException {
        Map<Path, byte[]> missing = new LinkedHashMap<>();
        for (Map.Entry<String, byte[]> entry : files.entrySet()) {
            Path file = path.resolve(entry.getKey());
            for (Path above = file.getParent(); above != null; above = above.getParent()) {
                if (Files.exists(above, LinkOption.NOFOLLOW_LINKS) && !Files.isDirectory(above)) {
                    throw inTheWay(above, "this is no directory");
                }
            }
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                missing.put(file, entry.getValue());
            } else if (!holds(file, entry.getValue())) {
                throw inTheWay(file, "it holds something else");
            }
        }
        for (Map.Entry<Path, byte[]> file : missing.entrySet()) {
            Path parent = file.getKey().toAbsolutePath().getParent();
            if (parent != null && !Files.isDirectory(parent)) {
                Files.createDirectories(parent);
            }
            SafeFile.replace(file.getKey(), out -> out.write(file.getValue()));
        }
    }

    private static boolean holds(Path file, byte[] content) throws IOException {
        return Files.isRegularFile(file)
                && Files.size(file) == content.length
                && Arrays.equals(Files.readAllBytes(file), content);
    }

    private static FileSystemException inTheWay(Path file, String cause) {
        return new FileSystemException(
                file.toString(), null, cause + ", so nothing was written; choose another directory");
    }
}
