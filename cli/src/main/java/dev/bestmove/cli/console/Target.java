package dev.bestmove.cli.console;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SafeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A file that a command is going to write. Every such file goes through this class, which holds the one rule: a file
 * that is already there is replaced only if it is empty, or is plainly the command's own earlier output and can be made
 * again, or the user gave {@code --force}. A command gets its target before it does its work, so a refusal costs nothing.
 */
public final class Target {
    private static final Path STANDARD_INPUT = Path.of("/dev/stdin");
    private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");

    private final Console console;
    private final Path path;

    /**
     * What one command may replace.
     *
     * @param description it in words, to follow "this file is not"
     */
    public record OwnOutput(String description, Recogniser recogniser) {}

    /** Tells a command's own output from any other file. */
    @FunctionalInterface
    public interface Recogniser {
        /** Whether the file holds such output and nothing else. It may throw instead of returning false. */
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
     * Applies the rule to a file, which also must not be one that the command has read.
     *
     * @param flag how the user named the file, for messages
     */
    static Target claim(Console console, String flag, Path path, boolean force, OwnOutput own) throws IOException {
        Target target = new Target(console, path);
        for (Source source : console.sources) {
            if (target.is(source)) {
                throw target.refusal(
                        "this is also the input, which even --force does not replace; give " + flag + " another name");
            }
        }
        target.refuseToDestroy(force, own);
        return target;
    }

    /**
     * For the two commands whose job may be to replace their own input: {@code match3 step} moves its game on, and
     * {@code contest solve} keeps a copy. If the file turns out not to be the input, call {@link #refuseToDestroy}.
     */
    public static Target inPlaceOfInput(Console console, Path path) throws IOException {
        return new Target(console, path);
    }

    /** Throws unless the rule lets the file be written. */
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

    /** Whether this is the file that a source reads, under whatever name. */
    public boolean is(Source source) throws IOException {
        return is(source.name().equals(Source.STANDARD) ? STANDARD_INPUT : Source.path(source.name()));
    }

    private boolean is(Path other) throws IOException {
        return Files.isRegularFile(path) && Files.exists(other) && Files.isSameFile(path, other);
    }

    private boolean isStandardOutput() throws IOException {
        return path.equals(STANDARD_OUTPUT) || is(STANDARD_OUTPUT);
    }

    /** The file that standard output goes to is written through it, so that what it holds already stays. */
    public void write(SafeFile.Content content) throws IOException {
        if (isStandardOutput()) {
            content.writeTo(console.out);
        } else {
            SafeFile.replace(path, content);
        }
    }
}
