package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks that files which users stored with an earlier release still open, and still mean what they meant then.
 *
 * <p>The files in src/test/resources/stored were written by release 1.0.0 (commit 98789f4) or 1.1.0 (5ab7b62), or typed
 * in the format of one of them. Every expected value is the answer that one of those releases gave. So never edit a
 * file or a value to make a test pass: a new format needs a migration. {@code SavedWorkTest}, in the module web, covers
 * links and the page's saved work.
 */
class StoredFilesTest {
    private static final Path STORED = Path.of("src/test/resources/stored");
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The action of {@code match3.games} that leaves a game as it is. */
    private static final int NO_MOVE = -2;

    @TempDir
    Path folder;

    private static JsonNode reply(Run run) throws IOException {
        assertThat(run.code()).as(run.out() + run.err()).isZero();
        return JSON.readTree(run.out());
    }

    /** Runs a command with {@code --json}. The file goes between the command and its flags. */
    private static JsonNode run(String command, Path file, String flags) throws IOException {
        List<Object> words = new ArrayList<>(List.of(command.split(" ")));
        words.add(file);
        words.addAll(List.of((flags + " --json").split(" ")));
        return reply(Run.of("", words.toArray()));
    }

    private static JsonNode ask(String op, ObjectNode fields) throws IOException {
        return reply(Run.of(fields.deepCopy().put("op", op).toString(), "batch"));
    }

