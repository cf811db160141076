package dev.bestmove.bench.harness;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A new JVM that times jobs on one build's jars, one job after another. A method throws {@link JobFailure} if the job
 * fails, and the JVM can then go on to the next job.
 */
final class JobProcess implements AutoCloseable {
    private final Process process;
    private final DataOutputStream requests;
    private final DataInputStream replies;

    JobProcess(Build build) throws IOException {
        process = build.java(JobRunner.class)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        requests = new DataOutputStream(process.getOutputStream());
        replies = new DataInputStream(process.getInputStream());
    }

    /** Starts to create and warm up a job, and returns at once. Call {@link #awaitWarmUp} next. */
    void startWarmUp(Benchmark benchmark) throws IOException {
        List<String> words = new ArrayList<>(List.of(benchmark.factory().getName()));
        words.addAll(benchmark.args());
        Messages.write(requests, Messages.PREPARE, words);
    }

    void awaitWarmUp() throws IOException {
        reply();
    }

    /** Times the job for a tenth of a second more, or for one pass through its inputs if that takes longer. */
    void timeSlice() throws IOException {
        Messages.write(requests, Messages.TIME, List.of());
        reply();
    }

    /** The job's times over all its slices, and its answers. */
    Measurement report() throws IOException {
        Messages.write(requests, Messages.REPORT, List.of());
        List<String> report = reply();
        return new Measurement(
                column(report, 0).map(Double::valueOf).toList(),
                column(report, 1).map(Double::valueOf).toList(),
                column(report, 2).toList());
    }

    private static Stream<String> column(List<String> report, int column) {
        return IntStream.range(0, report.size() / 3).mapToObj(input -> report.get(3 * input + column));
    }

    private List<String> reply() throws IOException {
        List<String> reply = Messages.read(replies);
        if (reply.get(0).equals(Messages.FAILED)) {
            throw new JobFailure(reply.get(1));
        }
        return reply.subList(1, reply.size());
    }

    @Override
    public void close() throws IOException {
        requests.close();
        process.onExit().join();
    }
}
