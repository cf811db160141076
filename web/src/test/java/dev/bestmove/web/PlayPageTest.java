package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.KEYBOARD;
import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bestmove.api.json.JsonFile;
import dev.bestmove.api.rummy.DealRecord;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests the Play view, in which the user plays rummy against bots: its turns and its opponents. */
@Tag("browser")
class PlayPageTest {
    @RegisterExtension
    final Visits visits = new Visits();

    /** Draws, and discards the first card that may be discarded, until the deal is over. */
    private static void playBadly(Person me) {
        for (int turns = 0; turns < 100 && !me.text("h2").contains("Review"); turns++) {
            List<String> offered = me.names(".bar button");
            if (offered.isEmpty()) {
                me.pressIn(".rack .card:not(.latest)", "");
                me.pressIn(".bar", "Discard…");
            } else {
                me.pressIn(".bar", offered.contains("Draw") ? "Draw" : "Pass");
            }
            me.rest();
        }
    }

    @Test
    void ginIsPlayedToItsReviewAndTheNextDeal(@TempDir Path folder) throws IOException {
        Person me = visits.by(TOUCH);
        me.open("play&bot=simple&seed=11");
        me.press("Hint");
        me.holdUp("rummy.play");
        me.pressIn("#hint", "Do it");
        me.seesIn(".bar", "Working…");
        me.release();
        me.reload();
        playBadly(me);
        me.seesIn(".bar", "Simple won by a knock. The match: You 0, Simple ");
        me.sees("could have been better");

        DealRecord record = JsonFile.read(
                Files.readString(me.save("Save the record", folder.resolve("gin-11.json"))), DealRecord.class);
        me.press("Next deal", "Score");
        int lost = record.replay().scores().get(1);
        assertThat(me.names(".sheet tr")).containsExactly("Deal You Simple", "1 0 " + lost, "Total 0 " + lost);
        // The page remembers a finished review until it is reloaded.
        me.reload();
        me.expire("rummy.review");
        me.press("Undo");
        me.seesIn(".bar", "Simple won by a knock");
        me.sees("The time ran out before any decision was judged.");
        me.sees("Cut short: the time ran out. Keep going");
    }

    @ParameterizedTest
    @CsvSource({"gin, Pass", "rummikub, Draw"})
    void whileTheBotIsToMoveThePlayerCannotAct(String game, String action) {
        Person me = visits.by(TOUCH);
        me.open("play&bot=simple&seed=5&rules=" + game);
        me.expire("rummy.play");
        me.pressIn(".bar", action);
        me.seesIn(".bar", "Cut short: the time ran out. Keep going It is not your turn yet.");
        assertThat(me.names(".bar button")).containsExactly("Keep going");
        assertThat(me.names("main button")).doesNotContain("Hint");
        assertThat(me.names(".rack .card")).as("cards that can be picked").isEmpty();

        me.expire("");
        me.press("Keep going");
        me.seesIn(".bar", "Your turn.");
        assertThat(me.names("main button")).contains("Hint");
        assertThat(me.names(".rack .card")).isNotEmpty();
    }

    @Test
    void oklahomaShowsWhatTheFirstUpcardMeans() {
        long seed = LongStream.iterate(1, next -> next + 1)
                .filter(each -> Deal.of(Rules.OKLAHOMA, 2, each)
                        .view()
                        .upcard()
                        .orElseThrow()
                        .toString()
                        .equals("9S"))
                .findFirst()
                .orElseThrow();
        Person me = visits.by(TOUCH);
        me.open("play&rules=oklahoma&bot=simple&seed=" + seed);
        me.sees("The first upcard was 9S. You may knock with deadwood of 9 or less. The score is doubled.");
        playBadly(me);
        me.seesIn(".bar", "Simple won");
        me.sees("The first upcard was a spade, which doubles that to");
    }

