package dev.bestmove.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests playing whole rummy games through the commands and the protocol. */
class GamesTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    private static JsonNode ask(String request) throws IOException {
        return JSON.readTree(Run.of(request.replace('\'', '"'), "batch").out());
    }

    /** As a program in another language would: the view goes back as it came. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "'gin-eaai'",
                "'oklahoma'",
                "'rummikub'",
                "'okey'",
                "{'preset':'indian','laterDrop':0,'firstDrop':0}"
            })
    void aDealIsPlayedThroughTheProtocolAlone(String rules) throws IOException {
        ArrayNode actions = JSON.createArrayNode();
        String game = "{'op':'rummy.game','seed':5,'rules':" + rules + ",'actions':";
        JsonNode state = ask(game + actions + "}");
        for (; !state.get("over").asBoolean(); state = ask(game + actions + "}")) {
            JsonNode chosen = ask("{'op':'rummy.choose','samples':2,'bot':'simple','rules':" + rules + ",'view':"
                    + state.get("view") + "}");
            assertThat(chosen.get("action")).as("%s", chosen).isEqualTo(chosen.at("/choices/0/action"));
            assertThat(chosen.get("optimal").asBoolean()).isFalse();
            actions.add(chosen.get("action"));
        }
        assertThat(state.get("scores")).hasSize(2);
        JsonNode review = ask(game.replace("game'", "review','format':1,'seat':1,'samples':2") + actions + "}");
        assertThat(review.get("decisions").size()).isBetween(actions.size() / 2 - 2, actions.size() / 2 + 2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "4H | 4D | true | \"\"",
                "4H | 3D | false | \"\"",
                "AH | AD | false | \"\"",
                "4H | \"\" | \"\" | Knocking needs a first upcard of 4 or more.",
                "AH | \"\" | \"\" | Knocking needs a first upcard of 2 or more.",
                "4S | \"\" | true | That is gin."
            })
    void oklahomaSaysWhetherAHandMayKnockOnlyWhenThatIsKnown(String card, String first, String knock, String verdict)
            throws IOException {
        for (String op : List.of("rummy.solve", "rummy.advise")) {
            JsonNode reply = ask("{'op':'" + op + "','rules':'oklahoma','hand':'A-3S 7H 7D 7C 9-10C JC KD " + card
                    + "','firstUpcard':'" + first + "'}");
            assertThat(reply.path("knock").asText()).isEqualTo(knock);
            assertThat(reply.path("verdict").asText()).isEqualTo(verdict);
            assertThat(reply.get("gin").asBoolean()).isEqualTo(card.equals("4S"));
        }
    }

    @ParameterizedTest
    @CsvSource({"gin, KD, 10", "oklahoma, KD, 10", "gin, 4S, 0"})
    void aPlayerWhoLaysOffIsNotToldAboutKnocking(String rules, String card, int penalty) {
        String hand = "A-3S 7H 7D 7C 9-10C JC " + card;
        assertThat(Run.of("", "rummy", "solve", "--rules", rules, "--hand", hand, "--table", "2-4H | 5S 5D 5C")
                        .out())
                .contains("penalty " + penalty + ". Your opponent has already knocked, with the melds on the table.\n");
    }

    @ParameterizedTest
    @CsvSource({"5D, true", "3D, false"})
    void adviceBeforeADrawSaysWhetherTakingAllowsAKnock(String first, boolean may) {
        String hand = "A-3S 7H 7D 7C 9-10C JC KD";
        String advice = Run.of(
                        "",
                        "rummy",
                        "advise",
                        "--rules",
                        "oklahoma",
                        "--first-upcard",
                        first,
                        "--upcard",
                        "4H",
                        "--hand",
                        hand)
                .out();
        assertThat(advice)
                .doesNotContain("You cannot knock")
                .contains("discard KD: penalty 4" + (may ? ", and you may then knock\n" : "\n"));
    }

    @Test
    void chooseNamesTheFirstUpcardAndAMistakeInItNamesItsFlag() {
        String hand = "A-3S 7H 7D 7C 9-10C JC KD 4H";
        assertThat(Run.of(
                                "",
                                "rummy",
                                "choose",
                                "--rules",
                                "oklahoma",
                                "--first-upcard",
                                "5S",
                                "--pile",
                                "5S QH",
                                "--hand",
                                hand,
                                "--samples",
                                2)
                        .out())
                .contains("First upcard: 5S. A knock needs deadwood of 5 or less. The score is doubled.");
        assertThat(Run.of("", "rummy", "solve", "--rules", "oklahoma", "--first-upcard", "5", "--hand", hand)
                        .err())
                .contains("--first-upcard, line 1");
    }

    @Test
    void withKnockingSwitchedOffNoFirstUpcardIsAskedFor() throws IOException {
        JsonNode reply =
                ask("{'op':'rummy.solve','rules':{'preset':'oklahoma','knock':0},'hand':'A-4S 7H 7D 7C 9-10C JC KD'}");
        assertThat(reply.get("verdict").asText()).isEqualTo("That wins the deal.");
    }

    @Test
    void anOklahomaViewShowsItsLimitAndRefusesAnother() throws IOException {
        String view = ask("{'op':'rummy.game','rules':'oklahoma','deck':'A-10H A-10D 6S'}")
                .get("view")
                .toString();
        assertThat(view).contains("\"knockLimit\":6,\"multiplier\":2");
        assertThat(ask("{'op':'rummy.choose','rules':'oklahoma','view':" + view.replace(":6,", ":7,") + "}")
                        .at("/error/field")
                        .asText())
                .isEqualTo("view.knockLimit");
        assertThat(Run.of("", "rummy", "game", "--rules", "oklahoma", "--deck", "A-10H A-10D 6S")
                        .out())
                .contains("First upcard: 6S. A knock needs deadwood of 6 or less. The score is doubled.");
    }

    @Test
    void aGinViewNeedsOnlyFiveFields() throws IOException {
        JsonNode chosen = ask(
                "{'op':'rummy.choose','rules':'gin','samples':8,'view':{'seat':0,'hand':'AS 2S 3S 7H 7D 9C 10C JC JD QD',"
                        + "'upcard':'7C','log':['0 pass','1 take','1 discard KD'],'totals':[0,12]}}");
        assertThat(chosen.get("action").asText()).isEqualTo("take");
        assertThat(chosen.get("note").asText()).contains("estimates");
        assertThat(ask("{'op':'rummy.choose','rules':'gin','view':{'hand':'AS 2X'}}")
                        .at("/error/field")
                        .asText())
                .isEqualTo("view.hand");
    }

    @ParameterizedTest
    @CsvSource({"2, false", "4, true"})
    void aMeanScoreShowsAnErrorOnlyFromTwoRounds(int games, boolean shown) {
        Run arena = Run.of("", "rummy", "arena", "--rules", "gin", "--bots", "simple,patient", "--games", games);
        assertThat(arena.out()).contains("mean score");
        assertThat(arena.out().contains("+/-")).isEqualTo(shown);
    }

    @Test
    void anArenasRecordsOpenInReview() throws IOException {
        Path records = folder.resolve("games.jsonl");
        Run arena = Run.of(
                "",
                "rummy",
                "arena",
                "--rules",
                "okey",
                "--bots",
                "simple, Patient",
                "--games",
                3,
                "--record",
                records,
                "--json");
        assertThat(JSON.readTree(arena.out()).get("bots")).hasToString("[\"simple\",\"patient\"]");
        assertThat(Files.readAllLines(records)).hasSize(3);
        assertThat(Run.of("", "rummy", "review", records, "--deal", 2, "--samples", 2)
                        .out())
                .startsWith("Seat 0 (patient) made");
        assertThat(Run.of("", "rummy", "review", records).err()).contains("choose one with --deal");
        assertThat(Run.of("", "rummy", "review", records, "--deal", 4).err()).contains("the file has 3 deals");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {'format':2,'rules':'gin'};                   format 2 is unknown
            {'rules':'gin','actions':['pass','draw']};    line 1, column 16: action 2, "draw": the first upcard
            {'rules':'gin','actions':['pass';             this is not valid JSON
            ``;                                           the file has 0 deals
            """)
    void aBadRecordIsRefused(String record, String message) {
        Run run = Run.of(record.replace('\'', '"'), "rummy", "review", "-");
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    /** The example is a record of format 1, which must always open. */
    @Test
    void aRecordOpensAsPeopleKeepIt() throws IOException {
        String record = Files.readString(Path.of("../examples/gin-deal.json"));
        String clean = Run.of(record, "rummy", "review", "-", "--samples", 2).out();
        assertThat(clean).startsWith("Seat 0 (simple) made 15 decisions");
        for (String second : List.of("{}" + record.replace(' ', '\u00A0'), "[{},\r\n" + record + "]")) {
            assertThat(Run.of(second, "rummy", "review", "-", "--samples", 2, "--deal", 2)
                            .out())
                    .isEqualTo(clean);
        }
        assertThat(Run.of(record.replace("knock 7H", "knock 8H"), "rummy", "review", "-")
                        .err())
                .contains("line 6, column 3: action 29");
    }

    private Path script(String body) throws IOException {
        return Files.writeString(folder.resolve("my bot.sh"), body.replace("PIDS", "'" + folder.resolve("pids") + "'"));
    }

    @DisabledOnOs(OS.WINDOWS)
    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            wait                                   # it took more than 500 ms for one action
            read view; exit 3                      # it ended with exit code 3
            while read view; do echo knock; done   # it answered "knock": the first upcard is on offer
            yes | tr -d '\\n'                      # a line of more than 64 KiB
            """)
    void aProgramThatMisbehavesForfeitsAndIsStoppedWithItsChildren(String body, String fault) throws IOException {
        Path bot = script("sleep 100 >/dev/null & echo $! $$ >> PIDS\n" + body);
        Run run = Run.of(
                "",
                "rummy",
                "arena",
                "--rules",
                "gin",
                "--bots",
                "simple,sh '" + bot + "'",
                "--games",
                4,
                "--action-limit",
                0.5);
        assertThat(run.out())
                .contains("forfeited 4 games, first in game 1, ", fault)
                .contains(" none\n")
                .doesNotContain("+/-");
        for (String pid : Files.readString(folder.resolve("pids")).strip().split("\\s+", -1)) {
            // An orphan that nobody has reaped is still listed, with no command.
            assertThat(ProcessHandle.of(Long.parseLong(pid))
                            .flatMap(process -> process.info().command()))
                    .isEmpty();
        }
    }

    @Test
    void aSlipInANameStartsNoProgramAndTheProtocolNeverDoes() throws IOException {
        assertThat(Run.of("", "rummy", "arena", "--rules", "gin", "--bots", "simple,bot.py")
                        .err())
                .contains("give a program as a command");
        assertThat(Run.of("", "rummy", "arena", "--rules", "gin", "--bots", "simple,pateint")
                        .err())
                .contains("did you mean \"patient\"");
        assertThat(Run.of("", "rummy", "arena", "--rules", "gin", "--bots", "simple,./absent")
                        .err())
                .contains("cannot run \"./absent\"");
        assertThat(ask("{'op':'rummy.arena','rules':'gin','bots':['simple','sh bot.sh']}")
                        .at("/error/message")
                        .asText())
                .startsWith("unknown bot");
    }

    @DisabledOnOs(OS.WINDOWS)
    @Test
    @Timeout(60)
    void theArenasTimeLimitEndsTheWaitForAProgram() throws IOException {
        String bots = "simple,sh '" + script("sleep 1000") + "'";
        Run run = Run.of(
                "", "rummy", "arena", "--rules", "gin", "--bots", bots, "--action-limit", 900, "--time-limit", 0.2);
        assertThat(run.out())
                .isEqualTo("The time ran out before the first round of games was over, so there are no figures.\n");
    }

    @Test
    void aReviewThatIsCutShortSaysHowMuchItJudged() throws IOException {
        Run run = Run.of("", "rummy", "review", "../examples/gin-deal.json", "--samples", 2, "--time-limit", "0.0001");
        assertThat(run.out())
                .isEqualTo("Seat 0 (simple) made 15 decisions, but the time ran out before any was judged.\n");
        JsonNode reply = ask("{'op':'rummy.review','rules':'gin','actions':['pass','pass','draw'],'timeLimitMs':0}");
        assertThat(reply.get("made").asInt()).isEqualTo(2);
        assertThat(reply.get("note").asText()).endsWith("The time ran out with 0 of 2 decisions judged.");
    }

    @Test
    void aPersonIsOfferedOkeysLastDiscard() throws IOException {
        Deal deal = Deal.builder(Rules.OKEY, 2).first(1).build();
        while (deal.view().stock() > 0) {
            deal = deal.after("draw");
            deal = deal.after(
                    "discard " + deal.view().drawn().get(deal.view().drawn().size() - 1));
        }
        String record = "{'op':'rummy.play','rules':'okey','first':1,'actions':"
                + JSON.valueToTree(deal.actions().stream().map(Object::toString).toList());
        assertThat(ask(record + "}").at("/view/legal")).hasToString("[\"take\",\"pass\"]");
        assertThat(ask(record.replace("]", ",'pass']") + "}").at("/end/how").asText())
                .isEqualTo("as the stock ran out");
    }

    @Test
    void chooseDoesNotAddToTheTableForOneWhoCannotHaveOpened() throws IOException {
        String choose = "{'op':'rummy.choose','rules':'rummikub','bot':'simple','samples':2,'view':{"
                + "'hand':'r9 r1 r3 b1 b5 b8 b13 k2 k4 k7 k11 o3 o6 o12','table':'r10-12'";
        JsonNode sized = ask(choose + ",'sizes':[14,11]}}");
        assertThat(sized.get("action").asText()).isEqualTo("draw");
        assertThat(sized.get("note").asText()).doesNotContain("opened");
        assertThat(ask(choose + "}}").get("note").asText())
                .contains("You are taken to have opened", "--not-opened", "the field \"opened\"");
        assertThat(ask(choose + ",'sizes':[14,2]}}").at("/error/field").asText())
                .isEqualTo("view.sizes");
    }

    @Test
    void pairsCountDoubleOnlyWhereTheRefereePaysDouble() throws IOException {
        String rules = "'rules':{'preset':'indian','handSize':4,'pairs':true}";
        assertThat(ask("{'op':'rummy.solve'," + rules + ",'wild':'7','hand':'2S 2S 9H 9H KD'}")
                        .get("verdict")
                        .asText())
                .isEqualTo("That wins with 2 pairs.");
        assertThat(ask("{'op':'rummy.game'," + rules
                                + ",'deck':'2S 2S 9H 9H 2C 3D 4H 5S 7S KD','actions':['take','declare KD']}")
                        .get("scores"))
                .hasToString("[14,-14]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            check --rules gin --hand A-4S|5-7H|9-JC;                          0; The hand wins.
            check --rules indian --wild 7 --hand 3C,3D,3H|8H,8S,8D|QS,QD,QH|2S,2D,2H,2C; 1; the hand: it needs 1 pure run
            check --rules gin --hand A-3S|4X;                                 2; --hand
            check --rules gin --hand A-3S --table A-3H;                       2; give either
            solve --rules gin --hand A-10S --keep-jokers;                     2; no wild cards to keep
            solve --rules skale --hand 1H --not-opened;                       2; no opening
            solve --rules rummikub --hand r1 --opened true --not-opened;      2; contradict
            solve --rules rummikub --hand r1 --seen r2;                       2; only to choose a discard
            choose --rules rummikub --hand r1-11 --table k10-12 --sizes 11;   2; one for each seat
            choose --rules gin --hand A-10S --pile 7C --opened 0;             2; no opening
            arena --rules gin --bots simple,simple --action-limit 1;          2; only to programs
            """)
    void aFlagHasItsEffectOrIsRefused(String command, int code, String message) {
        Run run = Run.of("", (Object[]) ("rummy " + command).split(" ", -1));
        assertThat(run.out() + run.err()).contains(message);
        assertThat(run.code()).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            'hand':'A-3S','table':'';       "valid":false
            'hand':'','table':'A-3S';       "valid":true
            'hand':'A-3H','table':'A-3S';   give either
            'wild':'';                      give either
            """)
    void aCheckIsOfAHandOrATable(String fields, String reply) throws IOException {
        assertThat(ask("{'op':'rummy.check','rules':'gin'," + fields + "}").toString())
                .contains(reply);
    }

    @Test
    void theCardsSeenDecideBetweenEqualDiscards() throws IOException {
        String solve = "{'op':'rummy.solve','rules':'gin','hand':'A-4S 2-4H KD KC QH JH','seen':";
        assertThat(ask(solve + "'KH KS'}").get("discard").asText()).isIn("KD", "KC");
        assertThat(ask(solve + "'10H KH'}").get("discard").asText()).isIn("QH", "JH");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            'okey','firstDrop':20;               firstDrop has no effect, because only a game that is scored like Indian
            'gin','laterDrop':20;                laterDrop has no effect
            'indian','ginBonus':20;              ginBonus has no effect, because knock is 0
            'rummikub','undercutBonus':20;       undercutBonus has no effect
            'gin-eaai','bigGinBonus':50;         bigGinBonus has no effect, because meldAll is false
            'rummikub','meldAll':true;           meldAll has no effect, because handSize is 0
            'gin','handLimit':12;                handLimit has no effect
            'gin','wildCost':25;                 wildCost has no effect, because no card is wild
            'gin','largestSet':5;                largestSet has no effect
            'gin','knock':0,'tableUse':'none';   ``
            'indian','firstDrop':25,'suits':3;   ``
            """)
    void aRulesFieldWithNoEffectIsNamedButTheFileStillOpens(String fields, String note) throws IOException {
        String rules = "{'preset':" + fields + "}";
        JsonNode state = ask("{'op':'rummy.game','rules':" + rules + "}");
        assertThat(state.has("legal")).isTrue();
        assertThat(state.has("note")).isEqualTo(!note.isEmpty());
        assertThat(state.path("note").asText()).contains(note);
        Path file = Files.writeString(folder.resolve("rules.json"), rules.replace('\'', '"'));
        Run check = Run.of("", "rummy", "check", "--rules", file, "--table", "");
        assertThat(check.code()).isZero();
        assertThat(check.err()).contains(note);
    }
}
