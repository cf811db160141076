package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.KEYBOARD;
import static dev.bestmove.web.Person.Way.MOUSE;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Visits every view in WebKit, which is Safari's engine. The window is narrow enough to show the phone layout, but the
 * input comes from a mouse or a keyboard.
 */
@Tag("browser")
@ExtendWith(RetryAfterWebKitCrash.class)
class WebKitTest {
    @RegisterExtension
    final Visits visits = new Visits();

    private Person onAPhone(Person.Way way) {
        Person me = visits.inWebKit(way);
        me.screen(390, 800, "light");
        return me;
    }

    private static void hasOpenDrawers(Person me, long count) {
        String open = "document.querySelectorAll('dialog[open]').length";
        Browser.until(() -> me.browser.<Long>value(open) == count);
        assertThat(me.browser.<Long>value(open)).as("open drawers").isEqualTo(count);
    }

    @Test
    void theHomeScreenLeadsToAViewAndBackClosesADrawer() {
        Person me = onAPhone(MOUSE);
        me.visit("");
        assertThat(me.browser.<Long>value("innerWidth")).isLessThan(500);
        me.pressIn("button.job", "");
        hasOpenDrawers(me, 1);
        me.back();
        hasOpenDrawers(me, 0);
        me.linkWith("view=home");

        me.pressIn("button.job", "");
        me.pressIn("dialog[open] a[href*='rules=gin']", "");
        me.linkWith("view=rummy&rules=gin");
        hasOpenDrawers(me, 0);
        me.back();
        me.linkWith("view=home");
    }

    @Test
    void rummyIsFollowedThroughAReload() {
        RummyPageTest.followRummikub(onAPhone(MOUSE));
    }

    @Test
    void aPhotographIsRead() {
        Person me = onAPhone(MOUSE);
        me.open("rummy");
        PhotoPageTest.photograph(me, "rack", PhotoPageTest.RACK, "8 tiles");
        me.press("Done");
        me.hasField("hand", "r2 b7 k7 b10 o13 k11 o2 b4");
    }

    @Test
    void theBotAnswersATurnOfPlay() {
        Person me = onAPhone(MOUSE);
        me.open("play&rules=rummikub&bot=simple&seed=5");
        assertThat(me.names(".rack .card")).hasSize(14);
        me.pressIn(".bar", "Draw");
        me.pressIn(".bar", "Draw");
        me.linkWith("actions=draw%2C");
        assertThat(me.names(".rack .card")).hasSize(16);
    }

    @Test
    void aMatch3PlanByKeyboard() {
        Match3PageTest.plan(onAPhone(KEYBOARD));
    }

    /** On the static site, measuring a level starts several workers at once, with the host stopped. */
    @Test
    void aLevelIsMeasuredAndPainted() {
        Person me = onAPhone(MOUSE);
        me.open("level&board=?????/?????/?????/?????&colours=4&moves=5&score=60&games=50&wanted=");
        me.sees("50 games");
        me.press("Wall", "row 1, column 1…");
        me.linkWith("board=%23");
        me.rest();
        me.sees("50 games");
    }

    @Test
    void largeNumbersOfPackingsStayExact() {
        PiecesPageTest.large(onAPhone(MOUSE));
    }

    @Test
    void aContestInputIsSolvedAndSavedWithItsHistory() {
        Person me = onAPhone(MOUSE);
        me.open("contest&task=puzzle&input=2+12+21");
        me.type("input", "3 1 1 1");
        me.seesIn("#answer", "3");
        // An address with no link can get the work only from the browser's storage.
        me.visit("?again");
        me.hasField("input", "3 1 1 1");
        me.press("Undo");
        me.hasField("input", "2 12 21");
    }
}
