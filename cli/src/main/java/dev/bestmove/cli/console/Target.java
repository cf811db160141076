package dev.bestmove.cli.console;

import dev.bestmove.core.internal.SafeFile;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A file named on the command line, to be written. */
public record Target(Console console, Path path) {
    private static final Path STANDARD_INPUT = Path.of("/dev/stdin");
    private static final Path STANDARD_OUTPUT = Path.of("/dev/stdout");

    /** The file that a flag names, if it was given, {@link #sparingInputs sparing the inputs} read so far. */
    public static Optional<Target> of(Console console, String flag, Optional<String> name) throws IOException {
        return name.isEmpty()
                ? Optional.empty()
                : Optional.of(new Target(console, Source.path(name.get())).sparingInputs(flag));
    }

    private boolean is(Path other) throws IOException {
        return Files.isRegularFile(path) && Files.exists(other) && Files.isSameFile(path, other);
    }

    /** Whether this is the file that a source reads, under whatever name. */
    public boolean is(Source source) throws IOException {
        return is(source.name().equals(Source.STANDARD) ? STANDARD_INPUT : Source.path(source.name()));
    }

    /** Refuses to take the place of any file that the command has read. */
    public Target sparingInputs(String flag) throws IOException {
        for (Source source : console.sources) {
            if (is(source)) {
                throw new FileSystemException(
                        path.toString(),
                        null,
                        "this is also the input, which would be lost; give " + flag + " another name");
            }
        }
        return this;
    }

    /** The file that standard output goes to is written through it, so that what it holds already stays. */
    public void write(SafeFile.Content content) throws IOException {
        if (path.equals(STANDARD_OUTPUT) || is(STANDARD_OUTPUT)) {
            content.writeTo(console.out);
        } else {
            SafeFile.replace(path, content);
        }
    }
}
