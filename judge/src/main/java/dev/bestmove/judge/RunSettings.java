package dev.bestmove.judge;

import java.time.Duration;
import java.util.Optional;

/**
 * The limits and file names with which a package runs a program. A limit is empty if the package does not set it.
 *
 * @param inputName the file that the program reads, or "" for standard input
 * @param outputName the file that the program writes, or "" for standard output
 */
public record RunSettings(
        Optional<Duration> timeLimit,
        Optional<Long> memoryBytes,
        Optional<Long> outputBytes,
        String inputName,
        String outputName) {

    /** No limits, and the standard streams. This applies to generated inputs, and to a plain folder of tests. */
    public static final RunSettings NONE =
            new RunSettings(Optional.empty(), Optional.empty(), Optional.empty(), "", "");
}
