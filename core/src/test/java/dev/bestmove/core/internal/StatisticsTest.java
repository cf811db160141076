package dev.bestmove.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestmove.core.internal.Statistics.ClusteredMean;
import dev.bestmove.core.internal.Statistics.Interval;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Checks the formulas against published values, and against slow computations straight from their definitions. */
class StatisticsTest {
    private static final double Z = 1.959963984540054;

    /** The examples of the score method in Newcombe (1998), Statistics in Medicine 17:857. */
    @Test
    void wilsonsIntervalHasThePublishedValues() {
        assertInterval(Statistics.wilson(81, 263), 0.2553, 0.3662, 5e-5);
        assertInterval(Statistics.wilson(15, 148), 0.0624, 0.1605, 5e-5);
        assertInterval(Statistics.wilson(0, 20), 0, 0.1611, 5e-5);
        assertInterval(Statistics.wilson(1, 29), 0.0061, 0.1718, 5e-5);
    }

    @Test
    void wilsonsIntervalHoldsTheRatesThatTheScoreTestAccepts() {
        for (int trials = 1; trials <= 60; trials++) {
            for (int successes = 0; successes <= trials; successes++) {
                double rate = (double) successes / trials;
                assertInterval(
                        Statistics.wilson(successes, trials),
                        furthestAccepted(rate, trials, 0),
                        furthestAccepted(rate, trials, 1),
                        1e-12);
            }
        }
    }

    /** Bisects for the true rate, on one side of the observed rate, that is exactly Z standard errors away from it. */
    private static double furthestAccepted(double observed, int trials, double end) {
        double accepted = observed;
        double rejected = end;
        for (int step = 0; step < 60; step++) {
            double rate = (accepted + rejected) / 2;
            if (Math.abs(rate - observed) <= Z * Math.sqrt(rate * (1 - rate) / trials)) {
                accepted = rate;
            } else {
                rejected = rate;
            }
        }
        return accepted;
    }

    @Test
    void wilsonsIntervalReachesItsEndsExactly() {
        assertThat(Statistics.wilson(0, 0)).isEqualTo(new Interval(0, 1));
        for (int trials = 1; trials <= 200; trials++) {
            assertThat(Statistics.wilson(0, trials).low()).isZero();
            assertThat(Statistics.wilson(trials, trials).high()).isOne();
        }
    }

    /** The sample 2, 4, 4, 4, 5, 5, 7, 9 has a mean of 5, and its squared deviations add up to 32. */
    @Test
    void theStandardErrorUsesTheSampleVariance() {
        assertThat(Statistics.varianceOfMean(8, 40, 232)).isCloseTo(32.0 / 7 / 8, within(1e-15));
        assertThat(Statistics.standardError(8, 40, 232)).isCloseTo(0.755929, within(1e-6));
    }

    @Test
    void theStandardErrorIsWhatTheJackknifeFinds() {
        Random random = new Random(1);
        for (int round = 0; round < 200; round++) {
            double[] values = random.doubles(2 + random.nextInt(40), -50, 100).toArray();
            int count = values.length;
            double sum = Arrays.stream(values).sum();
            double spread = Arrays.stream(values)
                    .map(leftOut -> Math.pow((sum - leftOut) / (count - 1) - sum / count, 2))
                    .sum();
            double squares = Arrays.stream(values).map(value -> value * value).sum();
            assertThat(Statistics.standardError(count, sum, squares))
                    .isCloseTo(Math.sqrt(spread * (count - 1) / count), within(1e-9));
        }
    }

    @Test
    void roundingNeverMakesTheVarianceOfEqualSamplesNegative() {
        double sum = 0;
        double squares = 0;
        for (int samples = 1; samples <= 100; samples++) {
            sum += 0.1;
            squares += 0.1 * 0.1;
            if (samples > 1) {
                assertThat(Statistics.standardError(samples, sum, squares)).isBetween(0.0, 1e-8);
            }
        }
    }

    @Test
    void independentErrorsAddInQuadrature() {
        assertThat(Statistics.jointError(3, 4)).isEqualTo(5);
        assertThat(Statistics.jointError(0, 0.25)).isEqualTo(0.25);
    }

