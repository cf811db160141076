package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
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
        me.press("Make a plan");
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
        me.seesIn(".bar", "14 of 20 points so far. Step 3 of 3");
        me.press("Next step");
        me.seesIn(".bar", "The plan is finished: 20 points in 3 moves.");
    }

    @Test
    void aPlanIsKeptThroughAReloadAndUndo() {
        Person me = visits.by(TOUCH);
        me.open("match3&depth=3&board=" + BOARD);
        me.press("Plan every step, with no new pieces", "Next step");
        me.seesIn(".bar", "3 of 20 points so far.");
        me.press("Plan");
        me.sees("20 points in 3 moves.");
        String board = me.field("board");
        assertThat(board).contains(".");
        me.reload();
        assertThat(me.names(".board .marked")).hasSize(2).allMatch(name -> name.endsWith("next step"));
        // The same swap, made by hand and from its other end, is the plan's step too.
        me.press("row 4, column 5…", "row 3, column 5…", "Keep this board");
        me.seesIn(".bar", "14 of 20 points so far.");
        me.press("Undo");
        me.seesIn(".bar", "3 of 20 points so far.");
        me.hasField("board", board);
        me.press("Undo");
        me.seesIn(".bar", "0 of 20 points so far.");
        me.press("Redo", "Close", "Next step", "Next step", "Plan again");
        me.sees("as an estimate");
        me.hasField("refill", "true");
    }

    @Test
    void anotherMoveOrAnEditEndsThePlanAndNewPiecesFallInAgain() {
        Person me = visits.by(MOUSE);
        me.open("match3&depth=3&board=" + BOARD);
        me.press("Plan every step, with no new pieces", "Next step");
        me.slide("row 7, column 1…", "row 7, column 2…");
        me.sees("Keeping this ends the plan");
        me.press("Keep this board");
        me.sees("as an estimate");
        assertThat(me.text(".bar")).doesNotContain("so far");
        assertThat(me.field("board")).doesNotContain(".");

        me.press("Undo");
        me.seesIn(".bar", "3 of 20 points so far.");
        me.press("Enter my board", "Wall", "row 7, column 7…", "Swap");
        me.sees("as an estimate");
        assertThat(me.text(".bar")).doesNotContain("so far");
    }

    @Test
    void aPlanBeginsFromTheSettledBoardThatIsShown() {
        Person me = visits.by(MOUSE);
        me.open("match3&depth=2&settle=true&board=" + BOARD.replace("5655463", "5555463"));
        me.press("Plan every step, with no new pieces");
        List<String> marked = me.names(".board .marked");
        assertThat(marked).hasSize(2).noneMatch(name -> name.contains("empty"));
        me.press("Next step", "Next step");
        me.seesIn(".bar", "The plan is finished");
    }

    @Test
    void aStrokeIsOneStepAndBrushesMakeOnlyValidCells() {
        Person me = visits.by(MOUSE);
        me.open("match3&rules=plain&board=1$2@/3434");
        me.press("Enter my board", "Lock", "row 1, column 2…");
        me.seesIn(".bar", "Only a piece can be locked");
        me.slide("row 1, column 1…", "row 1, column 4…");
        me.hasField("board", "1:l $ 2:l @\n3 4 3 4");
        assertThat(me.names(".brushes button")).contains("Moss").doesNotContain("Bomb", "Flyer");
        me.press("Undo");
        me.hasField("board", "1$2@/3434");
        me.choose("rules", "tabla");
        assertThat(me.names(".brushes button")).doesNotContain("Lock", "Moss", "Item");
    }

    @Test
    void aMovePausesAndEachHasAFreshRefill() {
        Person me = visits.by(TOUCH);
        me.open("match3&board=" + BOARD);
        me.holdUp(".");
        me.press("row 7, column 1…", "row 7, column 2…");
        me.release();
        me.press("Pause");
        String frame = me.text("#stage [aria-live]");
        me.browser.driver.executeAsyncScript("setTimeout(arguments[0], 900)");
        assertThat(me.text("#stage [aria-live]")).isEqualTo(frame);
        me.press("Keep this board");
        me.hasField("seed", "2");
        me.press("1. …", "Keep this board");
        me.hasField("seed", "3");
    }

    @Test
    void paintingChangesOneCellAndKeepsTheLetters() {
        Person me = visits.by(TOUCH);
        me.open("match3&rules=plain&settle=true&board=[['a','a','j'],['s','y','j'],['z','i','s']]");
        me.press("Enter my board", "Colour A", "row 1, column 3…", "Colour J", "row 3, column 1…");
        me.hasField("board", "A A A\nS Y J\nJ I S");
        assertThat(
                        me.browser.<Long>value(
                                "new Set([...document.querySelectorAll('.board .gem')].map((gem) => getComputedStyle(gem).background)).size"))
                .isEqualTo(5);
        me.press("Let it settle first", "Close", "All swaps");
        assertThat(me.names(".board .faulty")).containsExactly("row 1, column 1: colour A, at fault");
        assertThat(me.names(".list button")).isEmpty();
    }

    @Test
    void theBestSwapIsShownAndPlayedOnOneScreen() {
        Person me = visits.by(TOUCH);
        me.open("match3");
        me.seesIn(".bar", "Best: about");
        me.seesIn(".bar", "An estimate; at least");
        assertThat(me.browser.<Long>value("document.documentElement.scrollHeight"))
                .isEqualTo(640);
        List<String> best = me.names(".board .marked");
        assertThat(best).hasSize(2).allMatch(name -> name.endsWith("best swap"));
        assertThat(me.text(".bar")).contains("Swap " + best.get(0).split(":", -1)[0]);
        assertThat(me.names(".swap-arrow.best")).hasSize(1);

        String board = me.field("board");
        me.press("Play it");
        me.hasField("seed", "2");
        me.seesIn(".bar", "Best: about");
        assertThat(me.field("board")).isNotEqualTo(board);
        me.press("Undo");
        me.hasField("board", board);
    }

    @Test
    void aBoardIsEnteredFromNothingAndIsNoMistakeUntilItIsFull() {
        Person me = visits.by(TOUCH);
        me.open("match3");
        me.press("Enter my board");
        assertThat(me.browser.<Long>value("document.documentElement.scrollHeight"))
                .isEqualTo(640);
        me.open("match3&board=1213%0A2131%0A3212");
        me.press("Enter my board", "Clear", "Fewer rows", "row 1, column 1…");
        me.seesIn(".bar", "7 empty cells");
        assertThat(me.names(".faulty")).isEmpty();
        me.slide("row 1, column 2…", "row 2, column 2…");
        me.press("row 2, column 3…", "Colour 2", "row 2, column 1…", "row 1, column 3…");
        me.press("Colour 3", "row 1, column 4…", "row 2, column 4…", "Done");
        me.hasField("board", "1 1 2 3\n2 1 1 3");
        me.seesIn(".bar", "Best: about");
    }

    @Test
    void backClosesADrawerASwapOnShowAndTheBrushes() {
        Person me = visits.by(TOUCH);
        me.open("match3");
        me.press("Rules");
        me.back();
        assertThat(me.names("dialog")).isEmpty();
        me.press("2. …");
        me.seesIn(".bar", "Keep this board");
        me.back();
        me.seesIn(".bar", "Best: about");
        me.press("Enter my board");
        me.back();
        me.seesIn(".bar", "Best: about");
    }

    @Test
    void duringAPlanWithNoNewPiecesTheOtherSwapsAreScoredWithNone() {
        Person me = visits.by(MOUSE);
        me.open("match3&depth=3&board=" + BOARD);
        assertThat(me.names("[aria-label=Moves] button")).allMatch(name -> name.contains("about"));
        me.press("Plan every step, with no new pieces", "Next step");
        assertThat(me.names("[aria-label=Moves] button"))
                .anyMatch(name -> name.endsWith("row 3, column 5 ↓ down 11 points"))
                .noneMatch(name -> name.contains("about"));
        me.press("Leave the plan");
        me.seesIn(".bar", "Best: ");
    }

    @Test
    void mistakesAreExplainedInEverydayWords() {
        Person me = visits.by(MOUSE);
        me.open("match3&board=" + BOARD);
        me.type("seed", "x");
        me.seesIn(".bar", "The shuffle number must be a whole number.");
        me.type("seed", "1,000");
        me.press("Play it");
        me.hasField("seed", "1001");
        me.type("depth", "0");
        me.seesIn("#depth-error", "The number of moves ahead must be from 1 to");
        me.type("board", "1112\n2323\n3231");
        me.seesIn(".bar", "change a piece, or let the board settle.");
        me.press("Let it settle");
        me.hasField("settle", "true");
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
