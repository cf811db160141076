package dev.bestmove.cli.console;

import dev.bestmove.core.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The flag of every command that writes files, and the way to get a {@link Target} or a {@link Folder}. */
public final class OutputFlags {
    @Option(
            names = "--force",
            description = "Replace an existing file even if this command did not write it, or cannot make it again.")
    public boolean force;

    /** The file that a flag names, if it was given. Call this after the inputs are opened, and before the work. */
    public Optional<Target> file(Console console, String flag, Optional<String> name, Target.OwnOutput own)
            throws IOException {
        if (name.isEmpty()) {
            refuseForceWithout(flag);
            return Optional.empty();
        }
        return Optional.of(file(console, flag, Source.path(name.get()), own));
    }

    public Target file(Console console, String flag, Path path, Target.OwnOutput own) throws IOException {
        return Target.claim(console, flag, path, force, own);
    }

    /** The directory that a flag names. Call this before the work. */
    public Folder folder(Console console, String flag, Path path) throws IOException {
        return new Folder(console, flag, path, force);
    }

    /** For a run that writes no file, where {@code --force} could do nothing. */
    public void refuseForceWithout(String flag) {
        if (force) {
            throw InputException.invalid("--force has no file to replace; give " + flag + ", or leave --force out");
        }
    }
}