    @Test
    void aClusteredMeanHasTheErrorOfItsClustersResiduals() {
        Random random = new Random(2);
        for (int round = 0; round < 200; round++) {
            int[][] clusters = new int[2 + random.nextInt(20)][];
            Arrays.setAll(
                    clusters, i -> random.ints(1 + random.nextInt(6), -30, 90).toArray());
            int[] all = Arrays.stream(clusters).flatMapToInt(Arrays::stream).toArray();
            double mean = Arrays.stream(all).average().orElseThrow();
            ClusteredMean found = new ClusteredMean();
            double squares = 0;
            for (int[] cluster : clusters) {
                found.add(Arrays.stream(cluster).sum(), cluster.length);
                squares += Math.pow(
                        Arrays.stream(cluster)
                                .mapToDouble(value -> value - mean)
                                .sum(),
                        2);
            }
            assertThat(found.trials()).isEqualTo(all.length);
            assertThat(found.mean()).isCloseTo(mean, within(1e-12));
            assertThat(found.standardError())
                    .isCloseTo(Math.sqrt(squares * clusters.length / (clusters.length - 1)) / all.length, within(1e-9));
        }
    }

    @Test
    void repeatingEachTrialWithinItsClusterAddsNoPrecision() {
        for (int copies : new int[] {1, 10}) {
            ClusteredMean mean = new ClusteredMean();
            for (long value : new long[] {2, 4, 4, 4, 5, 5, 7, 9}) {
                mean.add(value * copies, copies);
            }
            assertThat(mean.standardError()).isCloseTo(0.755929, within(1e-6));
        }
    }

    @Test
    void anEmptyClusterDoesNotCountAndOneClusterHasNoError() {
        ClusteredMean mean = new ClusteredMean();
        assertThat(mean.mean()).isZero();
        mean.add(7, 2);
        mean.add(0, 0);
        assertThat(mean.standardError()).isZero();
        mean.add(3, 2);
        assertThat(mean.standardError()).isEqualTo(1);
    }

    @Test
    void partsThatAreSentAsNumbersAndMergedEqualTheWhole() {
        Random random = new Random(3);
        ClusteredMean whole = new ClusteredMean();
        ClusteredMean[] parts = {new ClusteredMean(), new ClusteredMean(), new ClusteredMean()};
        for (int cluster = 0; cluster < 50; cluster++) {
            int trials = 1 + random.nextInt(4);
            int wins = random.nextInt(trials + 1);
            whole.add(wins, trials);
            parts[random.nextInt(parts.length)].add(wins, trials);
        }
        ClusteredMean merged = new ClusteredMean();
        for (ClusteredMean part : parts) {
            Queue<Long> sent = new ArrayDeque<>();
            part.exchange(number -> {
                sent.add(number);
                return number;
            });
            ClusteredMean received = new ClusteredMean();
            received.exchange(blank -> sent.remove());
            merged.add(received);
        }
        assertThat(merged).usingRecursiveComparison().isEqualTo(whole);
    }

    /** For single trials this is the "plus four" interval, with n - 1 in the variance. */
    @Test
    void aRatesIntervalAddsTwoSuccessesAndTwoFailures() {
        for (int trials = 1; trials <= 40; trials++) {
            for (int wins = 0; wins <= trials; wins++) {
                ClusteredMean rate = new ClusteredMean();
                for (int trial = 0; trial < trials; trial++) {
                    rate.add(trial < wins ? 2 : 0, 2);
                }
                double centre = (wins + 2.0) / (trials + 4);
                double half = Z * Math.sqrt(centre * (1 - centre) / (trials + 3));
                Interval interval = rate.rateInterval(2);
                assertInterval(interval, Math.max(0, centre - half), Math.min(1, centre + half), 1e-12);
                assertThat(rate.mean()).isBetween(interval.low(), interval.high());
            }
        }
    }

    private static void assertInterval(Interval interval, double low, double high, double tolerance) {
        assertThat(interval.low()).isCloseTo(low, within(tolerance));
        assertThat(interval.high()).isCloseTo(high, within(tolerance));
    }
}
