package dev.bestmove.bench.parts;

import dev.bestmove.bench.harness.Answers;
import dev.bestmove.bench.harness.Benchmark;
import dev.bestmove.bench.harness.Comparison;
import dev.bestmove.bench.harness.JobFactory;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.bench.harness.Timings;
import dev.bestmove.bench.jobs.BatchJobs;
import dev.bestmove.bench.jobs.ContestJobs;
import dev.bestmove.bench.jobs.GinJobs;
import dev.bestmove.bench.jobs.MoveJobs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Times gin, {@code batch}, the contest tasks and match-3 moves, most of them beside a baseline. */
public final class EnginesPart implements TimedPart {
    private static final List<Row> ROWS = List.of(
            row("gin deadwood, from a `BitHand`'s bits", GinJobs.class, "bits"),
            row("gin deadwood, from a list of cards", GinJobs.class, "cards"),
            row("`batch`, a gin request", BatchJobs.class, "bestmove").against("its JSON alone", "baseline"),
            row("skale, a deal with three jokers", ContestJobs.class, "skale")
                    .against("trying every card for each joker, on bit masks", "skale", "baseline"),
            row("puzzle, 100,000 pieces from text", ContestJobs.class, "puzzle")
                    .against("`Scanner` and `HashMap`", "puzzle", "baseline"),
            row("tabla, a 20 x 20 board", ContestJobs.class, "tabla")
                    .against("scanning the board after each swap", "tabla", "baseline"),
            row("match-3 `plain`, a move", MoveJobs.class, "plain").against("an `int[][]` engine", "baseline"),
            row("match-3 `classic`, a move", MoveJobs.class, "classic"),
            row("match-3 `simulate`, a game of 30 moves", MoveJobs.class, "simulate"));

    private record Row(Benchmark job, Optional<Benchmark> baseline) {
        Row against(String title, String... args) {
            return new Row(job, Optional.of(Benchmark.of(title, job.factory(), args)));
        }
    }

    private static Row row(String title, Class<? extends JobFactory> factory, String arg) {
        return new Row(Benchmark.of(title, factory, arg), Optional.empty());
    }

    @Override
    public void print(int rounds) throws IOException {
        Markdown.header("engine", "mean", "baseline", "times as fast");
        List<Timings> ours = new ArrayList<>();
        for (Row row : ROWS) {
            List<List<Benchmark>> groups = Stream.concat(Stream.of(row.job), row.baseline.stream())
                    .map(List::of)
                    .toList();
            List<Timings> sides = List.copyOf(Timings.measure(rounds, groups).values());
            Timings own = sides.get(0);
            ours.add(own);
            String ratio = "";
            if (row.baseline.isPresent()) {
                Answers.requireEqualLists(
                        row.job.title(), own.answers(), sides.get(1).answers());
                ratio = Markdown.ratio(sides.get(1).means(), own.means());
            }
            Markdown.row(
                    row.job.title(),
                    Markdown.time(own.mean()),
                    row.baseline.map(Benchmark::title).orElse(""),
                    ratio);
        }
        Answers.requireEqualLists(
                "gin from bits and from cards",
                ours.get(0).answers(),
                ours.get(1).answers());
    }

    @Override
    public void compare(Comparison comparison) throws IOException {
        comparison.compareJobs("", ROWS.stream().map(row -> List.of(row.job)).toList());
    }
}
