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
import java.util.Map;
import java.util.Objects;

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

    private static Benchmark game(String preset, int threads) {
        String title = "`" + preset + "`" + (threads == 1 ? "" : " on two threads");
        return Benchmark.of(title, ArenaJobs.class, preset, Integer.toString(threads));
    }

    /** Each preset has its own JVM, as it has when a user runs an arena. */
    private static List<List<Benchmark>> games() {
        return PRESETS.stream()
                .map(preset -> List.of(game(preset, 1), game(preset, 2)))
                .toList();
    }

    @Override
    public void print(int rounds) throws IOException {
        Markdown.header("`simple` against `simple`", "a game", "an action", "on two threads, times as fast");
        Map<Benchmark, Timings> games = Timings.measure(rounds, games());
        for (String preset : PRESETS) {
            Timings one = Objects.requireNonNull(games.get(game(preset, 1)));
            Timings two = Objects.requireNonNull(games.get(game(preset, 2)));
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
        comparison.compareJobs("a game of ", games());
        comparison.compareJobs("a decision of ", DECISIONS);
    }
}