    private static String spaced(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            skale-1.0.0    | 5 |  9 | --hand J,J,6K,11K,1H,3H,4H,7H,13H,1P,4P,7P,10P,13P
            skale-1.1.0    | 5 |  9 | --hand J,J,6K,11K,1H,3H,4H,7H,13H,1P,4P,7P,10P,13P
            rummikub-1.0.0 | 3 | 99 | --hand r10,b6,b10,b12,b13,k3,k9,k11,o1,o4,o5,o6,o11,o13
            rummikub-1.0.0 | 3 |  1 | --hand b7,k7,o1,J --table r4-7
            gin-1.0.0      | 0 | 56 | --hand AH,2H,8H,10H,QH,8D,AC,3C,6C,7C
            gin-1.0.0      | 9 |  2 | --hand A-3S,7H,7D,7C,9-JC,2H,KD
            okey-1.0.0     | 0 | 14 | --hand r10,b4,b6,b10,b12,b13,k3,k9,k11,k13,o1,o4,o5,o11 --indicator o6
            okey-1.0.0     | 14 | 0 | --hand r1,r1,r4,r4,b7,b7,k9,k9,o11,o11,k2,k2,o5,b3 --indicator b2
            indian-1.0.0   | 0 | 80 | --hand 10S,6H,10H,QH,KH,3D,9D,JD,KD,AC,4C,5C,JC --wild 6
            indian-1.0.0   | 9 | 23 | --hand 4-6H,9S,10S,7C,KD,KC,KS,2D,3D,QH,8C --wild 7
            six-players    | 3 |  1 | --hand J,J,J,r1 --not-opened --goal points
            """)
    void aRulesFileGivesTheSamePlay(String name, int laid, int penalty, String position) throws IOException {
        JsonNode play = run("rummy solve --rules", STORED.resolve("rules/" + name + ".json"), position);
        assertThat(play.get("laid").asInt()).isEqualTo(laid);
        assertThat(play.get("penalty").asInt()).isEqualTo(penalty);
    }

    private JsonNode solveWithChange(String preset, String field, String position) throws IOException {
        String rules = "{\"format\": 1, \"preset\": \"" + preset + "\", " + field + "}";
        return run("rummy solve --rules", Files.writeString(folder.resolve("rules.json"), rules), position);
    }

    /**
     * In each row, the unchanged preset gives another answer or refuses the position. The records with house rules
     * cover the fields that score a whole deal.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rummikub | "notation": "cards"        |  3 | 13 | --hand AS,2S,3S,KD
            rummikub | "suits": 5                 |  5 |  1 | --hand r7,b7,k7,o7,g7,r1
            rummikub | "ranks": 15                |  3 |  1 | --hand r13,r14,r15,b1
            rummikub | "copies": 3                |  3 | 14 | --hand r7,r7,r7,b7,k7
            rummikub | "jokers": 3                |  4 |  1 | --hand J,J,J,r1,b5
            rummikub | "shortestRun": 4           |  4 |  6 | --hand r1-3,b5-8
            rummikub | "smallestSet": 4           |  3 | 21 | --hand r7,b7,k7,b1-3
            rummikub | "largestSet": 5            |  5 |  0 | --hand r7,b7,k7,o7,J
            rummikub | "aceHigh": true            |  3 |  5 | --hand r12,r13,r1,b5
            rummikub | "wilds": "indicator"       |  3 |  9 | --hand r1,r2,b6,k9 --indicator b5
            gin      | "wilds": "rank"            |  3 | 36 | --hand AS,2S,7D,KD,4H,6H,9C,JC,QH,3D --wild 7
            skale    | "standIns": "any"          | 14 |  0 | --hand 1-13K,J
            okey     | "handSize": 4              |  3 |  1 | --hand r1-3,b9,k12 --indicator b5
            gin      | "meldAll": false           | 10 |  0 | --hand A-JS
            rummikub | "tableUse": "extended"     |  1 | 14 | --hand b7,k7,r3 --table r4-7
            rummikub | "tableJokers": "locked"    |  0 | 16 | --hand b8,k8 --table J=r4,r5-8
            rummikub | "opening": 6               |  3 |  9 | --hand r1-3,b9 --not-opened
            rummikub | "openingUsesTable": true   |  4 |  0 | --hand r10-12,b4 --table b1-3 --not-opened
            indian   | "pureRuns": 2              |  0 | 80 | --hand 2-4H,9S,10S,7C,KD,KS,KC,2D,5C,8D,QH --wild 7
            indian   | "furtherRun": false        |  6 | 46 | --hand 2-4H,KD,KS,KC,9D,2S,5S,6C,10C,QH,4D --wild 7
            okey     | "pairs": false             |  0 | 14 | --hand r1,r1,r4,r4,b7,b7,k9,k9,o11,o11,k2,k2,o5,o5 --indicator b2
            gin      | "costs": [15, 2, 3, 5]     |  0 | 55 | --hand AS,3H,KD,2C,5S,7H,9D,JC,4D,QH
            rummikub | "wildCost": 50             |  0 | 51 | --hand J,r1
            indian   | "cap": 25                  |  3 | 25 | --hand 2-4H,KD,KS,KC,9D,2S,5S,6C,10C,QH,4D --wild 7
            rummikub | "goal": "points"           |  3 |  7 | --hand r1,r2,r4,J,b13,k13
            """)
    void eachFieldOfARulesFileHasItsEffect(String preset, String field, int laid, int penalty, String position)
            throws IOException {
        JsonNode play = solveWithChange(preset, field, position);
        assertThat(play.get("laid").asInt()).isEqualTo(laid);
        assertThat(play.get("penalty").asInt()).isEqualTo(penalty);
    }

    @ParameterizedTest
    @CsvSource({"5, false", "6, true"})
    void aRulesFileSetsTheKnockLimit(int limit, boolean mayKnock) throws IOException {
        JsonNode play = solveWithChange("gin", "\"knock\": " + limit, "--hand A-3S,7H,7D,7C,9-JC,6H");
        assertThat(play.get("knock").asBoolean()).isEqualTo(mayKnock);
    }

    @Test
    void aRulesFileSetsTheHandLimit() throws IOException {
        Path rules = Files.writeString(
                folder.resolve("rules.json"), "{\"format\": 1, \"preset\": \"skale\", \"handLimit\": 4}");
        assertThat(run("rummy solve --rules", rules, "--hand 1-4K").get("laid").asInt())
                .isEqualTo(4);
        assertThat(Run.of("", "rummy", "solve", "--rules", rules, "--hand", "1-5K")
                        .code())
                .isEqualTo(2);
    }

    /** Reads one deal from a file of records. Deals are numbered from 1. */
    private static ObjectNode record(String file, int deal) throws IOException {
        return (ObjectNode) JSON.readTree(
                Files.readAllLines(STORED.resolve("records/" + file + ".jsonl")).get(deal - 1));
    }

