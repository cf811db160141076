package dev.bestmove.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.api.json.Reply;
import dev.bestmove.api.operation.Allowance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Match-3 levels: the speed of games and of moves, and the strength of the expert. */
record LevelRace(Build revision, int rounds) {
    private static final int GAMES = 1000;
    /** No tuning has used it. */
    private static final int SEED = 2027;

    private static final ObjectMapper JSON = new ObjectMapper();

    void print() throws IOException {
        printGreedy();
        printMoves();
        printStrength();
    }

    private void printGreedy() throws IOException {
        Figures.header("`simulate` with `greedy`", "a game", "times as fast as " + revision.name());
        List<Race.Times> sides = Race.against(revision, rounds, "greedy");
        for (int i = 0; i < sides.get(0).answers().size(); i++) {
            Figures.row(
                    level(LevelJobs.files().get(i)).path("name").asText(),
                    Figures.time(sides.get(0).of(i)),
                    Figures.ratio(sides.get(1).of(i), sides.get(0).of(i)));
        }
        Figures.row(
                "the five, in equal numbers",
                Figures.time(Figures.mean(sides.get(0).means())),
                Figures.ratio(sides.get(1).means(), sides.get(0).means()));
    }

    private void printMoves() {
        Figures.header(
                "a random move",
                "`classic`",
                "times as fast as " + revision.name(),
                "`modern`",
                "with blockers",
                "in `classic` moves");
        moves("9 x 9", "open", "blockers");
        moves("9 x 9, shaped", "shaped", "shaped");
        moves("12 x 12", "large", "largeBlockers");
    }

    private void moves(String title, String board, String blocked) {
        String classic = "moves:classic:" + board;
        List<Race.Times> sides = Race.unchecked(
                rounds,
                List.of(
                        new Race.Side(Build.WORKING, classic),
                        new Race.Side(revision, classic),
                        new Race.Side(Build.WORKING, "moves:modern:" + board),
                        new Race.Side(Build.WORKING, "moves:modern:" + blocked)));
        Figures.agree(classic, sides.get(0).answers(), sides.get(1).answers());
        List<double[]> means = sides.stream().map(Race.Times::means).toList();
        Figures.row(
                title,
                Figures.time(Figures.mean(means.get(0))),
                Figures.ratio(means.get(1), means.get(0)),
                Figures.time(Figures.mean(means.get(2))),
                Figures.time(Figures.mean(means.get(3))),
                Figures.ratio(means.get(3), means.get(0)));
    }

    private static JsonNode level(Path file) throws IOException {
        return JSON.readTree(file.toFile());
    }

    /** Each level is played at the move limit at which lookahead wins nearest to 40% of some other games. */
    private static void printStrength() throws IOException {
        Figures.header(
                "level",
                "moves",
                "`lookahead` wins",
                "`expert` wins",
                "points more",
                "its games take, in `lookahead`'s");
        List<Double> gains = new ArrayList<>();
        for (Path file : LevelJobs.files()) {
            ObjectNode level = (ObjectNode) level(file);
            int moves = ask(
                            "match3.tune",
                            request(level, "lookahead").put("seed", 1).put("winRate", 0.4))
                    .path("moves")
                    .asInt();
            level.put("moves", moves);
            long start = System.nanoTime();
            double lookahead = ask("match3.simulate", request(level, "lookahead"))
                    .path("winRate")
                    .asDouble();
            long middle = System.nanoTime();
            double expert = ask("match3.simulate", request(level, "expert"))
                    .path("winRate")
                    .asDouble();
            String cost = Figures.ratio((double) (System.nanoTime() - middle), (double) (middle - start));
            if (lookahead >= 0.2 && lookahead <= 0.6) {
                gains.add(expert - lookahead);
                Figures.row(
                        level.path("name").asText(),
                        "" + moves,
                        points(lookahead) + "%",
                        points(expert) + "%",
                        points(expert - lookahead),
                        cost);
            }
        }
        Figures.row(
                "the mean",
                "",
                "",
                "",
                points(gains.stream().mapToDouble(gain -> gain).average().orElseThrow()),
                "");
    }

    private static String points(double share) {
        return String.format(Locale.ROOT, "%.1f", 100 * share);
    }

    private static ObjectNode request(JsonNode level, String bot) {
        return JSON.createObjectNode()
                .put("bot", bot)
                .put("games", GAMES)
                .put("seed", SEED)
                .set("level", level);
    }

    private static JsonNode ask(String op, ObjectNode request) throws IOException {
        Reply reply = Reply.to(op, request.toString().getBytes(UTF_8), Allowance.UNLIMITED);
        Figures.agree(op, "", reply.errorKind());
        return JSON.readTree(reply.json());
    }
}
