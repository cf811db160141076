package dev.bestmove.stress;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Starts the processes of a submission, both its compiler and its program. */
public interface Sandbox {
    /** Confines nothing: a process has all the rights of the person who runs bestmove. */
    Sandbox NONE = (command, access) ->
            new ProcessBuilder(command).directory(access.directory().toFile());

    /**
     * What one process is given.
     *
     * @param directory where it starts
     * @param writable the one folder that it may change, apart from its temporary files
     * @param temporary an empty folder for those
     * @param readable what it may read besides the system's programs and libraries
     * @param dataBytes how much memory it may allocate
     */
    record Access(Path directory, Path writable, Path temporary, List<Path> readable, Optional<Long> dataBytes) {}

    /** A builder that will start the command in this sandbox. */
    ProcessBuilder builder(List<String> command, Access access) throws IOException;
}