    /** A file that {@code rummy rules} printed has every field, so the preset that it names makes no difference. */
    @ParameterizedTest
    @CsvSource({"gin, 2, 0 28", "gin-eaai, 1, 0 27", "rummikub, 1, -10 -38 48", "okey, 2, 0 -8", "indian, 2, 29 -20 -9"
    })
    void aPrintedRulesFileDefinesItsWholeGame(String game, int deal, String scores) throws IOException {
        ObjectNode rules = (ObjectNode)
                JSON.readTree(STORED.resolve("rules/" + game + "-1.1.0.json").toFile());
        for (String preset : List.of("skale", "rummikub", "gin", "gin-eaai", "okey", "indian")) {
            JsonNode end = ask("rummy.game", record(game, deal).set("rules", rules.put("preset", preset)));
            assertThat(spaced(end.get("scores"))).as(preset).isEqualTo(scores);
        }
    }

    /** Release 1.0.0 had no whole deals, so its files take the bonuses and the drops from their preset. */
    @ParameterizedTest
    @CsvSource({"gin, 4, 91 0", "rummikub, 1, -10 -38 48", "okey, 2, 0 -8", "indian, 2, 29 -20 -9"})
    void aRulesFileOfReleaseOnePlaysAWholeDeal(String game, int deal, String scores) throws IOException {
        JsonNode rules =
                JSON.readTree(STORED.resolve("rules/" + game + "-1.0.0.json").toFile());
        assertThat(spaced(ask("rummy.game", record(game, deal).set("rules", rules))
                        .get("scores")))
                .isEqualTo(scores);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gin            | 1 | knock    | 0 61
            gin            | 2 | undercut | 0 28
            gin            | 3 | gin      | 0 66
            gin            | 4 | big-gin  | 91 0
            gin            | 5 | knock    | 46 0
            gin            | 6 | stock    | 0 0
            gin-eaai       | 1 | undercut | 0 27
            gin-eaai       | 2 | gin      | 0 66
            gin-house      | 1 | knock    | 29 0
            gin-house      | 2 | undercut | 0 11
            gin-house      | 3 | gin      | 0 56
            gin-house      | 4 | big-gin  | 58 0
            gin-no-knock   | 1 | out      | -2 2
            rummikub       | 1 | out      | -10 -38 48
            rummikub       | 2 | blocked  | -29 84 -51 -4
            rummikub-house | 1 | out      | -42 -6 -123 190 -19
            okey           | 1 | out      | 0 -2 -2 -2
            okey           | 2 | out      | 0 -8
            indian         | 1 | out      | 144 -71 -73
            indian         | 2 | out      | 29 -20 -9
            indian         | 3 | drops    | 40 -20 -20
            indian         | 4 | out      | -40 -67 -11 -42 -38 198
            indian-house   | 1 | out      | 60 -60
            indian-house   | 2 | drops    | -35 -15 50
            """)
    void aRecordReplaysToTheSameEndingAndScores(String file, int deal, String ending, String scores)
            throws IOException {
        JsonNode end = ask("rummy.game", record(file, deal));
        assertThat(end.path("ending").asText()).isEqualTo(ending);
        assertThat(spaced(end.get("scores"))).isEqualTo(scores);
    }

    /** A row with no next seed and no first seat is a deal that ends its match. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gin       | 1 | 26 119 | ''               | ''
            gin       | 2 | 0 28   | 1904343922280029 | 1
            gin       | 6 | 0 0    | 6441241661489717 | 0
            gin-house | 1 | 77 45  | 4925800284888882 | 0
            gin-house | 3 | 12 184 | ''               | ''
            """)
    void aRecordContinuesItsMatch(String file, int deal, String totals, String nextSeed, String nextFirst)
            throws IOException {
        JsonNode end = ask("rummy.play", record(file, deal)).get("end");
        assertThat(spaced(end.get("totals"))).isEqualTo(totals);
        assertThat(end.at("/next/seed").asText()).isEqualTo(nextSeed);
        assertThat(end.at("/next/first").asText()).isEqualTo(nextFirst);
    }

