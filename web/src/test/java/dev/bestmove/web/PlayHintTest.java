package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLEncoder;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests the hints of the Play view, and the goal that they follow. */
@Tag("browser")
class PlayHintTest {
    /** The first rack of this deal can open with b4 k4 o4 and r10 b10 o10. */
    private static final String RUMMIKUB = "play&rules=rummikub&bot=simple&seed=5&goal=cards";

    @RegisterExtension
    final Visits visits = new Visits();

    /** The reply to the page's last request. Its action does not depend on the samples, so few are played. */
    private static JsonNode advice(Person me) {
        ObjectNode request = (ObjectNode) PlayedDeals.lastRequest(me, "rummy.choose");
        return PlayedDeals.reply(
                "rummy.choose", request.put("samples", request.path("samples").asInt(2)));
    }

    @ParameterizedTest
    @CsvSource({"gin, 'pass,pass,draw'", "okey, draw", "indian, draw", "pool101, draw"})
    void aHintNamesTheAdvisedMoveAndMakesIt(String game, String actions) {
        Person me = visits.by(TOUCH);
        me.open("play&bot=simple&rules=" + game + "&actions=" + actions);
        me.press("Hint");
        JsonNode advice = advice(me);
        String action = advice.get("action").asText();
        String card = action.substring(action.indexOf(' ') + 1);
        assertThat(me.text("#hint .verdict")).startsWith("Hint: ").contains(" " + card + ".");
        me.hasInView(".pile");
        me.hasInView(".rack");
        assertThat(me.names(".card.hinted")).isNotEmpty().allMatch(name -> name.startsWith(card));
        me.seesIn("#hint", advice.get("why").asText());
        me.hasInView("#hint .verdict");
        me.pressIn("#hint", "Do it");
        me.linkWith("actions=" + URLEncoder.encode(actions + "," + action, UTF_8) + "&");
        assertThat(me.text("#hint")).isEmpty();
    }

    @Test
    void aHintIsInViewAsSoonAsItIsDrawnSoThatItsButtonCannotMoveFromUnderATap() {
        Person me = visits.by(TOUCH);
        me.open("play&bot=simple&seed=11");
        me.holdUp("rummy.choose");
        me.press("Hint");
        me.browser.value("""
                new MutationObserver(() => {
                  window.firstTop ??= document.querySelector("#hint .primary")?.getBoundingClientRect().top;
                }).observe(document.body, { childList: true, subtree: true })""");
        me.release();
        me.hasInView("#hint .primary");
        // An effect runs after the next frame, and what it asks for may take one more.
        for (int frames = 0; frames < 3; frames++) {
            me.awaitFrame();
        }
        Number moved = me.browser.value(
                "document.querySelector('#hint .primary').getBoundingClientRect().top - window.firstTop");
        assertThat(moved.doubleValue()).isZero();
    }

    @Test
    void onASlowDeviceTheMoveComesFirstAndItsFiguresFollow() {
        Person me = visits.by(MOUSE);
        me.open("play&rules=okey&bot=simple&actions=draw");
        me.holdUp("rummy.choose");
        me.expireOnce("rummy.choose");
        me.press("Hint");
        me.releaseOne();
        me.seesIn("#hint", "Hint: ");
        String move = me.text("#hint .verdict");
        assertThat(me.text("#hint")).doesNotContain("expected score");

        me.release();
        me.seesIn("#hint", "to win the deal · expected score");
        assertThat(me.text("#hint .verdict"))
                .isEqualTo(move)
                .contains(advice(me).get("action").asText().replace("discard", "Discard"));
        assertThat(me.text("#hint")).doesNotContain("Cut short", "Working");
    }

    /** A hand of 21 cards is too large for the expert to decide on with no time. */
    @Test
    void aMoveThatWasChosenForLackOfTimeIsNeverShown() {
        Person me = visits.by(MOUSE);
        String house = URLEncoder.encode("{\"handSize\":\"21\",\"copies\":\"3\"}", UTF_8);
        me.open("play&rules=indian&bot=simple&seed=5&actions=draw&house=" + house);
        me.expire("rummy.choose");
        me.press("Hint");
        me.rest();
        assertThat(me.text("#hint").strip()).isEqualTo("Cut short: the time ran out. Keep going");
        assertThat(me.names(".card.hinted")).isEmpty();
    }

    @Test
    void everyChoiceHasBothFiguresAndCanBeMade() {
        Person me = visits.by(TOUCH);
        me.open("play&rules=gin&bot=simple&actions=pass,pass,draw");
        me.expireOnce("rummy.choose");
        me.press("Hint");
        assertThat(me.names(".option button")).as("the choices are folded").isEmpty();
        me.press("Why?");
        me.seesIn("#hint", "% to win the match · expected score ");
        me.press("Compare …");
        JsonNode choices = advice(me).get("choices");
        List<String> shown = me.names(".option");
        assertThat(shown).hasSize(choices.size());
        for (int i = 0; i < shown.size(); i++) {
            assertThat(shown.get(i)).containsPattern("\\d% to win · expected score [+−0]");
            assertThat(shown.get(i).contains("about equal"))
                    .as(shown.get(i))
                    .isEqualTo(choices.get(i).get("aboutEqual").asBoolean());
        }
        assertThat(me.text("#hint")).doesNotContain("±");
        me.pressIn(".option:last-child button", "");
        me.linkWith(URLEncoder.encode(
                "draw," + choices.get(choices.size() - 1).get("action").asText(), UTF_8));
    }

