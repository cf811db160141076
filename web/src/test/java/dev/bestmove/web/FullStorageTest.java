package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Checks that the page drops undo history, and never a view's current work, when the browser's storage is full. */
@Tag("browser")
class FullStorageTest {
    @RegisterExtension
    final Visits visits = new Visits();

    private Person me;

    @BeforeEach
    void arrive() {
        me = visits.by(MOUSE);
    }

    /** Fills the storage with another app's data, and leaves room for the given number of characters. */
    private void leaveRoomFor(int characters) {
        me.browser.driver.executeScript("""
                localStorage.room = "x".repeat(arguments[0]);
                for (let size = 1 << 23, n = 0; size > 0; ) try { localStorage[n++] = "x".repeat(size) } catch { size >>= 1 }
                delete localStorage.room""", characters);
    }

    /**
     * Pastes an output, and then an input for the task named puzzle. The input has about {@code 10,000 * size}
     * characters.
     */
    private String paste(int size, int digit) {
        int pieces = 1000 * size;
        String input = pieces + "\n" + (String.valueOf(digit).repeat(9) + "\n").repeat(pieces);
        me.browser.driver.executeScript("""
                for (const [id, text] of [["output", String(arguments[1])], ["input", arguments[0]]]) {
                  Object.assign(document.getElementById(id), { value: text }).dispatchEvent(new Event("input"));
                }""", input, digit);
        me.rest();
        return input;
    }

    private String saved(String name) {
        return me.browser.value("localStorage['bestmove.' + arguments[0]]", name);
    }

    @Test
    void anotherTasksOldStepsMakeRoomAndSmallHistoriesStay() {
        me.open("rummy&hand=k1");
        me.press("Add r2");
        me.open("contest&task=puzzle");
        leaveRoomFor(100_000);
        String last = "";
        for (int digit = 1; digit <= 9; digit++) {
            last = paste(1, digit);
        }
        me.choose("task", "tabla");
        String input = paste(5, 1);
        assertThat(me.text("#notice")).isEmpty();

        me.visit("?again");
        me.hasField("input", input);
        me.choose("task", "puzzle");
        me.hasField("input", last);
        me.press("Undo");
        me.hasField("input", last.replace('9', '8'));
        me.press("Rummy", "Undo");
        me.hasField("hand", "k1");
    }

    @Test
    void stepsThatWereDroppedFromStorageCanBeUndoneUntilTheTabCloses() {
        me.open("contest&task=puzzle");
        leaveRoomFor(100_000);
        String first = paste(3, 1);
        paste(3, 2);
        me.choose("task", "tabla");
        paste(6, 3);
        assertThat(saved("contest/puzzle")).doesNotContain("111111111");
        me.choose("task", "puzzle");
        me.press("Undo", "Undo");
        me.hasField("input", first);
        me.hasField("output", "1");
    }

    @Test
    void workThatCannotFitCostsNoHistoryAndIsSavedOnceThereIsRoom() {
        me.open("contest&task=puzzle");
        leaveRoomFor(100_000);
        paste(1, 1);
        paste(6, 2);
        String before = saved("contest/puzzle");
        me.choose("task", "tabla");
        String input = paste(6, 3);
        me.seesIn("#notice", "The browser has no room");
        assertThat(saved("contest/puzzle")).isEqualTo(before);

        me.choose("task", "puzzle");
        me.type("output", "7");
        me.seesIn("#notice", "Some of your other work is still not saved");
        me.type("input", "2 1 1");
        assertThat(me.text("#notice")).isEmpty();
        me.visit("?again");
        me.choose("task", "tabla");
        me.hasField("input", input);
    }
}
