package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.KEYBOARD;
import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Checks that a double tap makes one move, even if the reply arrives between its two taps. */
@Tag("browser")
class DoubleTapTest {
    @RegisterExtension
    final Visits visits = new Visits();

    @ParameterizedTest
    @EnumSource(names = {"TOUCH", "MOUSE"})
    void inPlayItDrawsOnceAndDoesNotDrawAfterADiscard(Person.Way way) {
        Person me = visits.by(way);
        me.open("play&rules=rummikub&bot=simple&seed=5");
        me.doubleTap(".bar", "Draw");
        assertThat(me.names(".rack .card")).hasSize(15);
        me.press("Draw");
        assertThat(me.names(".rack .card")).hasSize(16);

        me.open("play&rules=okey&bot=simple&actions=draw");
        me.pressIn(".rack .card", "");
        me.doubleTap(".bar", "Discard…");
        assertThat(me.names(".rack .card")).hasSize(14);
        assertThat(me.names(".bar button")).contains("Draw");
    }

    @Test
    void holdingEnterDownMakesOneMove() {
        Person me = visits.by(KEYBOARD);
        me.open("play&rules=rummikub&bot=simple&seed=5");
        me.press("Draw");
        me.rest();
        assertThat(me.text(":focus")).isEqualTo("Draw");
        for (boolean repeat : new boolean[] {false, true, true}) {
            me.browser.tell(
                    "Input.dispatchKeyEvent",
                    Map.of("type", "keyDown", "key", "Enter", "text", "\r", "autoRepeat", repeat));
            me.rest();
        }
        me.browser.tell("Input.dispatchKeyEvent", Map.of("type", "keyUp", "key", "Enter"));
        assertThat(me.names(".rack .card")).hasSize(16);
    }

    @Test
    void inRummyItCarriesOutOneActionAndTurnsUpOneCard() {
        Person me = visits.by(MOUSE);
        me.open("rummy&rules=gin&hand=AD+6D+8S+10H+QD+JC+6H+AS+AH+QH+JD");
        me.doubleTap(".bar", "Discard…");
        me.seesIn(".bar", "Opponent’s turn. Tap the card that they discard.");
        me.doubleTap(".keys", "Add 2C");
        me.hasField("upcard", "2C");
        assertThat(me.field("hand").split(" ")).hasSize(10);
    }

    @Test
    void inPiecesItLaysAddsOrRemovesOnce() {
        Person me = visits.by(TOUCH);
        me.open("pieces&pieces=%23%23&use=any&board=2x4");
        me.press("Choose A");
        me.doubleTap(".drawing", "row 1, column 1…");
        assertThat(me.names(".square.piece")).hasSize(2);
        me.press("Hints");
        me.doubleTap("", "Lay A");
        assertThat(me.names(".square.piece")).hasSize(4);

        me.doubleTap("", "+ Trominoes");
        assertThat(me.names(".pieces button")).containsExactly("Remove A", "Remove I", "Remove L");
        me.doubleTap("", "Remove I");
        assertThat(me.names(".pieces button")).containsExactly("Remove A", "Remove L");
    }

    @Test
    void inMatch3ItShowsASwapAndDoesNotKeepIt() {
        Person me = visits.by(TOUCH);
        me.open("match3&rules=tabla&board=112%0A221%0A345");
        me.press("row 1, column 3…");
        me.doubleTap("", "row 2, column 3…");
        me.hasField("board", "112\n221\n345");
        me.seesIn("#stage", "Score 2.");
    }

    @Test
    void bothTapsCountOnAControlThatIsMeantToBeRepeated() {
        Person me = visits.by(MOUSE);
        me.open("rummy&hand=k1+k2+k3");
        me.doubleTap(".keys", "Add r5");
        me.hasField("hand", "k1 k2 k3 r5 r5");
        me.doubleTap("", "Undo");
        me.hasField("hand", "k1 k2 k3");

        me.open("pieces&pieces=%23%23&use=any&board=2x4&shown=true");
        me.doubleTap("", "Next");
        me.hasField("number", "3");
        me.doubleTap("", "Pieces may flip");
        me.hasField("flip", "true");

        me.open("level&board=%3F%3F%3F%0A%3F%3F%3F%0A%3F%3F%3F&moves=3&score=5&games=1&wanted=");
        me.doubleTap(".board", "row 1, column 1…");
        me.hasField("jelly", "2 . .\n. . .\n. . .");
    }

    @Test
    void aQuickTapOnTheNextCellCounts() {
        Person me = visits.by(MOUSE);
        me.open("pieces&pieces=%23&use=any&board=1x20");
        me.press("Holes");
        me.tapQuickly(".drawing", "row 1, column 2…", "row 1, column 3…");
        me.hasField("board", "#..#################");
    }
}
