package dev.bestmove.bench.parts;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.bench.jobs.LevelJobs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/**
 * Designs a pack for the example curve from each 9 x 9 example level, and checks every new level on games that the
 * design did not see. The baseline is the template itself, with only its move limit tuned to each rate.
 */
public final class DesignPart {
    private static final int CHECK_GAMES = 20_000;
    private static final int CHECK_SEED = 2027;
    private static final int EXPERT_GAMES = 20;
    private static final int SIDE = 9;
    private static final ObjectMapper JSON = new ObjectMapper();

    private DesignPart() {}

    public static void print() throws IOException {
        List<Double> curve = Files.readAllLines(Path.of("examples/curve.csv")).stream()
                .skip(1)
                .map(line -> Double.parseDouble(line.replaceAll(".*,|%", "")) / 100)
                .toList();
        Markdown.header(
                "template",
                curve.size() + " levels take",
                "mean miss",
                "worst miss",
                "`expert` wins",
                "`random` wins",
                "near misses",
                "tuned: mean miss",
                "tuned: worst miss",
                "tuned: near misses");
        for (ObjectNode template : LevelJobs.levels()) {
            JsonNode board = LevelJobs.ask(LevelJobs.request("match3.survey", template, "random", 1, 1))
                    .path("board");
            if (board.size() == SIDE && board.path(0).size() == SIDE) {
                printRow(template, curve);
            }
        }
    }

    private static void printRow(JsonNode template, List<Double> curve) throws IOException {
        List<JsonNode> designed = new ArrayList<>();
        long start = System.nanoTime();
        for (double rate : curve) {
            ObjectNode request = request("match3.design", template, rate, designed.size());
            request.putArray("unlike").addAll(designed);
            designed.add(LevelJobs.ask(request).path("level"));
        }
        long nanos = System.nanoTime() - start;
        List<JsonNode> tuned = new ArrayList<>();
        for (double rate : curve) {
            tuned.add(LevelJobs.ask(request("match3.retune", template, rate, tuned.size()))
                    .path("level"));
        }
        Check ours = Check.of(designed, curve);
        Check baseline = Check.of(tuned, curve);
        Markdown.row(
                template.path("name").asText(),
                Markdown.time((double) nanos),
                Markdown.number(ours.misses.getAverage(), 1),
                Markdown.number(ours.misses.getMax(), 1),
                Markdown.percent(meanWinRate(designed, "expert", EXPERT_GAMES)),
                Markdown.percent(meanWinRate(designed, "random", 1000)),
                Markdown.percent(ours.nearShare),
                Markdown.number(baseline.misses.getAverage(), 1),
                Markdown.number(baseline.misses.getMax(), 1),
                Markdown.percent(baseline.nearShare));
    }

    /**
     * How a pack plays on unseen games.
     *
     * @param misses the distance of each level's win rate from its target, in percentage points
     * @param nearShare the share of all the lost games that were near misses
     */
    private record Check(DoubleSummaryStatistics misses, double nearShare) {
        static Check of(List<JsonNode> levels, List<Double> curve) throws IOException {
            DoubleSummaryStatistics misses = new DoubleSummaryStatistics();
            double near = 0;
            double lost = 0;
            for (int i = 0; i < levels.size(); i++) {
                JsonNode survey = LevelJobs.ask(
                        LevelJobs.request("match3.survey", levels.get(i), "greedy", CHECK_GAMES, CHECK_SEED + i));
                misses.accept(100 * Math.abs(survey.at("/figures/winRate").asDouble() - curve.get(i)));
                near += survey.path("nearMisses").asDouble();
                lost += CHECK_GAMES - survey.at("/figures/wins").asDouble();
            }
            return new Check(misses, near / lost);
        }
    }

    private static double meanWinRate(List<JsonNode> levels, String bot, int games) throws IOException {
        double total = 0;
        for (JsonNode level : levels) {
            total += LevelJobs.ask(LevelJobs.request("match3.simulate", level, bot, games, CHECK_SEED))
                    .path("winRate")
                    .asDouble();
        }
        return total / levels.size();
    }

    /** A request with the default bot and number of games. */
    private static ObjectNode request(String op, JsonNode level, double winRate, int seed) {
        return JSON.createObjectNode()
                .put("op", op)
                .put("winRate", winRate)
                .put("seed", seed)
                .set("level", level);
    }
}
