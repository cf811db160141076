package dev.bestmove.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Times one job in a JVM of its own. It writes a line for each input, with tabs: the mean nanoseconds over the passes,
 * which has its share of garbage collection; their median, which has no pause that merely fell on it; and the answer.
 */
public final class JobRunner {
    private static final long WARM_UP_STEP_NANOS = 400_000_000L;
    private static final long LONGEST_WARM_UP_NANOS = 5_000_000_000L;
    /** So little compiling in a step means that the compiler has finished. */
    private static final long IDLE_MILLIS = 8;

    private static final long TIMED_NANOS = 700_000_000L;
    private static final int MIN_PASSES = 3;

    /** Keeps the compiler from dropping work whose result is not used. */
    static volatile long sink;

    private JobRunner() {}

    /** Takes the job's name and the file to write. */
    public static void main(String[] args) throws IOException {
        Job job = job(args[0]);
        warmUp(job);
        List<double[]> passes = passes(job, TIMED_NANOS, MIN_PASSES);
        Files.write(
                Path.of(args[1]),
                IntStream.range(0, job.inputs())
                        .mapToObj(i -> summary(passes, i) + "\t"
                                + job.answer().apply(i).replace('\n', '/'))
                        .toList(),
                UTF_8);
    }

    private static Job job(String name) throws IOException {
        String[] words = name.split(":", -1);
        return switch (words[0]) {
            case "gin", "okey", "indian" -> HandJobs.named(words[0], words[1]);
            case "bits" -> BitHandJob.deadwood();
            case "rummikub" -> RummikubJobs.named(words[1], words[2]);
            case "loop" -> PlainLoopJob.of(words[1]);
            case "arena" -> ArenaJob.of(words[1], Integer.parseInt(words[2]));
            case "batch" -> BatchJobs.named(words[1]);
            case "skale", "puzzle", "tabla" -> ContestJobs.named(name);
            case "match3" -> Match3Jobs.named(words[1]);
            case "greedy" -> LevelJobs.greedy();
            case "moves" -> LevelJobs.moves(words[1], words[2]);
            case "packing" -> PackingJobs.count(words[1]);
            case "count" -> BigCountJobs.named(words[1]);
            case "site" -> SiteJobs.valueOf(words[1]).job();
            default -> throw new IllegalArgumentException("there is no job " + name);
        };
    }

    /** Runs the job until the compiler has been idle twice running. One long compilation can look idle once. */
    private static void warmUp(Job job) {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        long end = System.nanoTime() + LONGEST_WARM_UP_NANOS;
        for (int idle = 0; idle < 2 && System.nanoTime() < end; ) {
            long before = compiler.getTotalCompilationTime();
            passes(job, WARM_UP_STEP_NANOS, 1);
            idle = compiler.getTotalCompilationTime() - before <= IDLE_MILLIS ? idle + 1 : 0;
        }
    }

    /** Whole passes through the inputs, so that none is timed twice running. */
    private static List<double[]> passes(Job job, long nanos, int fewest) {
        List<double[]> passes = new ArrayList<>();
        for (long end = System.nanoTime() + nanos; passes.size() < fewest || System.nanoTime() < end; ) {
            double[] times = new double[job.inputs()];
            for (int i = 0; i < times.length; i++) {
                times[i] = time(job, i);
            }
            passes.add(times);
        }
        return passes;
    }

    private static double time(Job job, int input) {
        long start = System.nanoTime();
        long result = job.run().applyAsLong(input);
        long nanos = System.nanoTime() - start;
        sink = result;
        return (double) nanos / job.units();
    }

    private static String summary(List<double[]> passes, int input) {
        double[] times = passes.stream().mapToDouble(pass -> pass[input]).toArray();
        return Figures.mean(times) + "\t" + Figures.percentile(times, 0.5);
    }
}
