package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.KEYBOARD;
import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.WindowType;

/**
 * Tests links, and the work that the page saves in the browser's storage. That includes the links and the work of
 * earlier releases.
 */
@Tag("browser")
class SavedWorkTest {
    @RegisterExtension
    final Visits visits = new Visits();

    /** Release 1.0.0 wrote these links, with every field of each view. The link to a game is from 1.1.0. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rummy&rules=rummikub&hand=r10+b10+k10+J+b1&table=o1-3&indicator=&wild=&seen=r1&upcard=&goal=points&opened=false&keepJokers=true | Penalty 31",
                "rummy&rules=okey&hand=k6+J+k7+k8+r12+r13+b1-3+b5+o9+b9+r9+o2&table=&indicator=k5&wild=&seen=&upcard=b4&goal=&opened=true&keepJokers=false | Take b4",
                "rummy&rules=indian&hand=4H+5H+6H+9S+10S+7C+KD+KC+KS+2D+3D+QH+8C&table=&indicator=&wild=7&seen=&upcard=&goal=&opened=true&keepJokers=false | Penalty 23",
                "play&rules=gin&bot=simple&players=2&house=&seed=3495840020143351&first=1&totals=40%2C25&actions=pass%2Cpass%2Cdraw%2Cknock+7C&hint=&laidOut=&table=&rack= | You 40, Simple 86",
                "match3&rules=plain&board=2+2+.+.%0A.+.+.+.%0A1+1+2+1&rows=4&columns=5&colours=3&seed=9&settle=true | 3 points",
                "level&name=Pond&rules=classic&board=%3F%3F%3F%3F%3F%0A%3F%3F%3F%3F%3F%0A%3F%3F%3F%3F%3F%0A%3F%3F%40%3F%3F&jelly=.....%0A.1...%0A.....%0A.....&colours=4&weights=2+1+1+1&moves=4&score=20&collect=2%3A3&allJelly=true&allCrates=true&bot=random&games=50&wanted=60 | from 50 games",
                "pieces&pieces=%23%23%0A%0A%23%23%0A%0A%23%23&board=%23%23%23%0A%23%23%23&flip=false&turn=true&skylines=12+12&mirror=true | 3 solutions",
                "contest&task=tabla&input=3%0A1+1+2%0A2+2+1%0A3+4+5%0A&output=2 | Right"
            })
    void aReleasedLinkOpensWhole(String link, String answer) {
        Person me = visits.by(MOUSE);
        me.open(link);
        me.sees(answer);
        for (String field : link.substring(link.indexOf('&') + 1).split("&", -1)) {
            String[] parts = field.split("=", 2);
            me.linkWith(field);
            // A game has no control for a field that it does not use.
            // A blank goal is shown as the game's usual one.
            if (!field.equals("goal=")) {
                assertThat(me.field(parts[0])).as(field).isIn(URLDecoder.decode(parts[1], UTF_8), "undefined");
            }
        }
    }

    /**
     * Release 1.1.0 left this work in a browser's storage. Each view has one step to undo, and {@code earlier} is the
     * field that the step restores, as a link writes it. Never edit the file to make this test pass.
     */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rummy   | rummy/rummikub | Penalty 51        | hand=r10+b10&
            play    | play/gin       | You 40, Simple 86 | actions=&
            match3  | match3/        | 3 points          | seed=8&
            level   | level/         | 84.0%             | moves=3&
            pieces  | pieces/own     | 3 solutions         | board=1x6&
            pieces  | pieces+        | 3 solutions         | board=1x6&
            contest | contest/tabla  | Right             | output=0&
            """)
    void workThatAReleaseSavedOpensWhole(String view, String key, String answer, String earlier) throws IOException {
        JsonNode storage = new ObjectMapper().readTree(Browser.resource("saved-work-1.1.0.json"));
        Person me = visits.by(MOUSE);
        for (Map.Entry<String, JsonNode> item : storage.properties()) {
            me.browser.value(
                    "localStorage.setItem(...arguments)",
                    item.getKey(),
                    item.getValue().toString());
        }
        me.open(view);
        me.sees(answer);
        for (Map.Entry<String, JsonNode> field :
                storage.get("bestmove." + key).get("work").properties()) {
            String saved =
                    field.getKey() + "=" + URLEncoder.encode(field.getValue().asText(), UTF_8);
            assertThat(me.linkWith(saved).split("&", -1)).contains(saved);
        }
        me.press("Undo");
        me.linkWith(earlier);
    }

    /** Saved work of format 1 may leave fields out, and may have steps to redo. */
    @Test
    void savedWorkOfFormatOneOpensWithItsHistory() {
        Person me = visits.by(MOUSE);
        me.browser.driver.executeScript(
                "localStorage['bestmove.last'] = arguments[0]; localStorage['bestmove.rummy/skale'] = arguments[1]",
                "{\"format\":1,\"view\":\"rummy\",\"rummy\":\"skale\"}",
                "{\"format\":1,\"tab\":\"a\",\"work\":{\"hand\":\"1K 2K\"},\"past\":[{\"hand\":\"1K\"}],\"future\":[{\"hand\":\"J\"}]}");
        me.visit("");
        me.hasField("rules", "skale");
        me.press("Redo");
        me.hasField("hand", "J");
        me.press("Undo", "Undo");
        me.hasField("hand", "1K");
    }

    @Test
    void whatALaterReleaseWroteIsLeftAlone() {
        Person me = visits.by(MOUSE);
        me.browser.driver.executeScript("localStorage['bestmove.rummy/rummikub'] = '{\"format\":2}'");
        me.visit("#v=2&view=rummy&hand=r1");
        me.seesIn("#notice", "This link is from a newer bestmove");
        me.press("Rummy", "Add r9");
        me.seesIn("#notice", "this work is not being saved");
        assertThat(me.browser.<String>value("localStorage['bestmove.rummy/rummikub']"))
                .isEqualTo("{\"format\":2}");
        me.linkWith("J+r9");
        me.reload();
        me.hasField("hand", "r1 r2 b7 k7 b10 o12 k2 J r9");
    }

    @Test
    void aLinkTakesNothingFromAnExampleAndLosesNoWork() {
        Person me = visits.by(KEYBOARD);
        me.open("rummy");
        me.press("Add r9");
        me.open("rummy&hand=k1");
        me.hasField("table", "");
        me.seesIn("#notice", "Undo brings back");
        me.open("rummy&rules=constructor&hand=k2");
        me.seesIn("#notice", "unknown rules \"constructor\"");
        me.control("z");
        me.hasField("hand", "r1 r2 b7 k7 b10 o12 k2 J r9");
    }

    /** Changing the number of players restarts the game. Undoing a link that changed it must not restart the game. */
    @Test
    void undoingALinkBringsBackTheFieldsThatItLeftAsTheyWere() {
        Person me = visits.by(MOUSE);
        me.open("play&rules=okey&bot=simple&actions=draw");
        me.open("play&rules=okey&bot=simple&players=3&actions=draw");
        me.press("Undo");
        me.hasField("players", "2");
        me.seesIn(".bar", "You drew");
        me.press("Redo");
        me.hasField("players", "3");
        me.seesIn(".bar", "You drew");
    }

    @Test
    void comingBackToAFieldStartsANewStep() {
        Person me = visits.by(TOUCH);
        me.open("contest&task=puzzle");
        me.type("input", "2 12 21");
        me.type("input", "3 1 1 1");
        me.press("Undo");
        me.hasField("input", "2 12 21");
    }

    @Test
    void goingBackTwiceKeepsAnEditedLevel() {
        Person me = visits.by(TOUCH);
        me.open("level&board=%3F%3F%3F%0A%3F%3F%3F&games=1");
        me.press("bestmove: home", "Design a level…", "Wall", "row 1, column 1…");
        me.reload();
        me.back();
        me.back();
        me.hasField("board", "# ? ?\n? ? ?");
        me.press("Undo");
        me.hasField("board", "???\n???");
    }

    @Test
    void twoTabsLoseNothingOfEachOther() {
        Person me = visits.by(MOUSE);
        me.open("rummy&hand=k1");
        String first = me.browser.driver.getWindowHandle();
        me.browser.driver.switchTo().newWindow(WindowType.TAB);
        me.screen(1280, 900, "light");
        me.open("rummy");
        me.press("Add b2");
        me.hasField("hand", "k1 b2");
        me.browser.driver.close();
        me.browser.driver.switchTo().window(first);
        me.press("Add r3");
        me.hasField("hand", "k1 r3");
        me.press("Undo", "Undo");
        me.hasField("hand", "k1 b2");
    }

    @Test
    void aFullBrowserSaysSoAndTheLinkKeepsTheWork() {
        Person me = visits.by(MOUSE);
        me.open("rummy&hand=k1");
        me.browser.driver.executeScript(
                "for (let size = 1 << 23, n = 0; size > 0; ) try { localStorage[n++] = 'x'.repeat(size) } catch { size >>= 1 }");
        me.press("Add r10", "Add r11", "Add r12");
        me.seesIn("#notice", "The browser has no room");
        me.linkWith("r12");
        me.browser.driver.navigate().refresh();
        me.hasField("hand", "k1 r10 r11 r12");
    }

    /**
     * Presses buttons in a seeded random order, some while replies are pending. Undo must then restore the starting
     * state.
     */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "rummy",
                "rummy&rules=okey",
                "rummy&rules=pool101&players=3&first=1&turn=1&hand=A-KS&cut=2C&upcard=KD",
                "play&rules=rummikub",
                "match3",
                "level&board=%3F%3F%3F%0A%3F%3F%3F%0A%3F%3F%3F&moves=3&score=5&games=1&wanted=",
                "pieces&puzzle=beads"
            })
    void whateverIsPressedCanBeUndoneAfterAReload(String view) {
        Person me = visits.by(MOUSE);
        me.open(view);
        String script = Browser.resource("monkey.js");
        String fields =
                "[...document.querySelectorAll('input:not([type=file], #number, #pair, #link), textarea')].map((input) => input.id + input.value + input.checked).join()";
        String start = me.browser.value(fields) + me.names(".card[data-spot]").toString();
        assertThat((Long) me.browser.driver.executeAsyncScript(script, view.hashCode(), 80))
                .isGreaterThan(4);
        me.reload();
        me.browser.driver.executeAsyncScript(script, 0, 0);
        me.rest();
        assertThat(me.browser.value(fields) + me.names(".card[data-spot]").toString())
                .isEqualTo(start);
    }
}
