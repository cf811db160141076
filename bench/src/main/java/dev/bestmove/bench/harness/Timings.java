package dev.bestmove.bench.harness;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One job's measurements, one for each round. Times are in nanoseconds for a unit of the job. */
public record Timings(List<Measurement> rounds) {
    /** The slices of a tenth of a second for which a job is timed in each round. */
    private static final int SLICES = 4;

    /**
     * Times jobs on the working tree, and checks that every round gives the same answers.
     *
     * <p>Each round runs every job once, so a drift in the machine's speed affects all the jobs alike. In each round,
     * each group gets a new JVM. Put jobs that run the same code in one group, so that they share their warm-up.
     */
    public static Map<Benchmark, Timings> measure(int rounds, List<List<Benchmark>> groups) throws IOException {
        Map<Benchmark, Timings> all = new LinkedHashMap<>();
        for (int round = 0; round < rounds; round++) {
            for (List<Benchmark> group : groups) {
                try (JobProcess jvm = new JobProcess(Build.WORKING)) {
                    for (Benchmark benchmark : group) {
                        Timings timings = all.computeIfAbsent(benchmark, unused -> new Timings(new ArrayList<>()));
                        Measurement measurement = measure(jvm, benchmark);
                        timings.rounds.add(measurement);
                        Answers.requireEqualLists(benchmark.title(), timings.answers(), measurement.answers());
                    }
                }
            }
        }
        return all;
    }

    private static Measurement measure(JobProcess jvm, Benchmark benchmark) throws IOException {
        jvm.startWarmUp(benchmark);
        jvm.awaitWarmUp();
        for (int slice = 0; slice < SLICES; slice++) {
            jvm.timeSlice();
        }
        return jvm.report();
    }

    /** The answer for each input. */
    public List<String> answers() {
        return rounds.get(0).answers();
    }

    /** The mean time over all inputs and all rounds. */
    public double mean() {
        return Samples.mean(means());
    }

    /** For each round, the mean time over the inputs. */
    public double[] means() {
        return rounds.stream()
                .mapToDouble(round -> Samples.mean(toArray(round.means())))
                .toArray();
    }

    /** For each round, the mean time of one input. */
    public double[] means(int input) {
        return rounds.stream().mapToDouble(round -> round.means().get(input)).toArray();
    }

    /** A percentile of the inputs' median times, averaged over the rounds. The share is 0.99 for the 99th. */
    public double percentile(double share) {
        return Samples.mean(rounds.stream()
                .mapToDouble(round -> Samples.percentile(toArray(round.medians()), share))
                .toArray());
    }

    private static double[] toArray(List<Double> values) {
        return values.stream().mapToDouble(Double::doubleValue).toArray();
    }
}
