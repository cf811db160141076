package dev.bestmove.cli.console;

import java.util.Optional;
import picocli.CommandLine.Option;

/** The {@code --seed} flag, for every command that uses random numbers. */
public final class Seed {
    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "The random seed (default: 1). The same seed gives the same result.")
    private long value = 1;

    public long value() {
        return value;
    }

    /** Returns the seed in the form of a request's optional field. */
    public Optional<Long> field() {
        return Optional.of(value);
    }
}
