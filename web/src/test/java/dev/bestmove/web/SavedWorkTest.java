package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.KEYBOARD;
import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLDecoder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.WindowType;

/** What the page keeps: links, and the work in the browser. */
class SavedWorkTest {
    @RegisterExtension
    final Visits visits = new Visits();

    /** These are links as 98789f4 wrote them, with every field of each view. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rummy&rules=rummikub&hand=r10+b10+k10+J+b1&table=o1-3&indicator=&wild=&seen=r1&upcard=&goal=points&opened=false&keepJokers=true | Penalty 31",
                "rummy&rules=okey&hand=k6+J+k7+k8+r12+r13+b1-3+b5+o9+b9+r9+o2&table=&indicator=k5&wild=&seen=&upcard=b4&goal=&opened=true&keepJokers=false | Take b4",
                "rummy&rules=indian&hand=4H+5H+6H+9S+10S+7C+KD+KC+KS+2D+3D+QH+8C&table=&indicator=&wild=7&seen=&upcard=&goal=&opened=true&keepJokers=false | Penalty 23",
                "match3&rules=plain&board=2+2+.+.%0A.+.+.+.%0A1+1+2+1&rows=4&columns=5&colours=3&seed=9&settle=true | 3 points",
                "level&name=Pond&rules=classic&board=%3F%3F%3F%3F%3F%0A%3F%3F%3F%3F%3F%0A%3F%3F%3F%3F%3F%0A%3F%3F%40%3F%3F&jelly=.....%0A.1...%0A.....%0A.....&colours=4&weights=2+1+1+1&moves=4&score=20&collect=2%3A3&allJelly=true&allCrates=true&bot=random&games=50&wanted=60 | from 50 games",
                "pieces&pieces=%23%23%0A%0A%23%23%0A%0A%23%23&board=%23%23%23%0A%23%23%23&flip=false&turn=true&skylines=12+12&mirror=true | 3 tilings",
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
            assertThat(me.field(parts[0])).as(field).isIn(URLDecoder.decode(parts[1], UTF_8), "undefined");
        }
    }

    /** This is work as the first format has it, which every later release must open. */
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
        me.press("Add r9");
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

    /** A change of the players starts the game again, and undoing a link that changed them must not. */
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
        me.press("Contest", "Levels", "Wall", "row 1, column 1…");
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

    /** Seeded presses on any button, some while replies are on their way. Undo must lead all the way back. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "rummy",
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
                "[...document.querySelectorAll('input:not([type=file], #number, #pair), textarea')].map((input) => input.id + input.value + input.checked).join()";
        String start = me.browser.value(fields) + me.names(".card[data-spot]").toString();
        assertThat((Long) me.browser.driver.executeAsyncScript(script, view.hashCode(), 60))
                .isGreaterThan(4);
        me.reload();
        me.browser.driver.executeAsyncScript(script, 0, 0);
        me.rest();
        assertThat(me.browser.value(fields) + me.names(".card[data-spot]").toString())
                .isEqualTo(start);
    }
}
