package dev.bestmove.stress;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The sandbox and the limits under which a submission runs.
 *
 * <p>Memory is limited in two ways. Where the language allows it, the operating system refuses allocations beyond
 * {@code dataBytes}. For every language, {@link Runner} adds up the memory that the submission's processes use, and
 * stops them if the total exceeds {@code residentBytes}.
 *
 * @param readable the files that it may read: the compiled program, and its interpreter or JVM
 */
public record Confinement(
        Sandbox sandbox, List<Path> readable, Limits limits, Optional<Long> dataBytes, long residentBytes) {

    /**
     * A problem package's limits on memory and output, in bytes. If there is no output limit, a program may write 16
     * MiB plus four times the length of its input.
     */
    public record Limits(long memory, Optional<Long> output) {}
}
