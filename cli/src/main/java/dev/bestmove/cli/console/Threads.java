package dev.bestmove.cli.console;

import java.util.Optional;
import picocli.CommandLine.Option;

/** The flag of every command that shares its work among threads. */
public final class Threads {
    @Option(names = "--threads", paramLabel = "N", description = "How many threads to use (default: all cores).")
    private Optional<Integer> count = Optional.empty();

    /** As a request's field. */
    public Optional<Integer> field() {
        return count;
    }
}
