package dev.bestmove.cli.console;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SafeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file that a command is going to write. Every output file goes through this class, which protects the user's files.
 *
 * <p>An existing file is overwritten in only three cases: it is empty, or it is clearly this command's earlier output
 * and can be recreated, or the user gave {@code --force}. A command gets its target before doing its work, so a refusal
 * wastes no time.
 */
public final class Target {
    private static final Path STANDARD_INPUT = Path.of("/dev/stdin");
    private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");

    private final Console console;
    private final Path path;

    /**
     * Describes a command's own earlier output, which the command may overwrite without {@code --force}.
     *
     * @param description the words that complete the message "this file already exists and is not ..."
     */
    public record OwnOutput(String description, Recogniser recogniser) {}

    /** Tells a command's own output from any other file. */
    @FunctionalInterface
    public interface Recogniser {
        /** Returns whether the file holds only this command's output. An input or I/O error counts as false. */
        boolean isIn(Path file) throws IOException;
    }

    private Target(Console console, Path path) throws IOException {
        this.console = console;
        this.path = path;
        if (!isStandardOutput()) {
            SafeFile.checkWritable(path);
        }
    }

    /**
     * Returns the target for a path, or throws if the file may not be overwritten. A file that the command has read is
     * refused even with {@code --force}.
     *
     * @param flag the flag that named the file, for messages
     */
    static Target claim(Console console, String flag, Path path, boolean force, OwnOutput own) throws IOException {
        Target target = otherThanInput(console, flag, path);
        target.refuseToDestroy(force, own);
        return target;
    }

    /** Returns the target for a path, whatever the file holds. Throws if it is an input, or is not writable. */
    static Target otherThanInput(Console console, String flag, Path path) throws IOException {
        Target target = new Target(console, path);
        for (Source source : console.sources) {
            if (target.is(source)) {
                throw target.refusal(
                        "this is also the input, which even --force does not replace; give " + flag + " another name");
            }
        }
        return target;
    }

    /**
     * Returns a target without checking whether it may be overwritten. This is for the two commands that may replace
     * their own input: {@code match3 step} updates its game file, and {@code contest solve} makes a backup first. If
     * the file turns out not to be the input, call {@link #refuseToDestroy}.
     */
    public static Target inPlaceOfInput(Console console, Path path) throws IOException {
        return new Target(console, path);
    }

    /** Throws if the file exists, is not empty and is not the command's own output, unless {@code force} is set. */
    public void refuseToDestroy(boolean force, OwnOutput own) throws IOException {
        if (!force && !isStandardOutput() && SafeFile.wouldReplace(path) && Files.size(path) > 0 && !holds(own)) {
            throw refusal("this file already exists and is not " + own.description + ", so nothing was written;"
                    + " choose another name, or add --force to replace it");
        }
    }

    private boolean holds(OwnOutput own) {
        try {
            return own.recogniser.isIn(path);
        } catch (InputException | IOException | UncheckedIOException notOurs) {
            return false;
        }
    }

    private FileSystemException refusal(String cause) {
        return new FileSystemException(path.toString(), null, cause);
    }

    public Path path() {
        return path;
    }

    /** Returns whether this is the file that a source reads, even if the two use different names. */
    public boolean is(Source source) throws IOException {
        return is(source.name().equals(Source.STANDARD) ? STANDARD_INPUT : Source.path(source.name()));
    }

    private boolean is(Path other) throws IOException {
        return Files.isRegularFile(path) && Files.exists(other) && Files.isSameFile(path, other);
    }

    private boolean isStandardOutput() throws IOException {
        return path.equals(STANDARD_OUTPUT) || is(STANDARD_OUTPUT);
    }

    /**
     * Writes the file. If standard output is redirected to this file, the content goes through standard output, so that
     * what the file already holds is kept.
     */
    public void write(SafeFile.Content content) throws IOException {
        if (isStandardOutput()) {
            content.writeTo(console.out);
        } else {
            SafeFile.replace(path, content);
        }
    }
}
