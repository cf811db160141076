package dev.bestmove.core.internal;

import java.util.function.LongUnaryOperator;

/** The formulas behind every standard error and confidence interval that bestmove reports. */
public final class Statistics {
    /** A 95% confidence interval reaches this many standard errors to each side of a normally distributed mean. */
    private static final double Z_95 = 1.959963984540054;

    /** A 95% confidence interval. */
    public record Interval(double low, double high) {}

    private Statistics() {}

    /** Returns the variance of the mean of two or more independent samples, from their sum and their sum of squares. */
    public static double varianceOfMean(long samples, double sum, double sumOfSquares) {
        return Math.max(0, sumOfSquares - sum / samples * sum) / (samples - 1) / samples;
    }

    /**
     * Returns the standard error of the mean of two or more independent samples, from their sum and their sum of
     * squares.
     */
    public static double standardError(long samples, double sum, double sumOfSquares) {
        return Math.sqrt(varianceOfMean(samples, sum, sumOfSquares));
    }

    /**
     * Returns the standard error of the sum or the difference of two independent estimates, given the standard error of
     * each.
     */
    public static double jointError(double one, double other) {
        // Math.hypot would do, but its last bit differs between the JVM and WebAssembly.
        return Math.sqrt(one * one + other * other);
    }

    /**
     * Returns Wilson's 95% confidence interval for the chance of success in independent trials. With no trials, the
     * interval is 0 to 1.
     */
    public static Interval wilson(long successes, long trials) {
        if (trials == 0) {
            return new Interval(0, 1);
        }
        double zSquared = Z_95 * Z_95;
        double centre = (successes + zSquared / 2) / (trials + zSquared);
        double half = Z_95
                * Math.sqrt((double) successes * (trials - successes) / trials + zSquared / 4)
                / (trials + zSquared);
        return new Interval(successes == 0 ? 0 : centre - half, successes == trials ? 1 : centre + half);
    }

    /**
     * The mean of a value over trials that come in clusters. The clusters are independent of each other, but the trials
     * within one are not. For example, the games that are played on the same cards form a cluster.
     *
     * <p>All sums are whole numbers, so the result does not depend on the order in which clusters are added.
     */
    public static final class ClusteredMean implements Totals {
        private long clusters;
        private long sum;
        private long trials;
        private long sumSquared;
        private long sumTimesTrials;
        private long trialsSquared;

        /** Adds one cluster, given the sum of its trials' values and the number of its trials. */
        public void add(long clusterSum, long clusterTrials) {
            clusters += Long.signum(clusterTrials);
            sum += clusterSum;
            trials += clusterTrials;
            sumSquared += clusterSum * clusterSum;
            sumTimesTrials += clusterSum * clusterTrials;
            trialsSquared += clusterTrials * clusterTrials;
        }

        /** Adds all the clusters of another mean. */
        public void add(ClusteredMean other) {
            clusters += other.clusters;
            sum += other.sum;
            trials += other.trials;
            sumSquared += other.sumSquared;
            sumTimesTrials += other.sumTimesTrials;
            trialsSquared += other.trialsSquared;
        }

        @Override
        public void exchange(LongUnaryOperator each) {
            clusters = each.applyAsLong(clusters);
            sum = each.applyAsLong(sum);
            trials = each.applyAsLong(trials);
            sumSquared = each.applyAsLong(sumSquared);
            sumTimesTrials = each.applyAsLong(sumTimesTrials);
            trialsSquared = each.applyAsLong(trialsSquared);
        }

        /** Returns the sum of the values of all trials. */
        public long sum() {
            return sum;
        }

        /** Returns the number of trials in all clusters. */
        public long trials() {
            return trials;
        }

        /** Returns the mean value of a trial, or 0 if there are no trials. */
        public double mean() {
            return trials == 0 ? 0 : (double) sum / trials;
        }

        /** Returns the standard error of the mean, or 0 if there are fewer than two clusters. */
        public double standardError() {
            double mean = mean();
            double squares = sumSquared - 2 * mean * sumTimesTrials + mean * mean * trialsSquared;
            return clusters < 2 ? 0 : Math.sqrt(Math.max(0, squares) * clusters / (clusters - 1)) / trials;
        }

        /**
         * Returns the 95% confidence interval for a rate, such as a win rate, where each trial's value is 0 or 1.
         *
         * <p>It first adds two clusters of successes and two of failures, as the Agresti-Coull interval does with
         * single trials. That keeps the interval wide enough when there are few trials, or when the rate is near 0 or
         * 1.
         *
         * @param clusterSize the number of trials in each added cluster
         */
        public Interval rateInterval(int clusterSize) {
            ClusteredMean padded = new ClusteredMean();
            padded.add(this);
            for (int cluster = 0; cluster < 4; cluster++) {
                padded.add(cluster < 2 ? clusterSize : 0, clusterSize);
            }
            double half = Z_95 * padded.standardError();
            return new Interval(
                    Math.max(0, Math.min(padded.mean() - half, mean())),
                    Math.min(1, Math.max(padded.mean() + half, mean())));
        }
    }
}
