package dev.bestmove.stress;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Isolates the processes of a student's submission, both the compiler and the program, from the rest of the machine.
 */
public interface Sandbox {
    /** No isolation: a process has all the rights of the user who runs bestmove. */
    Sandbox NONE = (command, access) ->
            new ProcessBuilder(command).directory(access.directory().toFile());

    /**
     * The files and memory that one process may use.
     *
     * @param directory its working directory
     * @param writable the only folder that it may change, apart from {@code temporary}
     * @param temporary an empty folder for its temporary files
     * @param readable the paths that it may read, besides the system's programs and libraries
     * @param dataBytes the limit on the memory that it may allocate, if there is one
     */
    record Access(Path directory, Path writable, Path temporary, List<Path> readable, Optional<Long> dataBytes) {}

    /** Returns a process builder that starts the command inside this sandbox. */
    ProcessBuilder builder(List<String> command, Access access) throws IOException;
}
