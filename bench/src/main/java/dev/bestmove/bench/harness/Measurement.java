package dev.bestmove.bench.harness;

import java.util.List;

/**
 * What one round measured for one job. Each list has an entry for each input, and times are in nanoseconds for a unit.
 *
 * @param means the mean time over the passes, which includes garbage collection
 * @param medians the median time over the passes, which leaves out a pause that happened to fall on the input
 * @param answers the job's answers
 */
public record Measurement(List<Double> means, List<Double> medians, List<String> answers) {
    /** A measurement of a single input. */
    public static Measurement of(double nanos, String answer) {
        return new Measurement(List.of(nanos), List.of(nanos), List.of(answer));
    }
}
