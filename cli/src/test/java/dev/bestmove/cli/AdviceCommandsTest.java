package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests what {@code rummy choose}, {@code review} and {@code arena} show, and their goals and bots. */
class AdviceCommandsTest {
    private static final String GIN = "choose --rules gin --hand A-3S,7H,7D,7C,9-JC,2H,KD --pile KS,QH,KH,10D,JD,9H";
    private static final String RACK = " --rules rummikub --hand b7,k7,r8,o1,o5 --table r4-7|k9-13|b9-13";
    private static final String WEAK_HAND = " --hand 2S,5S,9S,QS,3H,6H,10H,KH,4D,8D,JD,AC,9C --cut 7C --upcard KC";

    private static Run run(String command) {
        return Run.words("", "rummy " + command);
    }

    private static JsonNode json(String command) throws IOException {
        Run run = run(command + " --json");
        assertThat(run.code()).as(run.err()).isZero();
        return new ObjectMapper().readTree(run.out());
    }

    @ParameterizedTest
    @CsvSource({"win, to win the match", "score, the best score"})
    void chooseShowsEveryPartOfTheReply(String goal, String words) throws IOException {
        String command = GIN + " --totals 0,70 --samples 40 --goal " + goal;
        JsonNode reply = json(command);
        List<String> lines = run(command).out().lines().toList();
        assertThat(reply.get("goal").asText()).isEqualTo(goal);
        assertThat(lines)
                .startsWith(
                        "Best, as far as can be told: discard KD",
                        reply.get("why").asText(),
                        reply.get("obvious").asText(),
                        "The goal is " + words + ".")
                .endsWith(reply.get("note").asText())
                .noneMatch(line -> line.contains("+/-"));
        assertThat(lines.get(4)).matches("choice +wins the match +expected score");
        assertThat(reply.findValues("scoreError")).anyMatch(error -> error.asDouble() >= 1);
        int row = 5;
        for (JsonNode choice : reply.get("choices")) {
            assertThat(lines.get(row++).split(" {2,}", -1))
                    .startsWith(
                            choice.get("action").asText(),
                            Math.round(100 * choice.get("win").asDouble()) + "%",
                            String.format(
                                    Locale.ROOT, "%+.0f", choice.get("score").asDouble()))
                    .hasSize(choice.get("aboutEqual").asBoolean() ? 4 : 3);
        }
    }

    @Test
    void aScoreThatIsKnownToWithinAPointKeepsItsTenths() {
        assertThat(run("choose --rules indian --samples 2 --alternatives 0" + WEAK_HAND)
                        .out())
                .containsPattern("\ndrop +0% +-20\\.0\n");
    }

    @Test
    void theHelpListsOnlyTheGoalsThatACommandTakes() {
        assertThat(List.of("solve", "advise", "choose"))
                .map(command -> run(command + " --help").out().matches("(?s).*What to play for:[^.]*win\\..*"))
                .containsExactly(false, false, true);
    }

    @Test
    void twoDiscardsThatDifferOnlyInTheirSuitAreAboutEqual() {
        assertThat(run("choose --rules gin --hand A-3S,5-7S,9S,KH,KD,2C,8C --pile KS,KC --samples 40")
                        .out())
                .containsPattern("\ndiscard K[HD] .* about equal\n")
                .doesNotContainPattern("\ndiscard 6S .* about equal\n");
    }

    @Test
    void aRefereedDealSaysWhereItLeavesTheMatch() {
        String game = "game --rules pool101 --actions drop --totals ";
        assertThat(run(game + "0,5").out()).endsWith("\nTotals: 20, 5.\n");
        assertThat(run(game + "90,5").out())
                .endsWith("\nTotals: 110, 5.\nOut of the pool: seat 0.\nThe match is over: seat 1 won.\n");
        assertThat(run("game --rules indian --actions drop").out()).doesNotContain("Totals");
    }

    @Test
    void aPlayIsShownAsSolveShowsIt() {
        String solved = run("solve" + RACK).out();
        String chosen = run("choose" + RACK + " --goal cards --samples 2").out();
        assertThat(chosen)
                .startsWith("Best: lay b7 k7\n")
                .contains(solved.substring(solved.indexOf('\n')))
                .doesNotContain("play r");
    }

    @Test
    void theOtherPlaysGetTheirStepsOnRequest() {
        String command = "choose --rules rummikub --hand r3,r8,o1 --table r4-7|k9-13|b9-13 --goal cards --samples 2";
        assertThat(run(command).out()).contains("add --alternatives").doesNotContain("To lay");
        assertThat(run(command + " --alternatives").out())
                .contains("To lay r8:\n  1. add r8 to r4 r5 r6 r7\n", "  r4 r5 r6 r7 [r8]\n", "To lay r3:");
        assertThat(run(command + " --alternatives 0").out()).doesNotContain("To lay", "\ndraw");
    }

    /** Whatever the expert does for each goal, the terminal must pass on the line about the other one. */
    @Test
    void theLineOnTheOtherGoalIsShown() throws IOException {
        int shown = 0;
        for (String goal : List.of("cards", "win")) {
            for (String sizes : List.of("11,9", "11,1")) {
                String command = "choose --rules rummikub --hand r1,r2,r8,b7,k7,J,o10-13,k2 --table r3-7|k8-13|b9-13"
                        + " --opened 0,1 --samples 30 --goal " + goal + " --sizes " + sizes;
                JsonNode other = json(command).get("otherGoal");
                if (other != null) {
                    assertThat(run(command).out().lines()).contains(other.asText());
                    shown++;
                }
            }
        }
        assertThat(shown).isPositive();
    }

