package dev.bestmove.cli.console;

import java.util.Optional;
import picocli.CommandLine.Option;

/** The flag of every command in which chance has a part. */
public final class Seed {
    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Decides all that is left to chance; the same seed gives the same result (default: 1).")
    private long value = 1;

    public long value() {
        return value;
    }

    /** As a request's field. */
    public Optional<Long> field() {
        return Optional.of(value);
    }
}
