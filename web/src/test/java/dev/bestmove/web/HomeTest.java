package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.KEYBOARD;
import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests the home screen, and the ways around the page: Back, drawers and Share. */
@Tag("browser")
class HomeTest {
    private static final String INTRODUCTION = "bestmove finds the best move in tile and card games";

    @RegisterExtension
    final Visits visits = new Visits();

    private Person atHome(Person.Way way) {
        Person me = visits.by(way);
        me.visit("");
        me.sees(INTRODUCTION);
        return me;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Photograph my Rummikub table… |                | view=rummy&rules=rummikub  | First, photograph the table.
            Help with my hand…            | Gin rummy      | view=rummy&rules=gin&hand=& | Tap in your cards: 0 of 10.
            Play a game…                  | Okey           | view=play&rules=okey       | Your turn.
            Solve my puzzle…              | The Soma cube  | view=pieces&puzzle=soma    | Show the solution
            Find the best swap…           |                | view=match3                | best
            Design a level…               |                | view=level                 | wins
            Practise an olympiad task…    | tabla…         | view=contest&task=tabla    | answer
            """)
    void eachJobOpensItsViewAndBackLeadsHome(String job, String choice, String link, String text) {
        Person me = atHome(TOUCH);
        me.hasInView("h1 a");
        me.press(job);
        if (choice != null) {
            me.press(choice);
        }
        me.linkWith(link);
        me.sees(text);
        me.back();
        me.sees(INTRODUCTION);
        assertThat(me.names("dialog[open]")).isEmpty();
    }

    @Test
    void aReturningVisitorGoesOnWhereTheyWereAndBackLeadsHome() {
        Person me = atHome(TOUCH);
        me.press("Help with my hand…", "Rummikub", "Add r7");
        me.press("bestmove: home");
        me.browser.driver.get(Visits.HOST.address() + "icon.svg");
        me.visit("");
        me.hasField("hand", "r7");
        me.press("Add r8");
        me.back();
        me.sees(INTRODUCTION);
        me.press("Help with my hand…", "Rummikub");
        me.hasField("hand", "r7 r8");
    }

    @Test
    void aLinkThatNamesNoViewStillOpensRummy() {
        Person me = visits.by(MOUSE);
        me.visit("#v=1&hand=r1+r2+r3");
        me.seesIn(".bar", "Lay r1 r2 r3.");
    }

    @Test
    void theCameraJobAsksForBothPhotographs() {
        Person me = atHome(TOUCH);
        me.press("Photograph my Rummikub table…");
        PhotoPageTest.photograph(me, "table", PhotoPageTest.TABLE, "50 tiles");
        me.press("r7");
        me.back();
        me.seesIn(".bar", "Tap any mistake.");
        me.back();
        me.seesIn(".bar", "Now photograph your rack.");
        PhotoPageTest.photograph(me, "rack", PhotoPageTest.RACK, "8 tiles");
        me.press("Done");
        me.seesIn(".bar", "Lay 8 tiles");
        me.hasInView(".marked .photo");
        me.press("Steps");
        me.back();
        me.sees("A round label gives the step");
        me.press("Lay them");
        assertThat(me.text(".bar")).doesNotContain("First, photograph");
    }

    @ParameterizedTest
    @EnumSource(names = {"TOUCH", "KEYBOARD"})
    void backClosesOneThingAtATimeAndSkipsWhatIsClosedAlready(Person.Way way) {
        Person me = atHome(way);
        me.press("Play a game…", "Gin rummy", "Hint");
        me.seesIn("#hint", "Hint: ");
        me.press("Settings");
        me.seesIn("dialog[open]", "Level");
        me.back();
        assertThat(me.names("dialog[open]")).isEmpty();
        me.seesIn("#hint", "Hint: ");
        me.back();
        assertThat(me.names("#hint")).isEmpty();
        me.seesIn(".bar", "Your turn.");

        me.press("Settings", "Close");
        me.back();
        me.sees(INTRODUCTION);
    }

    @Test
    void shareGivesTheLinkToWhatIsOnTheScreen() {
        Person me = visits.by(TOUCH);
        me.open("rummy&hand=k1");
        me.press("Add r9", "Share");
        String link = me.field("link");
        assertThat(link).startsWith(Visits.HOST.address() + "#v=1&view=rummy").contains("hand=k1+r9&");
        me.browser.value("navigator.clipboard.writeText = async (text) => void (window.copied = text)");
        me.press("Copy the link");
        me.seesIn("dialog[open]", "The link is copied.");
        assertThat(me.browser.<String>value("window.copied")).isEqualTo(link);

        me.browser.value("navigator.clipboard.writeText = () => Promise.reject(new Error())");
        me.press("Copy the link");
        me.seesIn("dialog[open]", "The link is selected");
    }

    @Test
    void aRackAndATableAreOneTabStopEach() {
        Person me = visits.by(KEYBOARD);
        me.open("rummy");
        assertThat(me.names(".felt button[tabindex='0']")).hasSize(1);
        assertThat(me.names(".rack button[tabindex='0']")).hasSize(1);
        me.press("k2", "Remove");
        me.hasField("hand", "r1 r2 b7 k7 b10 o12 J");
        me.press("Undo");
        assertThat(me.browser.<String>value("document.activeElement.className"))
                .as("the focus waits beside a button that is disabled")
                .isEqualTo("row");
    }
}
