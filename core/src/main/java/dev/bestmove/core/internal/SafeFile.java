package dev.bestmove.core.internal;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.IntFunction;

/** Writes files so that a failure leaves what was there: to a temporary name first, then moved into place. */
public final class SafeFile {
    private SafeFile() {}

    /** What goes into a file. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Writes or replaces a file. A link is followed, and a device or pipe is written to as it is. */
    public static void replace(Path file, Content content) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            write(file, content);
            return;
        }
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file;
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        Path temporary = temporaryBeside(target);
        try {
            write(temporary, content);
            if (exists && target.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Writes a new file under the first free name that {@code names} gives for 1, 2, 3..., and returns it. */
    public static Path create(IntFunction<Path> names, byte[] content) throws IOException {
        Path temporary = temporaryBeside(names.apply(1));
        try {
            Files.write(temporary, content);
            int n = 1;
            while (Files.exists(names.apply(n), LinkOption.NOFOLLOW_LINKS)) {
                n++;
            }
            return Files.move(temporary, names.apply(n));
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static void write(Path file, Content content) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
            content.writeTo(out);
        }
    }

    // Files.createTempFile would give the finished file owner-only permissions.
    private static Path temporaryBeside(Path file) throws IOException {
        String name = ".bestmove-" + Long.toHexString(Dice.mix(System.nanoTime())) + ".tmp";
        try {
            return Files.createFile(file.resolveSibling(name));
        } catch (FileSystemException e) {
            throw new FileSystemException(file.toString(), null, reason(e));
        }
    }

    /** Why a file could not be read or written, in plain words. */
    public static String reason(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "no such file or directory";
        }
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (e instanceof FileAlreadyExistsException) {
            return "a file of that name is in the way";
        }
        return String.valueOf(e instanceof FileSystemException system ? system.getReason() : e.getMessage());
    }
}
