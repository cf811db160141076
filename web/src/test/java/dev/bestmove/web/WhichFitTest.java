package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tests the two undo histories of the Pieces view: one for the puzzle, and one for the skyline list under "Which fit".
 */
@Tag("browser")
class WhichFitTest {
    private static final String MINE = "pieces&pieces=trominoes&board=2x3&skylines=12+21";

    @RegisterExtension
    final Visits visits = new Visits();

    /** The three links name the open puzzle, a puzzle that was never opened, and only a field of the skyline list. */
    @ParameterizedTest
    @ValueSource(strings = {"pieces=soma&board=3x3", "puzzle=katamino&pieces=soma&board=3x3", "mirror=true"})
    void undoBringsBackTheListThatALinkReplaced(String fields) {
        Person me = visits.by(MOUSE);
        me.open(MINE);
        me.open("pieces&skylines=99&" + fields);
        me.seesIn("#notice", "Undo brings back");
        String board = me.field("board");
        me.reload();
        me.press("Undo");
        me.hasField("skylines", "12 21");
        me.hasField("board", fields.contains("katamino") ? "5x6" : "2x3");
        me.press("Redo");
        me.hasField("skylines", "99");
        me.hasField("board", board);
    }

    @Test
    void theListsOwnUndoLeavesTheLinksPuzzleAndLaterWorkOnTheListStays() {
        Person me = visits.by(MOUSE);
        me.open(MINE);
        me.open("pieces&pieces=soma&board=3x3&skylines=99");
        me.pressIn("[data-aside]", "Undo");
        me.hasField("skylines", "12 21");
        me.hasField("board", "3x3");
        me.type("skylines", "34");
        me.press("Undo");
        me.hasField("board", "2x3");
        me.hasField("skylines", "34");
    }

    @Test
    void aLinkWhoseBoardCannotBeReadStillOffersUndo() {
        Person me = visits.by(TOUCH);
        me.open(MINE);
        me.open("pieces&pieces=soma&board=3x&skylines=99");
        me.press("Undo");
        me.hasField("board", "2x3");
        me.hasField("skylines", "12 21");
    }

    @Test
    void aLinkWithNoListLeavesTheList() {
        Person me = visits.by(MOUSE);
        me.open("pieces");
        String example = me.field("skylines");
        me.open("pieces&pieces=soma&board=3x3");
        assertThat(me.field("skylines")).isNotEmpty().isEqualTo(example);
    }

    @ParameterizedTest
    @EnumSource(names = {"MOUSE", "KEYBOARD"})
    void controlZUndoesThePartThatIsInUse(Person.Way way) {
        Person me = visits.by(way);
        me.open(MINE);
        me.press("More columns", "A piece may be reversed");
        me.control("z");
        me.hasField("mirror", "false");
        me.control("z");
        me.hasField("board", "2x4");

        me.press("More rows");
        me.control("z");
        me.control("z");
        me.hasField("board", "2x3");
    }

    @Test
    void controlZInTheListsFieldLeavesThePuzzlesFields() {
        Person me = visits.by(MOUSE);
        me.open(MINE);
        me.type("count-0", "2");
        me.pressIn("#skylines", "");
        me.keys("3");
        me.control("z");
        me.hasField("skylines", "12 21");
        me.control("z");
        me.hasField("count-0", "2");
    }

    @Test
    void controlZShowsThePartThatItUndoes() {
        Person me = visits.by(MOUSE);
        me.screen(1280, 400, "light");
        me.open(MINE);
        me.press("A piece may be reversed");
        me.browser.value("scrollTo(0, 0)");
        me.control("z");
        me.hasField("mirror", "false");
        me.hasInView("#skylines");
    }

    @Test
    void onAPhoneControlZReachesTheListOnlyWhileItsDrawerIsOpen() {
        Person me = visits.by(TOUCH);
        me.open(MINE);
        me.pressIn(".sides", "More columns");
        me.press("A piece may be reversed");
        me.control("z");
        me.hasField("mirror", "false");
        me.press("A piece may be reversed", "Close");
        me.control("z");
        me.hasField("board", "2x3");
        me.hasField("mirror", "true");
    }
}