    @Test
    void aPoolPlayerOnNinetyIsNotToldToDrop() {
        assertThat(run("choose --rules indian --samples 2" + WEAK_HAND).out()).contains("told: drop\n");
        assertThat(run("choose --rules pool101 --samples 2 --totals 90,0" + WEAK_HAND)
                        .out())
                .doesNotContain("told: drop")
                .contains("You are on 90, so a drop would put you out.", "wins the match");
    }

    /** With one opponent left, a misdeclaration by the other adds 80 to the winnings, and a first drop only 20. */
    @Test
    void aSeatThatMisdeclaredPaysMoreThanOneThatDropped() throws IOException {
        String command =
                "choose --rules indian --players 3 --samples 2 --cut 7C --pile KC --hand A-4S,2-4H,5-7D,9-JC,KD";
        double dropped = json(command + " --dropped 1").at("/choices/0/score").asDouble();
        double wrong = json(command + " --misdeclared 1").at("/choices/0/score").asDouble();
        assertThat(wrong).isGreaterThan(dropped + 30);
    }

    @Test
    void theDealsNumberSaysHowMuchALeadIsWorth() throws IOException {
        String command = "choose --rules indian --deals 9 --totals 100,-100 --samples 20" + WEAK_HAND;
        assertThat(json(command + " --deal 9").at("/choices/0/win").asDouble())
                .isGreaterThan(json(command + " --deal 1").at("/choices/0/win").asDouble() + 0.05);
    }

    @Test
    void aReviewShowsTheBetterPlayForItsGoal() {
        String record = "{\"rules\":\"rummikub\",\"seed\":5,\"actions\":[\"draw\"]NAMES}";
        String command = "rummy review - --samples 2";
        String review = Run.words(record.replace("NAMES", ""), command + " --goal cards")
                .out();
        assertThat(review)
                .contains(
                        "1 decision, of which 1 seems to be a mistake.\nThe goal is to lay the most tiles.",
                        "Action 1 laid 6 tiles fewer than it could",
                        "  chosen: draw\n  better: lay r10 b4 b10 k4 o4 o10\n    1. lay b4 k4 o4\n",
                        "    [r10] [b10] [o10]\n")
                .doesNotContain("+/-");
        assertThat(Run.words(record.replace("NAMES", ""), command).out()).contains("The goal is to win the deal.");
        assertThat(Run.words(record.replace("NAMES", ",\"names\":[\"You\",\"Hard\"]"), command)
                        .out())
                .contains("The goal is to lay the most tiles.");
    }

    @Test
    void anArenaTakesSkillsAGoalAndANumberOfDeals() throws IOException {
        assertThat(json("arena --rules gin --deals 1 --games 2 --bots casual:0.3,casual --skill 0.9")
                        .get("bots"))
                .hasToString("[\"casual:0.3\",\"casual:0.9\"]");
        // An expert that lays the most is the bot simple, so they win the same deals.
        JsonNode alike = json("arena --rules rummikub --games 6 --bots expert,simple --goal cards");
        assertThat(alike.at("/meanScore/0").asDouble()).isZero();
        assertThat(json("arena --rules rummikub --games 6 --bots expert,simple")
                        .at("/meanScore/0")
                        .asDouble())
                .isNotZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            choose --rules gin --hand A-JS --samples 2 --skill 0.3;      0; The choice of casual:0.3
            choose --rules gin --hand A-JS --bot expert --skill 0.3;     2; only for the bot casual
            choose --rules gin --hand A-JS --skill 2;                    2; from 0 to 1
            choose --rules gin --hand A-JS --alternatives -1;            2; alternatives is -1
            choose --rules rummikub --hand J --keep-jokers;              2; give --goal win or --goal score
            play --rules rummikub --keep-jokers;                         2; give --goal win or --goal score
            choose --rules rummikub --hand r1 r2 r3;                     2; put quotes around it: --hand "...".
            solve --rules rummikub --hand r1 --table r1 r2 r3;           2; put quotes around it: --table "...".
            choose --rules rummikub --hand r1-4 --table k1-13|b1-13 --sizes 5,1; 2; seat 0, but the hand has 4 tiles
            play --rules gin --level Easy;                               0; You play against casual at the easy level,
            arena --rules gin --bots simple,expert --skill 0.3;          2; only for the bot casual
            arena --rules gin --bots simple,casual:1.5;                  2; a skill from 0 to 1
            arena --rules gin --bots simple,simple --games 2 --goal win; 0; The goal has no effect
            arena --rules pool101 --bots simple,simple --deals 3;        2; leave --deals out
            review ../examples/gin-deal.json --goal cards;               2; expected win or score
            review ../examples/gin-deal.json --seat 2;                   2; seat is 2
            play --rules gin --level esay;                               2; did you mean "easy"
            play --rules gin --level easy --bot simple;                  2; either --level
            play --rules gin --level hard --skill 0.1;                   2; either --level
            play --rules okey --goal cards;                              2; expected win or score
            play --rules okey --deals 0;                                 2; deals is 0
            """)
    void aGoalOrABotHasItsEffectOrIsRefused(String command, int code, String message) {
        Run run = run(command);
        assertThat(run.out() + run.err()).contains(message);
        assertThat(run.code()).isEqualTo(code);
    }
}
