package dev.bestmove.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Runs {@link JobRunner}s in rounds, each side once in a round, so that a machine whose speed drifts is fair to all. */
final class Race {
    private static final Path RESULT = Path.of("bench/target/lap.txt");

    private Race() {}

    /** A job on a build. */
    record Side(Build build, String job) {}

    /** One side's laps, and its answers. */
    record Times(List<Timed> laps, List<String> answers) {
        /** The mean over the inputs, for each round. */
        double[] means() {
            return laps.stream().mapToDouble(lap -> Figures.mean(lap.means)).toArray();
        }

        double[] percentiles(double share) {
            return laps.stream()
                    .mapToDouble(lap -> Figures.percentile(lap.medians, share))
                    .toArray();
        }

        /** One input's mean over the rounds. */
        double of(int input) {
            return Figures.mean(
                    laps.stream().mapToDouble(lap -> lap.means[input]).toArray());
        }
    }

    /** What one lap wrote, by input. */
    static final class Timed {
        private final double[] means;
        private final double[] medians;
        private final List<String> answers;

        private Timed(List<String[]> lines) {
            means = lines.stream()
                    .mapToDouble(line -> Double.parseDouble(line[0]))
                    .toArray();
            medians = lines.stream()
                    .mapToDouble(line -> Double.parseDouble(line[1]))
                    .toArray();
            answers = lines.stream().map(line -> line[2]).toList();
        }
    }

    /** Ours, and then the revision's. */
    static List<Times> against(Build revision, int rounds, String job) {
        return run(rounds, List.of(new Side(Build.WORKING, job), new Side(revision, job)));
    }

    /** Every lap must give the answers of the first. */
    static List<Times> run(int rounds, List<Side> sides) {
        List<Times> times = unchecked(rounds, sides);
        List<String> first = times.get(0).answers;
        for (int number = 0; number < rounds * sides.size(); number++) {
            Side side = sides.get(number % sides.size());
            Timed lap = times.get(number % sides.size()).laps.get(number / sides.size());
            Figures.agree(side + ", inputs", first.size(), lap.answers.size());
            IntStream.range(0, first.size())
                    .forEach(i -> Figures.agree(side + ", input " + i, first.get(i), lap.answers.get(i)));
        }
        return times;
    }

    /** For sides whose answers the caller compares in its own way. */
    static List<Times> unchecked(int rounds, List<Side> sides) {
        List<List<Timed>> laps =
                sides.stream().<List<Timed>>map(side -> new ArrayList<>()).toList();
        for (int number = 0; number < rounds * sides.size(); number++) {
            laps.get(number % sides.size()).add(lap(sides.get(number % sides.size())));
        }
        return laps.stream().map(own -> new Times(own, own.get(0).answers)).toList();
    }

    private static Timed lap(Side side) {
        Build.output(new ProcessBuilder(side.build.java(JobRunner.class, side.job, RESULT.toString())));
        try {
            return new Timed(Files.readAllLines(RESULT).stream()
                    .map(line -> line.split("\t", 3))
                    .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The heads of a table whose rows {@link #spread} prints. */
    static void spreadHeader(String title, Build revision) {
        Figures.header(
                title, "mean", "median", "99th", "times as fast as " + revision.name() + ": mean", "median", "99th");
    }

    static void spread(String title, List<Times> sides) {
        Times ours = sides.get(0);
        Times theirs = sides.get(1);
        Figures.row(
                title,
                Figures.time(Figures.mean(ours.means())),
                Figures.time(Figures.mean(ours.percentiles(0.5))),
                Figures.time(Figures.mean(ours.percentiles(0.99))),
                Figures.ratio(theirs.means(), ours.means()),
                Figures.ratio(theirs.percentiles(0.5), ours.percentiles(0.5)),
                Figures.ratio(theirs.percentiles(0.99), ours.percentiles(0.99)));
    }
}
