package dev.bestmove.bench.parts;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.bench.harness.Benchmark;
import dev.bestmove.bench.harness.Comparison;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.bench.harness.Samples;
import dev.bestmove.bench.harness.Timings;
import dev.bestmove.bench.jobs.BoardJobs;
import dev.bestmove.bench.jobs.LevelJobs;
import java.io.IOException;
import java.util.List;

/** Times the match-3 bots on the example levels, and random moves on boards of several shapes. */
public final class LevelsPart implements TimedPart {
    /** The slow bots play few games, since one game takes them many milliseconds. */
    private static final List<List<Benchmark>> BOTS =
            List.of(List.of(bot("greedy", 500), bot("lookahead", 4), bot("expert", 4)));

    private static final List<Benchmark> CLASSIC = List.of(
            moves("classic", "9 x 9", "open"),
            moves("classic", "9 x 9, shaped", "shaped"),
            moves("classic", "12 x 12", "large"));

    private static final List<Benchmark> MODERN = List.of(
            moves("modern", "9 x 9", "open"),
            moves("modern", "9 x 9, shaped", "shaped"),
            moves("modern", "12 x 12", "large"),
            moves("modern", "9 x 9 with blockers", "blockers"),
            moves("modern", "12 x 12 with blockers", "largeBlockers"));

    private static Benchmark bot(String name, int games) {
        return Benchmark.of("`" + name + "`", LevelJobs.class, name, Integer.toString(games));
    }

    private static Benchmark moves(String preset, String title, String board) {
        return Benchmark.of("`" + preset + "`, " + title, BoardJobs.class, preset, board);
    }

    @Override
    public void print(int rounds) throws IOException {
        List<Timings> bots = List.copyOf(Timings.measure(rounds, BOTS).values());
        Markdown.header(
                "a game of a level", "`greedy`", "`lookahead`", "`expert`", "`expert`, times as long as `lookahead`");
        List<ObjectNode> levels = LevelJobs.levels();
        for (int i = 0; i < levels.size(); i++) {
            int level = i;
            printGames(
                    levels.get(level).path("name").asText(),
                    bots.stream().map(bot -> bot.means(level)).toList());
        }
        printGames("the mean", bots.stream().map(Timings::means).toList());
        Markdown.distributions("a random move", Timings.measure(rounds, List.of(CLASSIC, MODERN)));
    }

    /** Prints a row from each bot's time in each round. */
    private static void printGames(String title, List<double[]> byBot) {
        Markdown.row(
                title,
                Markdown.time(Samples.mean(byBot.get(0))),
                Markdown.time(Samples.mean(byBot.get(1))),
                Markdown.time(Samples.mean(byBot.get(2))),
                Markdown.ratio(byBot.get(2), byBot.get(1)));
    }

    @Override
    public void compare(Comparison comparison) throws IOException {
        comparison.compareJobs("a game of a level, by ", BOTS);
        comparison.compareJobs("a random move: ", List.of(CLASSIC, MODERN));
    }
}