    @ParameterizedTest
    @EnumSource(names = {"TOUCH", "KEYBOARD"})
    void rummikubIsLaidOutByHandAndRefereed(Person.Way way) {
        Person me = visits.by(way);
        me.open("play&rules=rummikub&bot=simple&seed=5");
        me.press("b4", "To new meld", "k4", "b4");
        assertThat(me.names(".meld.faulty")).containsExactly("meld 1: it has 2 tiles; a set needs 3");
        me.press("o4", "b4", "End turn");
        me.seesIn(".bar", "an opening needs melds worth 30 from the rack alone; these are worth 12");
        me.reload();
        me.press("r10", "Add to a new meld", "b10", "r10", "o10", "r10");
        me.cutOff("rummy.play");
        me.press("End turn");
        me.seesIn(".bar", "Failed");
        assertThat(me.names(".rack .card")).as("the turn is over").isEmpty();
        me.cutOff("");
        me.press("Retry");
        me.seesIn(".bar", "Your turn. Simple drew.");
        assertThat(me.names(".felt .card")).containsExactly("b4", "k4", "o4", "r10", "b10", "o10");
        assertThat(me.names(".rack .card")).hasSize(8);
    }

    /** Opens a saved game of Okey, in which both players discarded what they drew until the stock was empty. */
    private Person atOkeysLastDiscard(int lastSeat) {
        int first = (lastSeat + Deal.of(Rules.OKEY, 2, 1).view().stock() + 1) % 2;
        Deal deal = Deal.builder(Rules.OKEY, 2).seed(1).first(first).build();
        while (deal.view().stock() > 0) {
            deal = deal.after("draw");
            List<Card> drawn = deal.view().drawn();
            deal = deal.after("discard " + drawn.get(drawn.size() - 1));
        }
        String actions = deal.actions().stream().map(Object::toString).collect(joining(","));
        Person me = visits.by(TOUCH);
        me.browser.driver.executeScript(
                "localStorage['bestmove.play/okey'] = JSON.stringify({format: 1, work: arguments[0]})",
                Map.of("bot", "simple", "seed", "1", "first", String.valueOf(first), "actions", actions));
        me.open("contest");
        // The review of so long a game would take most of the test's time.
        me.cutOff("rummy.review");
        me.open("play&rules=okey");
        return me;
    }

    @Test
    void inOkeyTheLastDiscardIsTakenOrPassed() {
        Person me = atOkeysLastDiscard(1);
        me.seesIn(".bar", "The stock is empty.");
        me.sees("If you pass, nobody wins this deal.");
        assertThat(me.names(".bar button")).hasSize(2).contains("Pass");
        me.pressIn(".bar", "Take …");
        me.seesIn(".bar", "Pick a tile to discard.");
        me.press("Undo", "Pass");
        me.seesIn(".bar", "Nobody won as the stock ran out.");
        me.sees("You passed.");
    }

    @Test
    void anOkeyGameThatStoppedAtMyLastDiscardGoesOnWithTheBot() {
        Person me = atOkeysLastDiscard(0);
        me.press("Every turn");
        assertThat(me.text(".story")).containsPattern("You drew \\S+, discarded \\S+ Simple (passed|took [^.]+)\\.$");
    }

    @Test
    void okeyAndIndianRummyKeepTheirOwnDeals() {
        Person me = visits.by(KEYBOARD);
        me.open("play");
        me.choose("rules", "okey");
        me.press("Draw");
        me.seesIn(".bar", "Pick a tile to discard. You drew");
        List<String> hand = me.names(".rack .card");
        assertThat(hand).hasSize(15);
        me.choose("rules", "indian");
        me.choose("players", "3");
        me.press("Drop");
        me.rest();
        assertThat(me.text(".bar")).containsPattern("Amateur [12] won");
        me.sees("Your only decision");
        me.back();
        me.hasField("rules", "okey");
        assertThat(me.names(".rack .card")).isEqualTo(hand);
    }

    @Test
    void aWrongDeclarationIsRefusedWithItsReasonAndCostsNothing() {
        Person me = visits.by(TOUCH);
        me.open("play&rules=indian&bot=simple&actions=draw");
        me.press("5S", "Declare 5S");
        me.seesIn(".bar", "Not allowed: a declared hand must be all melds");
        assertThat(me.names(".rack .card")).hasSize(14);
        me.press("5S", "Discard 5S");
        me.linkWith("actions=draw%2Cdiscard+5S&");
        assertThat(me.text("main")).doesNotContain("anyway");
    }

