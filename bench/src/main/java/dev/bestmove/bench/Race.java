package dev.bestmove.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Runs {@link Lap}s in rounds, each side once in a round, so that a machine whose speed drifts is fair to all. */
final class Race {
    private static final Path RESULT = Path.of("bench/target/lap.txt");

    private Race() {}

    /** A job on a build. */
    record Side(Build build, String job) {}

    /** One side's nanoseconds by round and input, and its answers. */
    record Times(List<double[]> rounds, List<String> answers) {
        /** A statistic over the inputs, for each round. */
        double[] each(ToDoubleFunction<double[]> statistic) {
            return rounds.stream().mapToDouble(statistic).toArray();
        }

        double[] means() {
            return each(Figures::mean);
        }

        double[] percentiles(double share) {
            return each(times -> Figures.percentile(times, share));
        }

        /** One input's mean over the rounds. */
        double of(int input) {
            return Figures.mean(each(times -> times[input]));
        }
    }

    /** Every side must give the first one's answers. */
    static List<Times> run(int rounds, List<Side> sides) {
        List<Times> all = sides.stream()
                .map(side -> new Times(new ArrayList<>(), new ArrayList<>()))
                .toList();
        for (int lap = 0; lap < rounds * sides.size(); lap++) {
            Side side = sides.get(lap % sides.size());
            List<String[]> lines = lap(side);
            Times times = all.get(lap % sides.size());
            times.rounds.add(lines.stream()
                    .mapToDouble(line -> Double.parseDouble(line[0]))
                    .toArray());
            times.answers.clear();
            lines.forEach(line -> times.answers.add(line[1]));
            List<String> first = all.get(0).answers;
            Figures.agree(side + ", inputs", first.size(), lines.size());
            IntStream.range(0, lines.size())
                    .forEach(i -> Figures.agree(side + ", input " + i, first.get(i), times.answers.get(i)));
        }
        return all;
    }

    private static List<String[]> lap(Side side) {
        Build.output(new ProcessBuilder(side.build.java(Lap.class, side.job, RESULT.toString())));
        try {
            return Files.readAllLines(RESULT).stream()
                    .map(line -> line.split("\t", 2))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
