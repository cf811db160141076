package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Tests the calendar puzzle when the date changes. To change the date, a test switches between two time zones that are
 * 25 hours apart.
 */
@Tag("browser")
class CalendarPageTest {
    @RegisterExtension
    final Visits visits = new Visits();

    private Person me;
    private String yesterday;

    @BeforeEach
    void openTheCalendar() {
        me = visits.by(MOUSE);
        setTimeZone("Pacific/Pago_Pago");
        me.open("pieces&puzzle=calendar");
        yesterday = me.field("leave");
    }

    @AfterEach
    void goHome() {
        setTimeZone("");
    }

    private void setTimeZone(String zone) {
        me.browser.tell("Emulation.setTimezoneOverride", Map.of("timezoneId", zone));
    }

    private void passADay() {
        setTimeZone("Pacific/Kiritimati");
    }

    private void showsToday() {
        me.hasField(
                "leave", me.browser.value("new Date().toLocaleDateString('en-US', {month: 'short', day: 'numeric'})"));
        assertThat(me.field("leave")).isNotEqualTo(yesterday);
    }

    @Test
    void aReloadShowsToday() {
        me.linkWith("leave=");
        passADay();
        me.reload();
        showsToday();
        assertThat(me.text("#notice")).isEmpty();
    }

    @Test
    void aTabThatWasLeftOpenShowsToday() {
        passADay();
        me.browser.value("document.dispatchEvent(new Event('visibilitychange'))");
        showsToday();
    }

    @Test
    void yesterdaysPiecesAreOneUndoAwayAndThenStay() {
        me.press("Hints", "Lay …");
        String placed = me.field("placed");
        passADay();
        me.visit("?again");
        showsToday();
        me.hasField("placed", "");
        me.seesIn("#notice", "Undo brings back " + yesterday);
        me.press("Undo");
        me.reload();
        me.hasField("leave", yesterday);
        me.hasField("placed", placed);
    }

    @Test
    void aChosenDateStaysUntilTodayIsPressed() {
        String month = yesterday.startsWith("Jun") ? "Oct" : "Jun";
        me.choose("month", month);
        String chosen = me.field("leave");
        passADay();
        me.reload();
        me.hasField("leave", chosen);

        setTimeZone("Pacific/Pago_Pago");
        me.reload();
        me.press("Today");
        passADay();
        me.reload();
        showsToday();
    }

    @Test
    void aLinkKeepsItsDate() {
        String link = me.linkWith("leave=");
        passADay();
        me = visits.by(MOUSE);
        me.visit(link);
        me.reload();
        me.hasField("leave", yesterday);
    }
}
