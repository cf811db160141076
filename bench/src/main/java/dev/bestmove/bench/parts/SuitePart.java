package dev.bestmove.bench.parts;

import dev.bestmove.bench.baseline.PlainCover;
import dev.bestmove.bench.harness.Answers;
import dev.bestmove.bench.harness.Benchmark;
import dev.bestmove.bench.harness.Comparison;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.bench.harness.Samples;
import dev.bestmove.bench.harness.Timings;
import dev.bestmove.bench.jobs.SuiteJobs;
import dev.bestmove.bench.jobs.SuitePuzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Races the puzzles of the packing suite against {@link PlainCover}, and times long counts on one thread and on two. It
 * prints a summary, and writes every puzzle's times to {@code bench/target/suite.tsv}.
 */
public final class SuitePart implements TimedPart {
    /** A ratio means little on a puzzle that the plain search does in less time than this. */
    private static final double LONG_NANOS = 0.2e9;

    /** A quicker plain search is repeated until it has taken this long. */
    private static final double PLAIN_NANOS = 0.5e9;

    private static final Benchmark COUNTS = job("the suite's counts", "count", "1", "both");
    private static final Benchmark FIRSTS = job("the suite's first solutions", "first", "1", "both", "first");
    private static final Benchmark ALONE = job("long counts on one thread", "count", "1", "threads");
    private static final Benchmark SHARED = job("long counts on two threads", "count", "2", "threads");

    /** One job on one puzzle, with both sides' times in nanoseconds. If the plain search is late, it took longer. */
    private record Race(SuitePuzzle puzzle, boolean count, double ours, double plain, boolean late) {
        double ratio() {
            return plain / ours;
        }

        String title() {
            return (count ? "counting " : "solving ") + puzzle.name();
        }
    }

    private static Benchmark job(String title, String... args) {
        return Benchmark.of(title, SuiteJobs.class, args);
    }

    private static List<SuitePuzzle> puzzles(Benchmark job) throws IOException {
        return SuitePuzzle.with(job.args().subList(2, job.args().size()));
    }

    private static Map<Benchmark, Timings> measure(int rounds, Benchmark... jobs) throws IOException {
        Map<Benchmark, Timings> all = Timings.measure(rounds, List.of(List.of(jobs)));
        for (Map.Entry<Benchmark, Timings> job : all.entrySet()) {
            int late = job.getValue().answers().indexOf(SuiteJobs.UNFINISHED);
            if (late >= 0) {
                throw new IllegalStateException(puzzles(job.getKey()).get(late).name() + " was not finished in time");
            }
        }
        return all;
    }

    @Override
    public void print(int rounds) throws IOException {
        List<Race> races = new ArrayList<>();
        for (Map.Entry<Benchmark, Timings> ours :
                measure(rounds, COUNTS, FIRSTS).entrySet()) {
            List<SuitePuzzle> puzzles = puzzles(ours.getKey());
            for (int i = 0; i < puzzles.size(); i++) {
                races.add(race(puzzles.get(i), ours.getKey().equals(COUNTS), ours.getValue(), i));
            }
        }
        Files.write(
                Path.of("bench/target/suite.tsv"),
                races.stream()
                        .map(race -> String.join(
                                "\t",
                                race.title(),
                                Markdown.time(race.ours),
                                (race.late ? "over " : "") + Markdown.time(race.plain),
                                Markdown.ratio(race.plain, race.ours)))
                        .toList());
        Markdown.header("job", "puzzles", "times as fast, geometric mean", "at worst", "on");
        summarise("count a solid", races, race -> race.count && race.puzzle.isOfSquares() && race.puzzle.isSolid());
        summarise(
                "count a flat shape", races, race -> race.count && race.puzzle.isOfSquares() && !race.puzzle.isSolid());
        summarise("count on triangles, hexagons or balls", races, race -> race.count && !race.puzzle.isOfSquares());
        summarise("find a first solution, or prove that there is none", races, race -> !race.count);
        printQuick(races.stream().filter(race -> race.plain < LONG_NANOS).toList());
        printThreads(rounds);
    }

    private static Race race(SuitePuzzle puzzle, boolean count, Timings ours, int input) {
        PlainCover plain = new PlainCover(puzzle.puzzle());
        long start = System.nanoTime();
        long best = Long.MAX_VALUE;
        long covers;
        do {
            long before = System.nanoTime();
            covers = plain.count(count ? Long.MAX_VALUE : 1, SuiteJobs.TIME_LIMIT.toNanos());
            best = Math.min(best, System.nanoTime() - before);
        } while (System.nanoTime() - start < PLAIN_NANOS);
        if (covers >= 0) {
            Answers.requireEqual(puzzle.name(), ours.answers().get(input), Long.toString(covers));
        }
        return new Race(puzzle, count, Samples.mean(ours.means(input)), (double) best, covers < 0);
    }

    private static void summarise(String title, List<Race> all, Predicate<Race> included) {
        List<Race> races = all.stream()
                .filter(race -> race.plain >= LONG_NANOS && included.test(race))
                .toList();
        // A puzzle that the plain search did not finish has no true ratio, and would only flatter the mean.
        double[] ratios = races.stream()
                .filter(race -> !race.late)
                .mapToDouble(Race::ratio)
                .toArray();
        Race worst = Collections.min(races, Comparator.comparingDouble(Race::ratio));
        Markdown.row(
                title,
                ratios.length + (ratios.length < races.size() ? " (+" + (races.size() - ratios.length) + ")" : ""),
                Markdown.ratio(Samples.geometricMean(ratios), 1),
                Markdown.ratio(worst.plain, worst.ours),
                worst.puzzle.name());
    }

    private static void printQuick(List<Race> quick) {
        List<Race> slowest = quick.stream()
                .sorted(Comparator.comparingDouble(Race::ours).reversed())
                .limit(3)
                .toList();
        Markdown.header("the slowest of the " + quick.size() + " quick jobs", "time", "the plain search");
        slowest.forEach(race -> Markdown.row(race.title(), Markdown.time(race.ours), Markdown.time(race.plain)));
    }

    private static void printThreads(int rounds) throws IOException {
        Map<Benchmark, Timings> both = measure(rounds, ALONE, SHARED);
        Timings alone = Objects.requireNonNull(both.get(ALONE));
        Timings shared = Objects.requireNonNull(both.get(SHARED));
        Answers.requireEqualLists(SHARED.title(), alone.answers(), shared.answers());
        Markdown.header("a long count", "one thread", "two threads, times as fast");
        List<SuitePuzzle> puzzles = puzzles(ALONE);
        for (int i = 0; i < puzzles.size(); i++) {
            Markdown.row(
                    puzzles.get(i).name(),
                    Markdown.time(Samples.mean(alone.means(i))),
                    Markdown.ratio(alone.means(i), shared.means(i)));
        }
    }

    @Override
    public void compare(Comparison comparison) throws IOException {
        comparison.compareJobs("", List.of(List.of(COUNTS, FIRSTS)));
    }
}
