package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.KEYBOARD;
import static dev.bestmove.web.Person.Way.MOUSE;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Repeats some of the Chromium tests in Firefox. Its window can be made narrow enough to show the phone layout. */
@Tag("browser")
class FirefoxTest {
    @RegisterExtension
    final Visits visits = new Visits();

    @Test
    void rummyInANarrowWindow() {
        Person me = visits.inFirefox(MOUSE);
        me.screen(500, 800, "light");
        RummyPageTest.followRummikub(me);
        me.drag(".rack", "o1", ".felt", "Add to a new meld");
        me.hasField("hand", "");
    }

    @Test
    void aPlayFromPhotographs() {
        Person me = visits.inFirefox(MOUSE);
        me.open("rummy");
        PhotoPageTest.photograph(me, "table", PhotoPageTest.TABLE, "50 tiles");
        PhotoPageTest.photograph(me, "rack", PhotoPageTest.RACK, "8 tiles");
        me.press("Done");
        me.seesIn(".bar", "Lay 8 tiles");
        me.sees("A round label gives the step");
    }

    @Test
    void aPlanByKeyboard() {
        Match3PageTest.plan(visits.inFirefox(KEYBOARD));
    }

    @Test
    void largeNumbersStayExact() {
        PiecesPageTest.large(visits.inFirefox(MOUSE));
    }
}
