package dev.bestmove.stress;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What holds a submission in while it runs. Its memory is limited in two ways. Where the language allows, the system
 * refuses it more than {@code dataBytes}. In any case {@link Runner} adds up what all its processes use, and stops them
 * at {@code residentBytes}.
 *
 * @param readable its compiled program, and the interpreter or JVM that runs that
 */
public record Confinement(
        Sandbox sandbox, List<Path> readable, Limits limits, Optional<Long> dataBytes, long residentBytes) {

    /** A package's limits, in bytes. With none on the output, it may be several times as long as the input. */
    public record Limits(long memory, Optional<Long> output) {}
}
