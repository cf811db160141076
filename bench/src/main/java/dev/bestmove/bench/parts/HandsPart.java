package dev.bestmove.bench.parts;

import dev.bestmove.bench.harness.Benchmark;
import dev.bestmove.bench.harness.Comparison;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.bench.harness.Timings;
import dev.bestmove.bench.jobs.HandJobs;
import java.io.IOException;
import java.util.List;

/** Times scores and advice for random hands of Okey and Indian rummy. */
public final class HandsPart implements TimedPart {
    private static final List<List<Benchmark>> GROUPS = List.of(jobs("Okey", "okey"), jobs("Indian", "indian"));

    private static List<Benchmark> jobs(String game, String preset) {
        return List.of(
                Benchmark.of(game + ", a hand's score", HandJobs.class, preset, "score"),
                Benchmark.of(game + ", `advise` on a discard", HandJobs.class, preset, "discard"),
                Benchmark.of(game + ", `advise` before a draw", HandJobs.class, preset, "draw"));
    }

    @Override
    public void print(int rounds) throws IOException {
        Markdown.distributions("from a list of cards", Timings.measure(rounds, GROUPS));
    }

    @Override
    public void compare(Comparison comparison) throws IOException {
        comparison.compareJobs("", GROUPS);
    }
}