    @Test
    void aWrongDeclarationThatIsInsistedOnCostsTheCap() {
        Person me = visits.by(TOUCH);
        me.open("play&rules=indian&bot=simple&actions=draw&house=%7B%22cap%22:%2270%22%7D");
        me.press("5S", "Declare 5S");
        me.sees("a wrong declaration puts you out of the deal and costs 70 points.");
        me.press("Declare 5S anyway");
        me.seesIn(".bar", "Simple won after a wrong declaration.");
        assertThat(me.names("h3")).containsExactly("You: -70", "Simple: +70");
        me.seesIn(".decisions", "2. Declare wrongly, discarding 5S Better: Discard");
    }

    @ParameterizedTest
    @CsvSource({"easy, casual, 0.2, Novice", "medium, casual, 0.7, Amateur", "hard, expert, '', Expert"})
    void aLevelChoosesTheOpponent(String level, String bot, String skill, String name) {
        Person me = visits.by(TOUCH);
        me.open("play&rules=okey");
        me.hasField("bot", "medium");
        me.press("Settings");
        assertThat(me.text("#bot")).isEqualTo("Easy Medium Hard");
        me.choose("bot", level);
        me.press("Draw");
        me.seesIn(".players", name + " 14 tiles");
        JsonNode request = PlayedDeals.lastRequest(me, "rummy.play");
        assertThat(request.path("bot").asText()).isEqualTo(bot);
        assertThat(request.path("skill").asText()).isEqualTo(skill);
    }

    /** Release 1.1.0 had no levels and no goals, and wrote a Rummikub game with these fields. */
    @ParameterizedTest
    @CsvSource({
        "simple, simple, true", "patient, patient, true", "expert, hard, true",
        "simple, simple, false", "patient, patient, false", "expert, hard, false"
    })
    void aReleasedGameGoesOnWithItsBotAndItsGoal(String bot, String level, boolean saved, @TempDir Path folder)
            throws IOException {
        String fields =
                "bot=" + bot + "&players=2&house=&seed=5&first=0&totals=&actions=draw,draw&hint=&laidOut=&table=&rack=";
        Person me = visits.by(MOUSE);
        if (saved) {
            me.browser.driver.executeScript("""
                    const work = Object.fromEntries(new URLSearchParams(arguments[0]));
                    localStorage["bestmove.play/rummikub"] = JSON.stringify({format: 1, work});""", fields);
        }
        me.open("play&rules=rummikub" + (saved ? "" : "&" + fields));
        me.hasField("bot", level);
        me.hasField("goal", "win");
        assertThat(me.names(".rack .card")).hasSize(15);

        Strategy opponent = Strategy.named(bot, 5);
        Deal expected = Deal.of(Rules.RUMMIKUB, 2, 5).after(List.of("draw", "draw"));
        for (int turn = 0; turn < 6 && !expected.isOver(); turn++) {
            me.pressIn(".bar", "Draw");
            expected = expected.after("draw");
            expected = expected.after(opponent.choose(expected.view()));
        }
        me.rest();
        DealRecord record = JsonFile.read(
                Files.readString(me.save("Save the record", folder.resolve("rummikub-5.json"))), DealRecord.class);
        assertThat(record.replay().actions()).isEqualTo(expected.actions());
        assertThat(record.names().orElseThrow().get(1)).isEqualToIgnoringCase(bot);
    }

    @Test
    void anotherLevelOrGoalLeavesTheTurnsThatWerePlayed() {
        Person me = visits.by(MOUSE);
        me.open("play&rules=rummikub&bot=simple&seed=5");
        while (me.names(".felt .card").isEmpty()) {
            me.pressIn(".bar", "Draw");
        }
        List<String> table = me.names(".felt .card");
        me.choose("bot", "hard");
        me.choose("goal", "score");
        assertThat(me.names(".felt .card")).isEqualTo(table);
    }
}
