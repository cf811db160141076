package dev.bestmove.bench.parts;

import dev.bestmove.bench.harness.Answers;
import dev.bestmove.bench.harness.Build;
import dev.bestmove.bench.harness.Comparison;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.bench.harness.Measurement;
import dev.bestmove.bench.harness.Samples;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/**
 * Measures the throughput and the latency of the HTTP server under load. Its table is from one run, not from rounds.
 */
public final class LoadPart implements TimedPart {
    private static final Duration LENGTH = Duration.ofSeconds(30);

    /** The length of each side's run in each round of a comparison. */
    private static final Duration COMPARED_LENGTH = Duration.ofSeconds(10);

    @Override
    public void print(int rounds) throws IOException {
        HttpLoad load = new HttpLoad(Build.WORKING);
        double[] times = load.run(LENGTH);
        Markdown.header(
                "HTTP, " + HttpLoad.CONNECTIONS + " connections for " + LENGTH.toSeconds() + " s",
                "a second",
                "median",
                "99th percentile",
                "refused with 503",
                "long searches: answered, refused",
                "wrong replies or 500s");
        Markdown.row(
                "quick requests, a tenth of them bad",
                Markdown.number((double) times.length / LENGTH.toSeconds(), 0),
                Markdown.time(Samples.percentile(times, 0.5)),
                Markdown.time(Samples.percentile(times, 0.99)),
                "" + load.quickRefused,
                load.longAnswered + ", " + load.longRefused,
                "" + load.wrongReplies);
        Answers.requireEqual("wrong replies", load.wrongReplies.get(), 0L);
    }

    @Override
    public void compare(Comparison comparison) throws IOException {
        comparison.compareTrial(List.of("HTTP under load, the time between replies"), build -> {
            HttpLoad load = new HttpLoad(build);
            double nanos = (double) COMPARED_LENGTH.toNanos() / load.run(COMPARED_LENGTH).length;
            return List.of(Measurement.of(nanos, load.wrongReplies + " wrong replies"));
        });
    }
}
