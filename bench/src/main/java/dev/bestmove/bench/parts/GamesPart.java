package dev.bestmove.bench.parts;

import dev.bestmove.bench.harness.Answers;
import dev.bestmove.bench.harness.Benchmark;
import dev.bestmove.bench.harness.Comparison;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.bench.harness.Timings;
import dev.bestmove.bench.jobs.ArenaJobs;
import dev.bestmove.bench.jobs.DecisionJobs;
import java.io.IOException;
import java.util.List;

/** Times whole rummy games in the arena, and single decisions of the stronger bots. */
public final class GamesPart implements TimedPart {
    private static final List<String> PRESETS = List.of("gin", "oklahoma", "rummikub", "okey", "indian");

    private static final List<List<Benchmark>> DECISIONS = List.of(
            List.of(decision("gin-eaai", "patient"), decision("gin-eaai", "expert"), decision("oklahoma", "expert")),
            List.of(decision("rummikub", "patient"), decision("rummikub", "expert")),
            List.of(decision("okey", "expert"), decision("indian", "expert")));

    private static Benchmark decision(String preset, String bot) {
        return Benchmark.of("`" + bot + "` in `" + preset + "`", DecisionJobs.class, preset, bot);
    }

    /** A preset's games on one thread, and then on two. */
    private static List<List<Benchmark>> games(String preset) {
        return List.of(List.of(
                Benchmark.of("`" + preset + "`", ArenaJobs.class, preset, "1"),
                Benchmark.of("`" + preset + "` on two threads", ArenaJobs.class, preset, "2")));
    }

    @Override
    public void print(int rounds) throws IOException {
        Markdown.header("`simple` against `simple`", "a game", "an action", "on two threads, times as fast");
        for (String preset : PRESETS) {
            List<Timings> sides = List.copyOf(Timings.measure(rounds, games(preset)).values());
            Timings one = sides.get(0);
            Timings two = sides.get(1);
            Answers.requireEqualLists(preset + " on one thread and on two", one.answers(), two.answers());
            Markdown.row(
                    "`" + preset + "`",
                    Markdown.time(one.mean()),
                    Markdown.time(one.mean() / ArenaJobs.actionsPerGame(preset)),
                    Markdown.ratio(one.means(), two.means()));
        }
        Markdown.distributions("a bot's decision", Timings.measure(rounds, DECISIONS));
    }

    @Override
    public void compare(Comparison comparison) throws IOException {
        for (String preset : PRESETS) {
            comparison.compareJobs("a game of ", games(preset));
        }
        comparison.compareJobs("a decision of ", DECISIONS);
    }
}
