package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests the Match-3 view, which shows the best moves on a board. */
@Tag("browser")
class Match3PageTest {
    @RegisterExtension
    final Visits visits = new Visits();

    private static final String BOARD = "3144235%0A2312415%0A1123346%0A4214235%0A2415126%0A3224314%0A5655463";

    @ParameterizedTest
    @EnumSource(names = {"TOUCH", "KEYBOARD"})
    void aPlanIsAskedForAndSteppedThrough(Person.Way way) {
        plan(visits.by(way));
    }

    static void plan(Person me) {
        me.open("match3&board=" + BOARD);
        me.press("Plan");
        me.sees("About 30 points, as an estimate.");
        me.press("Plan every step, with no new pieces");
        assertThat(me.names("[aria-label=Plan] button"))
                .containsExactly(
                        "1. row 3, column 6 ↓ down 3 points",
                        "2. row 3, column 5 ↓ down 11 points",
                        "3. row 4, column 1 → right 6 points");
        me.pressIn("[aria-label=Plan]", "2. …");
        me.hasInView(".board");
        me.seesIn("#stage", "Score 11.");
        me.press("Step back", "Step back");
        me.seesIn("#stage", "Wave 2 of 2: 5 pieces.");
        assertThat(me.names(".board .marked")).hasSize(5);
        me.press("Step");
        me.seesIn("#stage", "Wave 2 of 2: the rest fall.");
        me.linkWith("play=3%2C6-4%2C6+3%2C5-4%2C5");
        me.reload();
        me.press("Keep this board");
        me.type("depth", "1");
        me.sees("6 points in 1 move.");
    }

    @Test
    void aMovePausesAndEachHasAFreshRefill() {
        Person me = visits.by(TOUCH);
        me.open("match3&board=" + BOARD);
        me.holdUp(".");
        me.press("row 7, column 1…", "row 7, column 2…");
        me.release();
        me.press("Pause");
        String frame = me.text("#stage .caption");
        me.browser.driver.executeAsyncScript("setTimeout(arguments[0], 900)");
        assertThat(me.text("#stage .caption")).isEqualTo(frame);
        me.press("Keep this board");
        me.hasField("seed", "2");
        me.press("1. …", "Keep this board");
        me.hasField("seed", "3");
    }

    @Test
    void paintingChangesOneCellAndKeepsTheLetters() {
        Person me = visits.by(TOUCH);
        me.open("match3&rules=plain&settle=true&board=[['a','a','j'],['s','y','j'],['z','i','s']]");
        me.press("Paint", "Colour A", "row 1, column 3…", "Colour J", "row 3, column 1…");
        me.hasField("board", "A A A\nS Y J\nJ I S");
        assertThat(
                        me.browser.<Long>value(
                                "new Set([...document.querySelectorAll('.board .gem')].map((gem) => getComputedStyle(gem).background)).size"))
                .isEqualTo(5);
        me.press("Let it settle first");
        assertThat(me.names(".board .faulty")).containsExactly("row 1, column 1: colour A, at fault");
        assertThat(me.names(".list button")).isEmpty();
    }

    @Test
    void aSwapThatIsNotLegalIsMarked() {
        Person me = visits.by(MOUSE);
        me.open("match3&rules=tabla&board=112%0A221%0A345");
        me.press("row 3, column 1…", "row 3, column 2…");
        me.seesIn("#stage", "it makes no line of three");
        assertThat(me.names(".board .faulty")).hasSize(2);
        me.press("row 1, column 3…", "row 2, column 3…");
        me.seesIn("#stage", "Score 2.");
    }
}
