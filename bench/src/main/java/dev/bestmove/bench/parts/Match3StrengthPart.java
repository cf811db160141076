package dev.bestmove.bench.parts;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.bench.harness.Samples;
import dev.bestmove.bench.jobs.LevelJobs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * Measures how much more often the match-3 {@code expert} wins the example levels than {@code lookahead} does. The
 * games are seeded, so the table is the same on every machine.
 *
 * <p>Each level gets the move limit at which {@code lookahead} wins nearest to 40% of the games of another seed. A
 * level is left out if {@code lookahead} then wins less than 20% or more than 60%.
 */
public final class Match3StrengthPart {
    private static final int GAMES = 1000;

    /** No bot was tuned on this seed's games. */
    private static final int SEED = 2027;

    private static final int MOVE_LIMIT_SEED = 1;

    private Match3StrengthPart() {}

    public static void print() throws IOException {
        Markdown.header("level", "moves", "`lookahead` wins", "`expert` wins", "percentage points more");
        List<Double> gains = new ArrayList<>();
        for (ObjectNode level : LevelJobs.levels()) {
            ObjectNode tune = LevelJobs.request("match3.tune", level, "lookahead", GAMES, MOVE_LIMIT_SEED);
            int moves = LevelJobs.ask(tune.put("winRate", 0.4)).path("moves").asInt();
            level.put("moves", moves);
            double lookahead = winRate(level, "lookahead");
            if (lookahead >= 0.2 && lookahead <= 0.6) {
                double expert = winRate(level, "expert");
                double gain = 100 * (expert - lookahead);
                gains.add(gain);
                Markdown.row(
                        level.path("name").asText(),
                        "" + moves,
                        Markdown.percent(lookahead),
                        Markdown.percent(expert),
                        Markdown.number(gain, 1));
            }
        }
        double mean =
                Samples.mean(gains.stream().mapToDouble(Double::doubleValue).toArray());
        Markdown.row("the mean", "", "", "", Markdown.number(mean, 1));
    }

    private static double winRate(JsonNode level, String bot) throws IOException {
        return LevelJobs.ask(LevelJobs.request("match3.simulate", level, bot, GAMES, SEED))
                .path("winRate")
                .asDouble();
    }
}
