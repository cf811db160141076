package dev.bestmove.bench.harness;

import dev.bestmove.core.internal.Statistics;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Summarises repeated measurements. */
public final class Samples {
    private Samples() {}

    public static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    /** The smallest value that at least a given share of the values do not exceed. The share is 0.5 for the median. */
    public static double percentile(double[] values, double share) {
        return Arrays.stream(values).sorted().toArray()[(int) Math.ceil(share * values.length) - 1];
    }

    public static double geometricMean(double[] values) {
        return Math.exp(mean(Arrays.stream(values).map(Math::log).toArray()));
    }

    /** The standard error of the mean of two or more values. */
    static double standardError(double[] values) {
        return Statistics.standardError(
                values.length,
                Arrays.stream(values).sum(),
                Arrays.stream(values).map(value -> value * value).sum());
    }

    /** Divides each round's value by another value of the same round. */
    static double[] ratios(double[] numerators, double[] denominators) {
        return IntStream.range(0, numerators.length)
                .mapToDouble(round -> numerators[round] / denominators[round])
                .toArray();
    }
}
