package dev.bestmove.judge;

import java.time.Duration;
import java.util.Optional;

/**
 * How a package says that a program is to be run. A limit is empty where the package sets none.
 *
 * @param inputName the file that a program reads, or "" for standard input
 * @param outputName the file that it writes, or "" for standard output
 */
public record RunSettings(
        Optional<Duration> timeLimit,
        Optional<Long> memoryBytes,
        Optional<Long> outputBytes,
        String inputName,
        String outputName) {

    /** For generated inputs, and for a plain folder of tests. */
    public static final RunSettings NONE =
            new RunSettings(Optional.empty(), Optional.empty(), Optional.empty(), "", "");
}
