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
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.function.IntFunction;

/**
 * Writes files so that a failure never damages what was there before. The content goes to a temporary file first, which
 * is then renamed.
 */
public final class SafeFile {
    private static final int MAX_LINKS = 40;

    private SafeFile() {}

    /** Writes the content of a file to a stream. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /**
     * Creates or replaces a file. A file that is replaced keeps its permissions.
     *
     * <p>A symbolic link is followed, even if its target does not exist yet. A device, a pipe or an open descriptor
     * such as {@code /dev/fd/3} cannot be replaced, so the content is appended to it.
     */
    public static void replace(Path file, Content content) throws IOException {
        Path target = followed(file);
        boolean exists = Files.exists(target);
        if (isAddedTo(target)) {
            write(file, content, StandardOpenOption.APPEND);
            return;
        }
        checkPermission(file);
        Path temporary = temporaryBeside(target);
        try {
            write(temporary, content, StandardOpenOption.WRITE);
            if (exists) {
                copyAccess(target, temporary);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /**
     * Returns whether {@link #replace} would overwrite an existing file, rather than create one or append to a device.
     */
    public static boolean wouldReplace(Path file) throws IOException {
        return Files.exists(file) && !isAddedTo(followed(file));
    }

    /** Checks in advance that {@link #replace} could write the file, and throws if it could not. Nothing is changed. */
    public static void checkWritable(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FileSystemException(file.toString(), null, "this is a directory; expected a file");
        }
        checkPermission(file);
        Path target = followed(file);
        if (!isAddedTo(target)) {
            Files.delete(temporaryBeside(target));
        }
    }

    private static boolean isAddedTo(Path target) throws IOException {
        return isDescriptor(target) || Files.exists(target) && !Files.isRegularFile(target);
    }

    private static void checkPermission(Path file) throws IOException {
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
    }

    /**
     * Writes a new file without overwriting anything, and returns its path. It tries the names that {@code names}
     * returns for 1, 2, 3 and so on, and uses the first that is free.
     */
    public static Path create(IntFunction<Path> names, byte[] content) throws IOException {
        Path temporary = temporaryBeside(firstFree(names));
        try {
            return Files.move(Files.write(temporary, content), firstFree(names));
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /**
     * Copies a file to NAME.bak, or to NAME.bak.2 and so on if that name is taken, and returns the copy's path. The
     * copy has the original's permissions, so that no more people can read it.
     */
    public static Path backUp(Path file) throws IOException {
        Path temporary = temporaryBeside(file);
        try {
            write(temporary, out -> Files.copy(file, out), StandardOpenOption.WRITE);
            copyAccess(file, temporary);
            return Files.move(
                    temporary,
                    firstFree(n -> file.resolveSibling(file.getFileName() + ".bak" + (n == 1 ? "" : "." + n))));
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static Path firstFree(IntFunction<Path> names) {
        int n = 1;
        while (Files.exists(names.apply(n), LinkOption.NOFOLLOW_LINKS)) {
            n++;
        }
        return names.apply(n);
    }

    private static Path followed(Path file) throws IOException {
        Path target = file;
        for (int links = 0; Files.isSymbolicLink(target) && !isDescriptor(target); links++) {
            if (links == MAX_LINKS) {
                throw new FileSystemException(file.toString(), null, "its links form a loop");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    private static boolean isDescriptor(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        return folder != null
                && Files.isDirectory(folder)
                && folder.toRealPath().toString().matches("/dev/fd|/proc/.*/fd");
    }

    private static void write(Path file, Content content, StandardOpenOption how) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file, how))) {
            content.writeTo(out);
        }
    }

    private static boolean isPosix(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /**
     * Creates a temporary file in the same folder, which is deleted if Ctrl-C ends the program. If the target already
     * exists it may be private, so only the owner can read the temporary file while it is being written.
     */
    private static Path temporaryBeside(Path file) throws IOException {
        Path temporary =
                file.resolveSibling(".bestmove-" + Long.toHexString(SeededRandom.mix(System.nanoTime())) + ".tmp");
        temporary.toFile().deleteOnExit();
        try {
            return Files.exists(file) && isPosix(file)
                    ? Files.createFile(
                            temporary,
                            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")))
                    : Files.createFile(temporary);
        } catch (FileSystemException e) {
            throw new FileSystemException(file.toString(), null, reason(e));
        }
    }

    private static void copyAccess(Path from, Path to) throws IOException {
        if (!isPosix(from)) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        PosixFileAttributeView copy = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        String permissions = PosixFilePermissions.toString(old.permissions());
        try {
            copy.setGroup(old.group());
            copy.setOwner(old.owner());
        } catch (FileSystemException notOursToGive) {
            // The copy belongs to another group, which gets only the permissions that everybody has.
            if (!copy.readAttributes().group().equals(old.group())) {
                permissions =
                        permissions.substring(0, 3) + permissions.substring(6).repeat(2);
            }
        }
        copy.setPermissions(PosixFilePermissions.fromString(permissions));
    }

    /** Returns why a file could not be read or written, in words for the user. */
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
