package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Match;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests matches in the Play view: pools, and games of a chosen number of deals. */
@Tag("browser")
class PlayMatchTest {
    @RegisterExtension
    final Visits visits = new Visits();

    /** Opens a game whose reviews fail, because they would take most of the test's time. */
    private Person at(Person.Way way, String link) {
        Person me = visits.by(way);
        me.open("contest");
        me.cutOff("rummy.review");
        me.open(link);
        return me;
    }

    @Test
    void aMatchOfTwoDealsHasAScoreSheetAndAWinner() {
        Person me = at(TOUCH, "play&rules=indian&bot=simple");

        me.choose("deals", "2");
        me.hasField("goal", "win");
        me.press("Score");
        me.sees("This is deal 1. The highest total after 2 deals wins.");
        me.press("Drop");
        me.seesIn(".bar", "The match: You -20, Simple 20.");
        me.press("Next deal");
        me.reload();
        me.cutOff("rummy.review");
        me.press("Score");
        assertThat(me.names(".sheet tr")).containsExactly("Deal You Simple", "1 -20 20", "Total -20 20");
        me.press("Drop");
        me.seesIn(".bar", "Simple won the match. You -40, Simple 40.");
        assertThat(me.names(".sheet tr")).containsExactly("Deal You Simple", "1 -20 20", "2 -20 20", "Total -40 40");
        me.press("Play again", "Score");
        assertThat(me.names(".sheet tr")).containsExactly("Deal You Simple", "Total 0 0");
        me.hasField("deals", "2");
    }

    @Test
    void theLengthOfAMatchIsNotAmongTheHouseRules() {
        Person me = at(MOUSE, "play&rules=indian&bot=simple");
        me.choose("deals", "3");
        me.press("House rules");
        me.type("rule-cap", "60");
        me.sees("House rules: 1 changed");
        me.press("Usual rules");
        me.hasField("rule-cap", "80");
        me.hasField("deals", "3");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rummikub", "okey"})
    void theNextDealIsTheOneThatTheRefereeNames(String game) {
        Deal first = PlayedDeals.finished(Deal.of(Rules.named(game), 2, 3), Strategy.named("simple", 3));
        Person me = at(MOUSE, PlayedDeals.link(game, first) + "&house=%7B%22deals%22:%223%22%7D");
        me.hasField("deals", "3");
        JsonNode next = PlayedDeals.reply("rummy.play", PlayedDeals.lastRequest(me, "rummy.play"))
                .at("/end/next");
        me.press("Next deal");
        ObjectNode request = (ObjectNode) PlayedDeals.lastRequest(me, "rummy.play");
        assertThat(request.retain("seed", "first", "totals", "deal")).isEqualTo(next);
        String scores = spaced(first.scores());
        assertThat(me.names(".sheet tr")).containsExactly("Deal You Simple", "1 " + scores, "Total " + scores);
    }

    private static String spaced(List<Integer> numbers) {
        return numbers.stream().map(String::valueOf).collect(joining(" "));
    }

    @Test
    void aPoolIsWonByTheLastPlayerLeftAndNotByTheHighestTotal() {
        Person me = at(TOUCH, "play&rules=pool201&bot=simple&totals=190+30");
        me.press("Score");
        me.sees("A player who reaches 201 is out");
        me.press("Drop");
        me.seesIn(".bar", "Simple won the match. You 215, Simple 30.");
        assertThat(me.names(".sheet tr"))
                .containsExactly("Deal You Simple", "Earlier 190 30", "1 25 0", "Total 215 out 30");
    }

    @Test
    void atATableOfSixTheTopLineHasTheLastTurnAndTheTableHasThemAll() {
        Person me = at(TOUCH, "play&rules=pool101&bot=simple&players=6&first=1");
        assertThat(me.text(".news")).matches("(Simple [1-5] [^.]+\\. ?){5}");
        assertThat(me.text(".bar p")).matches("Your turn\\. Simple 5 [^.]+\\.");
    }

    @Test
    void aPlayerWhoIsOutOfAPoolCanHaveItPlayedToItsEnd() {
        List<Integer> totals = List.of(90, 10, 120, 0, 60, 75);
        Strategy bot = Strategy.named("simple", 1);
        Deal first = Deal.builder(Rules.POOL_101, 6).seed(1).totals(totals).build();
        Match match = Match.after(PlayedDeals.finished(first.after("drop"), bot));
        int deals = 1;
        for (; !match.isOver(); deals++) {
            match = Match.after(PlayedDeals.finished(match.nextDeal().orElseThrow(), bot));
        }

        Person me = at(TOUCH, "play&rules=pool101&bot=simple&players=6&totals=90+10+120+0+60+75");
        me.seesIn(".players", "Simple 2 out");
        me.press("Drop");
        me.seesIn(".bar", "You are out of the match.");
        assertThat(me.text("h3")).contains("You: 20 penalty points").doesNotContain("Simple 2");
        me.press("See who wins");
        me.seesIn(".bar", "Simple " + match.winner().orElseThrow() + " won the match.");
        assertThat(me.names(".sheet tbody tr"))
                .hasSize(1 + deals)
                .last()
                .asString()
                .startsWith(deals + " – ");
        assertThat(me.names(".sheet tfoot tr").get(0).replace(" out", "")).isEqualTo("Total " + spaced(match.totals()));
        me.press("Undo");
        me.seesIn(".bar", "You are out of the match.");
    }
}
