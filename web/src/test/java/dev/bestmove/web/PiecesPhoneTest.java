package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.KEYBOARD;
import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Tests the Pieces view as a stranger meets it: on a small screen, with Back, and with mistakes. */
@Tag("browser")
class PiecesPhoneTest {
    @RegisterExtension
    final Visits visits = new Visits();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pentominoes",
                "katamino",
                "kanoodle",
                "pyramid",
                "iq-puzzler",
                "iq-pyramid",
                "beads",
                "soma",
                "burr",
                "hexagons",
                "triangles",
                "calendar",
                "chessboard"
            })
    void thePuzzleAndThenItsSolutionFitTheFirstScreen(String puzzle) {
        Person me = visits.by(TOUCH);
        me.open("pieces&puzzle=" + puzzle);
        me.seesIn(".bar", "It can be solved");
        List.of(".bar button", ".handles", ".tray").forEach(me::hasInView);
        me.press("Show the solution");
        me.rest();
        me.hasInView(".packing");
        assertThat(me.browser.<Long>value("scrollY")).isZero();
        assertThat(me.browser.<List<String>>value("probe.smallTexts()")).isEmpty();
    }

    @Test
    void backLeavesTheStepsAndThenTheSolution() {
        Person me = visits.by(TOUCH);
        me.open("pieces&puzzle=soma");
        me.press("Show the solution", "Build it step by step", "Next step");
        me.sees("Step 2 of");
        me.back();
        me.sees("Build it step by step");
        me.back();
        me.seesIn(".bar", "Show the solution");
        me.hasInView(".tray");
    }

    @Test
    void holesAreMadeOnTheBoardUntilBackIsPressed() {
        Person me = visits.by(TOUCH);
        me.open("pieces&pieces=%23&use=any&board=2x2&shown=true");
        me.press("Holes", "row 1, column 1…");
        me.hasField("board", ".#\n##");
        me.back();
        me.press("Choose A", "row 1, column 2…");
        me.hasField("placed", ". A\n. .");
    }

    @Test
    void aPuzzleWithNoSolutionKeepsItsBoardWhenItIsMended() {
        Person me = visits.by(TOUCH);
        me.open("pieces&pieces=%23%23&use=any&board=1x4&placed=.+A+A+.&shown=true");
        me.seesIn(".bar", "It cannot be solved from here.");
        me.press("row 1, column 2…");
        me.seesIn(".bar", "Show the solution");
        me.hasInView(".tray");
    }

    @Test
    void anEmptyPuzzleLeadsToThePieces() {
        Person me = visits.by(TOUCH);
        me.open("pieces&puzzle=own");
        me.press("Add pieces");
        me.hasInView("#sets");
    }

    @Test
    void theTrayIsOneTabStop() {
        Person me = visits.by(KEYBOARD);
        me.open("pieces");
        me.press("Choose F");
        me.keys(Keys.ARROW_RIGHT);
        assertThat(me.names(":focus")).containsExactly("Choose I");
        me.keys(Keys.TAB);
        assertThat(me.names(".tray :focus")).isEmpty();
    }

    @Test
    void aSolutionsNumberIsTypedAsThePagePrintsIt() {
        Person me = visits.by(TOUCH);
        me.open("pieces");
        me.press("Show the solution");
        me.type("number", "x");
        me.seesIn(".bar", "Type the number of a solution");
        me.type("number", "1,000");
        me.seesIn(".bar", "Solution 1,000");
    }

    @Test
    void anUnknownSetIsNamedAndShowLeadsToItsField() {
        Person me = visits.by(TOUCH);
        me.open("pieces&pieces=hello&board=2x3");
        me.seesIn(".bar", "There is no set called \"hello\"; try pentominoes");
        me.press("Show");
        me.hasInView("#pieces-error");
    }

    @Test
    void aFileThatIsNoPuzzleIsRefusedInEverydayWords(@TempDir Path folder) throws IOException {
        Person me = visits.by(TOUCH);
        me.open("pieces&puzzle=beads");
        me.upload("file", Files.writeString(folder.resolve("notes.txt"), "Buy milk"));
        me.sees("The file notes.txt is not a puzzle file.");
        me.upload("file", Files.writeString(folder.resolve("half.json"), "{\"pieces\": \"soma\"}"));
        me.sees("The file half.json is not a puzzle file: it has no board.");
        me.upload("file", Files.writeString(folder.resolve("level.json"), "{\"moves\": 3}"));
        me.sees("\"moves\" is not part of a puzzle.");
    }
}
