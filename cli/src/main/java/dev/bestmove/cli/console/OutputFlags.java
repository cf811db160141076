package dev.bestmove.cli.console;

import dev.bestmove.core.InputException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Option;

/**
 * The {@code --force} flag, for every command that writes files. A command gets each {@link Target} or {@link Folder}
 * from here.
 */
public final class OutputFlags {
    @Option(
            names = "--force",
            description = "Overwrite an existing file, even one that this command did not write or could not recreate.")
    public boolean force;

    /**
     * Returns the output file that an optional flag names, or an empty result if the flag was not given. Call this
     * after opening the inputs, so that they are protected, and before doing the work.
     *
     * @param flag the flag's name, for messages
     * @param own recognises the command's earlier output, which may be overwritten
     */
    public Optional<Target> file(Console console, String flag, Optional<String> name, Target.OwnOutput own)
            throws IOException {
        if (name.isEmpty()) {
            refuseForceWithout(flag);
            return Optional.empty();
        }
        return Optional.of(file(console, flag, Source.path(name.get()), own));
    }

    /**
     * Returns the output file at a path, or throws if it may not be written. Call this after opening the inputs, and
     * before doing the work.
     */
    public Target file(Console console, String flag, Path path, Target.OwnOutput own) throws IOException {
        return Target.claim(console, flag, path, force, own);
    }

    /**
     * Returns the output directory that a flag names, or throws if it is not writable. Call this before doing the work.
     */
    public Folder folder(Console console, String flag, Path path) throws IOException {
        return new Folder(console, flag, path, force);
    }

    /**
     * Throws if {@code --force} was given. Call this when the run writes no file, because {@code flag} was left out.
     */
    public void refuseForceWithout(String flag) {
        if (force) {
            throw InputException.invalid("--force has no file to replace; give " + flag + ", or leave --force out");
        }
    }
}
