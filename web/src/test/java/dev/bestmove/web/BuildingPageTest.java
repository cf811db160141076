package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;

/** Tests the Pieces view on puzzles that people own: solids, other grids, challenges and BurrTools files. */
@Tag("browser")
class BuildingPageTest {
    @RegisterExtension
    final Visits visits = new Visits();

    private static String picture(Person me) {
        me.awaitFrame();
        return me.browser.value("document.querySelector('.build canvas').toDataURL()");
    }

    @Test
    void aBurrIsTurnedAndBuiltAMoveAtATime() {
        Person me = visits.by(MOUSE);
        me.open("pieces&puzzle=burr");
        me.sees("1 of the 8 can be put together");
        assertThat(me.names(".packing")).isEmpty();
        me.press("Show the solution");
        String finished = picture(me);
        me.browser.value("document.querySelector('.build canvas').focus()");
        me.keys(Keys.ARROW_LEFT);
        assertThat(picture(me)).isNotEqualTo(finished);
        me.press("Build it step by step");
        me.sees("Step 1 of 13. Start with");
        me.press("Next step", "Next step", "Step back");
        me.sees("Step 2 of 13. Slide");
        me.press("Hints");
        assertThat(me.names(".packing, .build canvas")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"kanoodle", "iq-pyramid", "triangles", "soma"})
    void aChallengeIsFinishedWithHintsAndNeverSpoiled(String puzzle) {
        Person me = visits.by(TOUCH);
        me.open("pieces");
        me.choose("puzzle", puzzle);
        me.choose("grade", "1");
        me.press("Give me a challenge");
        me.sees("This challenge has grade 1 of 5");
        me.sees("1 solution");
        String start = me.field("placed");
        me.press("Hints");
        for (int hints = 0; !me.text(".caption").contains("It is finished"); hints++) {
            assertThat(hints).isLessThan(12);
            assertThat(me.names(".packing")).isEmpty();
            me.press("Lay …");
        }
        me.press("Clear");
        assertThat(me.text("body")).doesNotContain("exactly one solution");
        me.press("Start it again");
        me.hasField("placed", start);
    }

    @ParameterizedTest
    @EnumSource(names = {"MOUSE", "TOUCH"})
    void aPieceIsDraggedOntoTheBoard(Person.Way way) {
        Person me = visits.by(way);
        me.open("pieces&grid=hexagon&pieces=%23%23&use=any&board=2x2");
        me.press("Choose A", "Turn");
        me.drag(".tray", "Choose A", ".drawing", "row 1, column 2…");
        me.hasField("placed", ". A\n. A");
        me.open("pieces&pieces=%23%23&use=any&board=2x2");
        me.drag(".tray", "Choose A", ".drawing", "row 2, column 1…");
        assertThat(me.names(".square.piece"))
                .as("a piece need not be chosen first")
                .hasSize(2);
    }

    /** The engine refuses a drawing that is not the piece, so the page's turns must agree with the engine's. */
    @ParameterizedTest
    @CsvSource({
        "triangle, ^v^v/v..., hexagon+4, Flip, 'row 4, column 8'",
        "hexagon, %23%23%23/%23.., hexagon+5, Flip, 'row 4, column 4'",
        "ball, %23%23%23/%23.., pyramid+8, Tip, 'row 4, column 4'"
    })
    void aTurnedPieceIsPreviewedAndStillFits(String grid, String piece, String board, String other, String cell) {
        Person me = visits.by(MOUSE);
        me.open("pieces&grid=" + grid + "&use=any&pieces=" + piece + "&board=" + board);
        me.press("Choose A");
        for (String handle : new String[] {"Turn", other, "Turn", "Turn", other}) {
            me.press(handle);
            me.browser.value("document.querySelector('[aria-label^=\"" + cell + ":\"]').focus()");
            me.rest();
            int previewed = me.names(".square.preview").size();
            me.keys(Keys.ENTER);
            assertThat(me.names(".square.piece")).hasSize(previewed).isNotEmpty();
            assertThat(me.names(".faulty, .error")).isEmpty();
            me.keys(Keys.ENTER);
        }
    }

    @Test
    void aBurrToolsFileIsOpenedAndTheExampleRestored(@TempDir Path folder) throws IOException {
        Path packed = folder.resolve("boxes.xmpuzzle");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(packed))) {
            Files.copy(Path.of("../examples/puzzles/boxes.xmpuzzle"), out);
        }
        Person me = visits.by(MOUSE);
        me.open("pieces&puzzle=soma");
        me.upload("file", packed);
        me.seesIn("#puzzle", "boxes.xmpuzzle, problem 1");
        me.sees("It can be put together by sliding");
        me.choose("problem", "2");
        me.sees("No solution can be put together by sliding");
        me.upload("file", Files.writeString(folder.resolve("b.xmpuzzle"), "<puzzle><gridType type='3'/></puzzle>"));
        me.sees("rhombic grid");
        me.upload("file", Files.writeString(folder.resolve("c.xmpuzzle"), "<!DOCTYPE puzzle><puzzle/>"));
        me.sees("is not the XML of a BurrTools file");
        me.press("Restore the example");
        me.sees("11,520 solutions");
        assertThat(me.names("button")).doesNotContain("Restore the example");
    }
}
