package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests the review that the Play view shows after a deal. */
@Tag("browser")
class PlayReviewTest {
    private static final Deal GIN = PlayedDeals.finished(Deal.of(Rules.GIN, 2, 11), Strategy.named("simple", 11));

    @RegisterExtension
    final Visits visits = new Visits();

    /** Starts a visit in another view, because the page's requests are recorded only once it has come to rest. */
    private Person recorded(Person.Way way) {
        Person me = visits.by(way);
        me.open("contest");
        return me;
    }

    /** In this deal the player could have opened at once, but drew. */
    @ParameterizedTest
    @EnumSource(names = {"TOUCH", "KEYBOARD"})
    void anEntryShowsItsPositionAndTheBetterPlayAndLeadsBack(Person.Way way) {
        Deal start = Deal.of(Rules.RUMMIKUB, 2, 5);
        Deal deal = PlayedDeals.finished(start.after("draw"), Strategy.named("simple", 5));
        Person me = recorded(way);
        me.open(PlayedDeals.link("rummikub", deal) + "&goal=cards");
        assertThat(PlayedDeals.lastRequest(me, "rummy.review").path("goal").asText())
                .isEqualTo("cards");
        JsonNode better = decision(me.requests("rummy.review").get(0)).get("better");
        int laid = better.get("played").size();
        if (way == TOUCH) {
            me.press("Review");
            me.hasInView("#review h2");
        }
        me.press("Every decision");
        me.pressIn("details .decisions", "1. Draw a tile You could have laid " + laid + " tiles.");

        me.seesIn(".bar", "Decision 1 of ");
        me.sees("Simple 14 tiles not opened 78 Stock");
        assertThat(me.names(".rack .card")).isEqualTo(hand(start.view(0)));
        assertThat(me.names(".option").get(0)).startsWith("Draw a tile your move");
        assertThat(me.names(".option .tag")).containsExactly("your move", "lays more");
        assertThat(me.names("#preview .felt .card.played")).hasSize(laid);
        assertThat(me.names("#preview .list button"))
                .hasSize(better.get("steps").size());
        me.pressIn("#preview", "1. …");
        me.sees("Step 1 of");

        me.press("Later");
        me.seesIn(".bar", "Decision 2 of ");
        assertThat(me.names(".rack .card")).isEqualTo(hand(start.after("draw").view(0)));
        if (way == TOUCH) {
            me.back();
        } else {
            me.press("Back to the review");
        }
        me.seesIn(":focus", "1. Draw a tile");
        assertThat(me.names(".bar .primary")).containsExactly("Play again");
    }

    private static List<String> hand(View view) {
        return view.hand().stream()
                .map(card -> card.toString().equals("J") ? "J, wild" : card.toString())
                .toList();
    }

    private static JsonNode decision(String request) {
        return PlayedDeals.reply("rummy.review", PlayedDeals.parsed(request)).at("/decisions/0");
    }

    @Test
    void aDecisionThatIsAboutEqualIsNoMistake() {
        Person me = recorded(TOUCH);
        me.open(PlayedDeals.link("gin", GIN));
        me.press("Every decision");
        List<JsonNode> decisions = me.requests("rummy.review").stream()
                .map(PlayReviewTest::decision)
                .toList();
        List<String> shown = me.names("details .decisions button");
        assertThat(shown).hasSameSizeAs(decisions);
        for (int i = 0; i < shown.size(); i++) {
            JsonNode decision = decisions.get(i);
            if (decision.get("action").equals(decision.get("best"))) {
                assertThat(shown.get(i)).endsWith("As advised.");
            } else if (decision.get("aboutEqual").asBoolean()
                    || decision.get("cost").asDouble() <= 0) {
                assertThat(shown.get(i)).endsWith("About equal to the advice.");
            } else {
                assertThat(shown.get(i)).containsPattern("Better: .* It cost .* wins? in 100 matches");
            }
        }
        long mistakes = shown.stream().filter(entry -> entry.contains("Better")).count();
        me.sees("Of your " + shown.size() + " decisions, " + (mistakes == 0 ? "none" : mistakes) + " ");

        me.pressIn("details .decisions li:last-child button", "");
        JsonNode view = decisions.get(decisions.size() - 1).get("view");
        assertThat(String.join(" ", me.names(".rack .card")))
                .isEqualTo(view.get("hand").asText());
        assertThat(view.get("pile").asText()).endsWith(String.join(" ", me.names(".pile .card")));
    }

    @Test
    void aSmallCostKeepsItsDecimal() {
        Person me = visits.by(MOUSE);
        me.open("play");
        assertThat(me.browser.driver.executeAsyncScript("""
                import(new URL("play/review.js", document.scripts[0].src))
                  .then(({costOf}) => arguments[0](costOf({cost: 6.43}, {scale: "score"})))""")).isEqualTo("It cost about 6.4 points.");
    }

    @Test
    void aReviewShowsItsProgressAndCanBeStoppedAndResumed() {
        long made = GIN.view(0).log().stream()
                .filter(entry -> entry.startsWith("0 "))
                .count();
        Person me = recorded(MOUSE);
        me.holdUp("rummy.review");
        me.open(PlayedDeals.link("gin", GIN));
        me.sees("Working… 0 of " + made);
        me.releaseOne();
        me.releaseOne();
        me.sees("Working; so far: 2 of " + made);
        me.press("Stop");
        me.release();
        me.sees("Of your first 2 decisions");
        me.press("Keep going");
        me.sees("Of your " + made + " decisions");
    }
}
