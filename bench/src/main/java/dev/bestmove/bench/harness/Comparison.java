package dev.bestmove.bench.harness;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times jobs on the working tree and on another revision, and prints one table of the ratios. A ratio above 1 means
 * that the working tree is slower.
 *
 * <p>A job that fails on the revision is listed as skipped. A job whose answers differ is marked, and is left out of
 * the summary. A job that fails on the working tree stops the run.
 */
public final class Comparison {
    /** The slices of a tenth of a second for which each side is timed in each round. */
    private static final int SLICES = 3;

    private final Build revision;
    private final int rounds;

    /** For each job that was compared, its ratio in each round. */
    private final Map<String, double[]> ratios = new LinkedHashMap<>();

    private int skipped;
    private int different;

    /** Measures some jobs on a build, once each. */
    @FunctionalInterface
    public interface Trial {
        /** Returns a measurement for each job, or throws {@link JobFailure} if the build cannot run them. */
        List<Measurement> run(Build build) throws IOException;
    }

    /** One job's measurements so far, on both sides. */
    private static final class Row {
        private final String title;
        private final Timings working = new Timings(new ArrayList<>());
        private final Timings other = new Timings(new ArrayList<>());

        /** Why the revision cannot run the job. */
        private Optional<JobFailure> failure = Optional.empty();

        private Row(String title) {
            this.title = title;
        }
    }

    public Comparison(Build revision, int rounds) {
        this.revision = revision;
        this.rounds = rounds;
    }

    public Build revision() {
        return revision;
    }

    public void printHeader() {
        Markdown.header("job", Build.WORKING.name(), revision.name(), "times as long");
    }

    /**
     * Compares jobs that run in a JVM. In each round, each group of jobs gets a new JVM for each side. The two JVMs
     * warm a job up at the same time, and then take turns to time it in short slices.
     *
     * @param prefix goes before each job's title
     */
    public void compareJobs(String prefix, List<List<Benchmark>> groups) throws IOException {
        for (List<Benchmark> group : groups) {
            List<Row> rows =
                    group.stream().map(job -> new Row(prefix + job.title())).toList();
            for (int round = 0; round < rounds; round++) {
                try (JobProcess working = new JobProcess(Build.WORKING);
                        JobProcess other = new JobProcess(revision)) {
                    for (int job = 0; job < group.size(); job++) {
                        if (rows.get(job).failure.isEmpty()) {
                            measure(group.get(job), rows.get(job), working, other, round);
                        }
                    }
                }
            }
            rows.forEach(this::print);
        }
    }

    private static void measure(Benchmark job, Row row, JobProcess working, JobProcess other, int round)
            throws IOException {
        working.startWarmUp(job);
        other.startWarmUp(job);
        working.awaitWarmUp();
        try {
            other.awaitWarmUp();
        } catch (JobFailure failure) {
            row.failure = Optional.of(failure);
            return;
        }
        for (int slice = 0; slice < SLICES; slice++) {
            for (JobProcess side : (round + slice) % 2 == 0 ? List.of(working, other) : List.of(other, working)) {
                side.timeSlice();
            }
        }
        row.working.rounds().add(working.report());
        try {
            row.other.rounds().add(other.report());
        } catch (JobFailure failure) {
            row.failure = Optional.of(failure);
        }
    }

    /**
     * Compares jobs that start their own processes. The sides take turns, and swap places in each round.
     *
     * @param titles a title for each measurement that the trial returns
     */
    public void compareTrial(List<String> titles, Trial trial) throws IOException {
        List<Row> rows = titles.stream().map(Row::new).toList();
        for (int round = 0; round < rounds && rows.get(0).failure.isEmpty(); round++) {
            for (Build build : round % 2 == 0 ? List.of(Build.WORKING, revision) : List.of(revision, Build.WORKING)) {
                run(trial, build, rows);
            }
        }
        rows.forEach(this::print);
    }

    private void run(Trial trial, Build build, List<Row> rows) throws IOException {
        boolean isRevision = build.equals(revision);
        try {
            List<Measurement> measurements = trial.run(build);
            for (int job = 0; job < rows.size(); job++) {
                Row row = rows.get(job);
                (isRevision ? row.other : row.working).rounds().add(measurements.get(job));
            }
        } catch (JobFailure failure) {
            if (!isRevision) {
                throw failure;
            }
            rows.forEach(row -> row.failure = Optional.of(failure));
        }
    }

    private void print(Row row) {
        if (row.failure.isPresent()) {
            skipped++;
            String reason = String.valueOf(row.failure.get().getMessage())
                    .lines()
                    .findFirst()
                    .orElse("");
            Markdown.row(row.title, "", "", "skipped: " + reason.replace("|", "\\|"));
            return;
        }
        Optional<String> difference = Stream.concat(row.working.rounds().stream(), row.other.rounds().stream())
                .flatMap(round -> Answers.firstDifference(row.title, row.working.answers(), round.answers()).stream())
                .findFirst();
        double[] byRound = Samples.ratios(row.working.means(), row.other.means());
        String ratio = Markdown.meanRatio(byRound);
        if (difference.isPresent()) {
            different++;
            ratio += ", but **the answers differ**";
            System.err.println(difference.get());
        } else {
            ratios.put(row.title, byRound);
        }
        Markdown.row(row.title, Markdown.time(row.working.mean()), Markdown.time(row.other.mean()), ratio);
    }

    /** Prints the geometric mean of the ratios and the worst ratio, and counts the jobs that were left out. */
    public void printSummary() {
        System.out.println("\nJobs compared: " + ratios.size() + ". Skipped: " + skipped + ". With different answers: "
                + different + ".");
        if (ratios.isEmpty()) {
            return;
        }
        double[] geometricMeans = IntStream.range(0, rounds)
                .mapToDouble(round -> Samples.geometricMean(
                        ratios.values().stream().mapToDouble(job -> job[round]).toArray()))
                .toArray();
        Map.Entry<String, double[]> worst =
                Collections.max(ratios.entrySet(), Comparator.comparingDouble(job -> Samples.mean(job.getValue())));
        System.out.println("Geometric mean: " + Markdown.meanRatio(geometricMeans) + " as long.");
        System.out.println(
                "Worst case: " + Markdown.meanRatio(worst.getValue()) + " as long, for " + worst.getKey() + ".");
    }

    /** Whether every job that ran on both sides gave the same answers on both. */
    public boolean answersAgree() {
        return different == 0;
    }
}