    @Test
    void aRecordKeepsTheScoreThatWinsItsMatch() throws IOException {
        ObjectNode record = record("gin-house", 1);
        record.putArray("totals").add(120).add(45);
        assertThat(ask("rummy.play", record).get("end").has("next"))
                .as("at 149")
                .isTrue();
        record.putArray("totals").add(121).add(45);
        assertThat(ask("rummy.play", record).get("end").has("next"))
                .as("at 150")
                .isFalse();
    }

    /** Release 1.1.0 ended the deal at the last discard. The next player may now take that tile, or pass. */
    @Test
    void anOkeyRecordThatEmptiedTheStockEndsWithOneMorePass() throws IOException {
        ObjectNode record = record("okey-empty-stock", 1);
        assertThat(spaced(ask("rummy.game", record).get("legal")).split(" ")).containsOnly("take", "pass");
        record.withArray("actions").add("pass");
        JsonNode end = ask("rummy.game", record);
        assertThat(end.path("ending").asText()).isEqualTo("stock");
        assertThat(spaced(end.get("scores"))).isEqualTo("0 0 0 0");
    }

    @Test
    void aDealFromAFileOfRecordsCanBeReviewed() throws IOException {
        JsonNode review = run("rummy review", STORED.resolve("records/gin.jsonl"), "--deal 4 --samples 2");
        assertThat(review.get("decisions")
                        .valueStream()
                        .map(each -> each.get("action").asText()))
                .containsExactly("take", "knock");
        assertThat(review.at("/decisions/0/hand").asText()).isEqualTo("AS 2S 3S 7H 7D 7C 9C 10C JC QC");
    }

    @Test
    void aMatch3RulesFileGivesTheSameMoves() throws IOException {
        JsonNode moves = run(
                        "match3 moves --rules", STORED.resolve("rules/match3.json"), "--board 1123/2214/3451 --seed 3")
                .get("moves");
        assertThat(moves).hasSize(1);
        assertThat(spaced(moves.at("/0/from")) + " to " + spaced(moves.at("/0/to")))
                .isEqualTo("1 3 to 2 3");
        assertThat(moves.at("/0/score").asInt()).isEqualTo(6);
    }

