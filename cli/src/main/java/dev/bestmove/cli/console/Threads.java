package dev.bestmove.cli.console;

import java.util.Optional;
import picocli.CommandLine.Option;

/** The {@code --threads} flag, for every command that can use several threads. */
public final class Threads {
    @Option(names = "--threads", paramLabel = "N", description = "How many threads to use (default: all cores).")
    private Optional<Integer> count = Optional.empty();

    /** Returns the number of threads, if it was given, in the form of a request's optional field. */
    public Optional<Integer> field() {
        return count;
    }
}
