package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.KEYBOARD;
import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;

/** Tests the level editor's brushes and tools. */
@Tag("browser")
class LevelPaintingTest {
    @RegisterExtension
    final Visits visits = new Visits();

    private static String level(String... rows) {
        return "level&moves=3&score=5&games=1&wanted=&board=" + URLEncoder.encode(String.join("\n", rows), UTF_8);
    }

    @ParameterizedTest
    @EnumSource
    void aStrokePaintsEveryCellOnItsWayAndIsOneStep(Person.Way way) {
        Person me = visits.by(way);
        me.open(level("?????", "??#??", "?????") + "&jelly=.....%0A.2...%0A.....");
        me.slide("row 2, column 1…", "row 2, column 5…");
        me.hasField("jelly", ". . . . .\n1 1 . 1 1\n. . . . .");
        me.press("row 1, column 1…");
        me.hasField("jelly", "1 . . . .\n1 1 . 1 1\n. . . . .");
        me.press("Undo", "Undo");
        me.hasField("jelly", ".....\n.2...\n.....");
    }

    @Test
    void aFingerScrollsAPageThatDoesNotFitUnlessItRestsFirst() {
        Person me = visits.by(TOUCH);
        me.open(level("???\n".repeat(16)));
        me.slide("row 4, column 2…", "row 1, column 2…");
        assertThat(Browser.until(() -> me.browser.value("scrollY > 50"))).isTrue();
        me.hasField("jelly", "");

        me.browser.value("scrollTo(0, 0)");
        me.slide("row 4, column 2…", "row 2, column 2…", Duration.ofMillis(600));
        me.hasField("jelly", ". . .\n. 1 .\n. 1 .\n. 1 ." + "\n. . .".repeat(12));
        assertThat(me.browser.<Boolean>value("scrollY === 0")).isTrue();
    }

    @Test
    void aFingerPaintsInAnyDirectionOnAPageThatFits() {
        Person me = visits.by(TOUCH);
        me.open(level("???", "???", "???"));
        me.slide("row 1, column 2…", "row 3, column 2…");
        me.hasField("jelly", ". 1 .\n. 1 .\n. 1 .");
    }

    @Test
    void theBrushesAreOneTabStop() {
        Person me = visits.by(KEYBOARD);
        me.open(level("???", "???", "???"));
        me.press("Jelly");
        me.keys("" + Keys.ARROW_RIGHT + Keys.SPACE);
        assertThat(me.names(".brushes [aria-pressed=true]")).containsExactly("Eraser");
        me.keys(Keys.TAB);
        assertThat(me.names(":focus")).containsExactly("Draw");
    }

    @Test
    void fillStopsAtOtherCellsAndMirrorCopiesAStroke() {
        Person me = visits.by(MOUSE);
        me.open(level("??#?", "??#?", "?#??"));
        me.press("Fill", "row 1, column 1…");
        me.hasField("jelly", "1 1 . .\n1 1 . .\n1 . . .");
        me.press("Draw", "Mirror left and right", "Copy the left half to the right");
        me.hasField("board", "? ? ? ?\n? ? ? ?\n? # # ?");
        me.hasField("jelly", "1 1 1 1\n1 1 1 1\n1 . . 1");
        me.press("Mirror top and bottom", "Crate", "row 1, column 1…");
        me.hasField("board", "@ ? ? @\n? ? ? ?\n@ # # @");
        me.press("Spawner", "row 1, column 2…");
        me.hasField("spawners", "1,2 1,3");
        me.press("Eraser", "row 1, column 2…");
        me.hasField("board", "@ ? ? @\n? ? ? ?\n@ ? ? @");
        me.hasField("spawners", "");
    }

    @Test
    void aBrushRefusesWhatWouldBeInvalidAndSaysWhy() {
        Person me = visits.by(MOUSE);
        me.open(level("?$@#", "????", "????") + "&rules=plain");
        me.press("row 1, column 4…");
        me.seesIn("#stage", "Jelly cannot lie on a wall or a gap.");
        me.press("Exit", "row 1, column 4…");
        me.seesIn("#stage", "An exit cannot be on a wall or a gap.");
        me.press("Lock");
        me.slide("row 1, column 1…", "row 1, column 4…");
        me.hasField("board", "?:l $ @ #\n? ? ? ?\n? ? ? ?");
        assertThat(me.names(".brushes button")).doesNotContain("Across", "Colour bomb", "Flyer", "Spawner");
        me.sees("These rules have no special pieces.");

        me.press("Portal", "row 3, column 1…", "row 2, column 1…");
        me.seesIn("#stage", "for ever");
        me.slide("row 3, column 1…", "row 2, column 3…");
        me.hasField("portals", "3,1-2,3");
        me.slide("row 3, column 2…", "row 2, column 3…");
        me.hasField("portals", "3,2-2,3");
        me.press("Wall", "row 2, column 3…");
        me.hasField("portals", "");
        me.seesIn(".bar", "The bot wins");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ??@/?1?                            | .2./...
            [["?", "?", "@"], ["?", "1", "?"]] | [[0, 2, 0], [0, 0, 0]]
            ["??@", "?1?"]                     | [0 2 0; 0 0 0]
            """)
    void aDrawingInAnotherFormCanBePainted(String board, String jelly) {
        Person me = visits.by(MOUSE);
        me.open(level(board) + "&jelly=" + URLEncoder.encode(jelly, UTF_8));
        me.press("Moss", "row 2, column 1…");
        me.hasField("board", "? ? @\n& 1 ?");
        me.hasField("jelly", ". 2 .\n. . .");
    }

    @Test
    void blankColoursShowWhatIsDealt() {
        Person me = visits.by(MOUSE);
        me.open(level("???", "???", "???") + "&weights=2+1+1");
        assertThat(me.browser.<String>value("document.getElementById('colours').placeholder"))
                .isEqualTo("3");
        assertThat(me.text(".dealt")).isEqualTo("1 50.0% 2 25.0% 3 25.0%");
    }
}