    /** The greedy bot plays 20 seeded games. {@code moves} is the sum of the moves in the games that it wins. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1-first-steps  | 15 | 20 | 193 | ''      | score 130
            2-harvest      | 18 | 12 | 189 | ''      | 38 of colour 3, 38 of colour 4
            3-jelly-pond   | 11 | 11 |  95 | ''      | all jelly
            4-warehouse    | 24 |  7 | 126 | ''      | all crates
            5-hourglass    | 12 |  2 |  23 | ''      | score 150, all jelly, all crates
            typed-level    | 14 | 20 |  70 | ''      | score 40, 10 of colour 1, all jelly, all crates
            fireworks      | 20 |  6 | 115 | 0 3 0 3 | all crates, all locks, 10 specials
            overgrown-gate | 17 |  8 | 108 | 0 1 2 5 | all items, 6 moss
            two-rooms      | 17 |  6 |  59 | 0 2 4 0 | all items
            """)
    void aLevelFilePlaysTheSameGames(String name, int moveLimit, int wins, int moves, String winsByStars, String goals)
            throws IOException {
        JsonNode figures = run("match3 simulate", STORED.resolve("levels/" + name + ".json"), "--games 20 --seed 5");
        JsonNode winsByMoves = figures.get("winsByMoves");
        assertThat(figures.get("wins").asInt()).isEqualTo(wins);
        assertThat(winsByMoves).hasSize(moveLimit + 1);
        assertThat(IntStream.rangeClosed(0, moveLimit)
                        .map(used -> used * winsByMoves.get(used).asInt())
                        .sum())
                .isEqualTo(moves);
        assertThat(spaced(figures.path("winsByStars"))).isEqualTo(winsByStars);
        assertThat(figures.get("undone").findValuesAsText("goal")).containsExactly(goals.split(", "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chessboard   | --count                |   520 |  65
            ring         | --count                |     1 |   1
            skylines     | --count                |    16 |   4
            typed-puzzle | --count                |     8 |   1
            beads        | --count                |     3 |   3
            katamino     | --count                |  2164 | 541
            soma         | --count                | 11520 | 240
            calendar     | --count --leave Dec,25 |    92 |  92
            """)
    void aPuzzleFileHasTheSameTilings(String name, String flags, int tilings, int distinct) throws IOException {
        JsonNode count = run("pieces pack", STORED.resolve("puzzles/" + name + ".json"), flags);
        assertThat(count.get("tilings").asInt()).isEqualTo(tilings);
        assertThat(count.get("distinct").asInt()).isEqualTo(distinct);
    }

    /**
     * Opens a saved match-3 state, and plays each of its games to the end. The file {@code NAME.expected} describes the
     * games at both points. The end depends on all that a board does not show: the rules, the portals, the spawners,
     * and the state of the random numbers.
     */
    @ParameterizedTest
    @CsvSource({
        "classic, 1",
        "no-refill, 1",
        "shuffles, 1",
        "jelly-and-crates, 1",
        "portals, 1",
        "squares, 1",
        "moss-and-items, 1",
        "every-mechanic, 1",
        "three-games, 3"
    })
    void aSavedMatch3GameOpensAndPlaysOnAsItDid(String name, int count) throws IOException {
        String state = Files.readString(STORED.resolve("states/" + name + ".txt"));
        JsonNode games = play(state.strip(), Collections.nCopies(count, NO_MOVE));
        String opened = describe(games);
        while (spaced(games.get("over")).contains("false")) {
            games = play(games.get("state").asText(), lastLegalActions(games));
        }
        assertThat(STORED.resolve("states/" + name + ".expected"))
                .hasContent(opened + "\nAt the end:\n" + describe(games));
    }

    private static JsonNode play(String state, List<Integer> actions) throws IOException {
        ObjectNode request = JSON.createObjectNode().put("state", state).put("draw", true);
        ArrayNode list = request.putArray("actions");
        actions.forEach(list::add);
        return ask("match3.games", request);
    }

    private static List<Integer> lastLegalActions(JsonNode games) {
        byte[] masks = Base64.getDecoder().decode(games.get("mask").asText());
        int size = masks.length / games.get("over").size();
        List<Integer> actions = new ArrayList<>();
        for (int game = 0; game < games.get("over").size(); game++) {
            BitSet legal = BitSet.valueOf(Arrays.copyOfRange(masks, game * size, (game + 1) * size));
            actions.add(games.get("over").get(game).asBoolean() ? NO_MOVE : legal.length() - 1);
        }
        return actions;
    }

    private static String describe(JsonNode games) {
        List<String> lines = new ArrayList<>();
        for (int game = 0; game < games.get("over").size(); game++) {
            lines.add(games.get("boards").get(game).asText());
            String jelly = games.get("jelly").get(game).asText();
            if (jelly.chars().anyMatch(Character::isDigit)) {
                lines.add("jelly\n" + jelly);
            }
            for (int goal = 0; goal < games.get("goals").size(); goal++) {
                lines.add(games.get("goals").get(goal).asText() + ": "
                        + games.get("left").get(game).get(goal) + " to go");
            }
            lines.add(String.format(
                    "score %s, moves left %s, stars %s, won %s",
                    games.get("score").get(game),
                    games.get("movesLeft").get(game),
                    games.get("stars").get(game),
                    games.get("won").get(game)));
        }
        return String.join("\n", lines) + "\n";
    }

    @Test
    void theCommandLineMakesAMoveInASavedGame() throws IOException {
        Path game = Files.copy(STORED.resolve("states/classic.txt"), folder.resolve("game.txt"));
        JsonNode after = run("match3 step", game, "--from 7,5 --to 8,5");
        assertThat(after.get("score").asInt()).isEqualTo(58);
        assertThat(after.get("movesLeft").asInt()).isEqualTo(13);
        assertThat(after.get("goals").findValuesAsText("left")).containsExactly("22", "29");
    }
}