    @ParameterizedTest
    @EnumSource(names = {"TOUCH", "KEYBOARD"})
    void aRummikubPlayIsPreviewedWithItsStepsBeforeItIsMade(Person.Way way) {
        Person me = visits.by(way);
        me.open(RUMMIKUB);
        me.press("b4", "To new meld", "Hint");
        JsonNode play = advice(me).get("choices").get(0);
        int laid = play.get("played").size();
        me.seesIn("#hint", "Hint: Lay " + laid + " tiles.");
        me.seesIn(".bar", "Preview: Lay " + laid + " tiles.");
        assertThat(me.names("#preview .felt .card.played")).hasSize(laid).contains("r10, from the hand");
        assertThat(me.names("#preview .list button")).hasSize(play.get("steps").size());
        me.pressIn("#preview", "1. …");
        me.press("Next");
        me.sees("Step 2 of " + play.get("steps").size());

        me.press("Cancel");
        assertThat(me.names(".felt .card")).as("the tile that I had laid out").containsExactly("b4");
        me.press("Hint", "Lay them");
        me.seesIn(".bar", "Your turn.");
        assertThat(me.names(".rack .card")).hasSize(14 - laid);
    }

    @Test
    void aPlayThatIsNotAdvisedCanBePreviewedToo() {
        Person me = visits.by(TOUCH);
        me.open(RUMMIKUB.replace("cards", "win"));
        me.expireOnce("rummy.choose");
        me.press("Hint", "Compare …");
        JsonNode choices = advice(me).get("choices");
        int other = choices.size() - 1;
        while (!choices.get(other).has("melds")) {
            other--;
        }
        int laid = choices.get(other).get("played").size();
        me.press("Show choice " + (other + 1) + ": Lay " + laid + " tiles");
        assertThat(me.names("#preview .felt .card.played")).hasSize(laid);
        me.press("Lay them");
        assertThat(me.names(".rack .card")).hasSize(14 - laid);
    }

    @Test
    void theAdvisedPlayCannotBeMadeWhileAnotherIsOnTheTable() {
        Person me = visits.by(MOUSE);
        me.open(RUMMIKUB);
        me.expireOnce("rummy.choose");
        me.press("Hint", "Compare …", "Show choice 2: Lay 3 tiles");
        me.seesIn(".bar", "Preview: Lay 3 tiles.");
        assertThat(me.names("#hint .verdict button")).containsExactly("Show");
        me.pressIn("#hint .verdict", "Show");
        me.seesIn(".bar", "Preview: Lay 6 tiles.");
        assertThat(me.names("#hint .verdict button")).isEmpty();
        me.press("Lay them");
        assertThat(me.names(".rack .card")).hasSize(8);
    }

    /** Against one opponent, keeping tiles back is worth far more than this rack's opening. */
    @Test
    void theHintForLayingTheMostSaysWhenHoldingBackIsClearlyBetter() {
        Person me = visits.by(TOUCH);
        me.open(RUMMIKUB.replace("seed=5", "seed=39"));
        me.expireOnce("rummy.choose");
        me.press("Hint", "Compare …");
        me.seesIn("#hint .verdict", "Hint: Lay 9 tiles. Holding back would score clearly more.");
        me.seesIn("#hint .other-goal", "Holding back");
        assertThat(me.names(".option .tag")).containsExactly("lays the most");
        me.press("Close");
        me.hasInView("#preview .felt");
    }

    @Test
    void theHintAndTheOpponentFollowTheGoal() {
        Person me = visits.by(MOUSE);
        // The page's requests are recorded only from its first view on.
        me.open("contest");
        me.expire("rummy.choose");
        me.open("play&rules=rummikub");
        me.hasField("goal", "cards");
        me.press("Hint");
        for (String goal : List.of("cards", "score", "win")) {
            me.choose("goal", goal);
            for (String operation : List.of("rummy.choose", "rummy.play")) {
                assertThat(PlayedDeals.lastRequest(me, operation).path("goal").asText())
                        .as(operation)
                        .isEqualTo(goal);
            }
        }
    }

    /** The page works out the engine's default goal for itself, so this checks that the two agree. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gin      | ''              | Best score Win the match
            gin      | {"matchTo":"0"} | Best score Win the deal
            okey     | ''              | Best score Win the deal
            indian   | ''              | Best score Win the deal
            indian   | {"deals":"3"}   | Best score Win the match
            pool201  | ''              | Best score Win the match
            rummikub | ''              | Lay the most Best score Win the deal
            """)
    void withNoGoalChosenTheControlShowsTheOneThatIsFollowed(String game, String house, String goals) {
        Person me = visits.by(MOUSE);
        me.open("play&bot=simple&rules=" + game + "&house=" + URLEncoder.encode(house, UTF_8));
        me.expire("rummy.choose");
        me.press("Hint", "Settings");
        assertThat(me.text("#goal")).isEqualTo(goals);
        me.hasField("goal", advice(me).get("goal").asText());
    }
}
