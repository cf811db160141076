package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests the Pieces view: packing puzzles, and pairs of skyline pieces. */
@Tag("browser")
class PiecesPageTest {
    @RegisterExtension
    final Visits visits = new Visits();

    @ParameterizedTest
    @EnumSource(names = {"TOUCH", "KEYBOARD"})
    void aPuzzleIsMadeAndSolvedWithHints(Person.Way way) {
        Person me = visits.by(way);
        me.open("pieces&pieces=trominoes&board=2x3");
        me.sees("It cannot be solved.");
        me.press("Draw a piece");
        me.pressIn(".pad", "row 1, column 1");
        me.pressIn("details", "More columns");
        me.pressIn(".pad", "row 1, column 2");
        me.press("Add this piece", "Remove I");
        assertThat(me.names(".pieces button")).containsExactly("Remove L", "Remove A");
        me.type("count-0", "2");
        me.pressIn(".sides", "More columns");
        me.sees("6 solutions");

        me.press("Choose A", "Turn", "row 1, column 2…", "Hints");
        me.sees("It cannot be finished");
        assertThat(me.names(".square.faulty")).hasSize(2);
        me.reload();
        me.press("Take back", "Choose A", "Turn", "row 2, column 1…");
        me.seesIn(".bar", "2 solutions from here");
        me.seesIn(".caption", "Lay L on the marked squares.");
        me.press("Lay L", "Lay L");
        me.sees("It is finished.");
        me.seesIn(".bar", "Solved!");
        me.pressIn(".sides", "More rows");
        assertThat(me.names(".square.piece")).hasSize(8);
    }

    @Test
    void everyTapOnNextCountsAndTheLinkHasTheNumber() {
        Person me = visits.by(TOUCH);
        me.open("pieces");
        me.seesIn(".bar", "9,356 solutions");
        me.press("Show the solution");
        me.sees("2,339 if turned and mirrored copies count as one");
        me.holdUp("pieces.pack");
        me.press("Next", "Next", "Next");
        me.release();
        me.seesIn(".bar", "Solution 4");
        me.type("number", "9,356");
        me.seesIn(".bar", "Solution 9,356");
        assertThat(me.names("button")).doesNotContain("Next");
        String link = me.linkWith("number=9%2C356");
        List<String> picture = me.names(".packing");

        Person friend = visits.by(MOUSE);
        friend.visit(link);
        assertThat(friend.names(".packing")).isEqualTo(picture);
        friend.press("Fewer columns");
        friend.sees("It cannot be solved. The areas differ");
        friend.linkWith("number=1&");
    }

    @Test
    void largeNumbersStayExact() {
        large(visits.by(MOUSE));
    }

    static void large(Person me) {
        me.open("pieces&pieces=%23%23&use=any&board=2x80&number=37889062373143905");
        me.sees("37,889,062,373,143,906 solutions");
        List<String> picture = me.names(".packing");
        me.press("Next");
        assertThat(me.names(".packing")).hasSize(1).isNotEqualTo(picture);
        assertThat(me.names("button")).doesNotContain("Next");
    }

    @Test
    void theCalendarIsForTodayAndASolidHasLayers(@TempDir Path folder) {
        Person me = visits.by(TOUCH);
        DateTimeFormatter labels = DateTimeFormatter.ofPattern("MMM d", Locale.US);
        String before = LocalDate.now(java.time.ZoneId.systemDefault()).format(labels);
        me.open("pieces&puzzle=calendar");
        assertThat(me.field("leave"))
                .isIn(before, LocalDate.now(java.time.ZoneId.systemDefault()).format(labels));
        me.choose("month", "Dec");
        me.choose("day", "25");
        me.sees("92 solutions");
        Path file = me.save("Save as a file", folder.resolve("calendar.json"));

        me.choose("puzzle", "soma");
        me.sees("11,520 solutions");
        me.press("Show the solution");
        assertThat(me.names(".packing")).hasSize(3);
        me.press("Hide the solution", "Choose V", "Tip", "row 1, column 1…");
        me.hasField("placed", "V . .\n. . .\n. . .\n--\nV V .\n. . .\n. . .\n--\n. . .\n. . .\n. . .");
        me.choose("puzzle", "own");
        me.upload("file", file);
        me.sees("92 solutions");
    }

    @Test
    void aSetIsAddedToTheRest() {
        Person me = visits.by(MOUSE);
        me.open("pieces&pieces=pentominoes&board=2x10");
        me.press("+ Tetrominoes");
        assertThat(me.names(".pieces button")).hasSize(17).contains("Remove F", "Remove I4");
        me.type("count-1", "two");
        assertThat(me.names(".pieces .faulty button")).containsExactly("Remove I");
        me.seesIn(".bar", "A count is a whole number, a range such as 0-2, or “any”.");
        me.type("count-1", "0-1,000");
        me.rest();
        assertThat(me.text(".faulty, .error")).isEmpty();
    }

    @Test
    void aSetLeavesTheNamesOfThePiecesThatWereThere() {
        Person me = visits.by(MOUSE);
        me.open("pieces&pieces=%23%23%0A%0A%23&use=some&board=2x2&placed=A+A%0AB+.");
        me.press("+ Soma", "+ Trominoes", "+ Trominoes", "+ Trominoes");
        List<String> before = me.names(".pieces button");
        assertThat(before).hasSize(15).startsWith("Remove A", "Remove B", "Remove V");
        me.press("+ Pentominoes");
        assertThat(me.names(".pieces button")).hasSize(27).startsWith(before.toArray(String[]::new));
        assertThat(me.names(".square.piece")).hasSize(3);
        assertThat(me.names(".faulty, .error")).isEmpty();
        me.sees("It cannot be solved from here.");
    }

    @Test
    void thePieceInTheHandIsPutDownWhenItsNamePassesToAnother() {
        Person me = visits.by(MOUSE);
        me.open("pieces&pieces=%23%23&board=2x3");
        me.press("Choose A", "Remove A", "Draw a piece");
        me.pressIn(".pad", "row 1, column 1");
        me.press("Add this piece", "Choose A", "row 1, column 1…");
        me.hasField("placed", "A . .\n. . .");
    }

    @Test
    void piecesInLettersAndABoardWithABlankLineAreReadByTheEngine() {
        Person me = visits.by(MOUSE);
        me.open("pieces&pieces=P%0APP%0A%0AQ%0AQQ&board=2x3");
        assertThat(me.names(".pieces button")).hasSize(2);
        me.sees("2 solutions");
        me.open("pieces&pieces=%23%23&use=any&board=%23%23%0A%23%23%0A%0A%23%23%0A%23%23");
        me.seesIn("#board-error", "--");
        assertThat(me.names(".square")).isEmpty();
    }

    @Test
    void everyPairIsReached() {
        Person me = visits.by(MOUSE);
        me.open("pieces&skylines=12+21+13+31+14+41+15+51+16+61+17+71+18+81+11+11+11+11+11");
        me.sees("17 pairs");
        me.sees("Pairs 1 to 12");
        me.pressIn("[data-aside]", "Next");
        me.sees("Pairs 13 to 17");
        me.sees("piece 13 (18), o piece 14 (81)");
    }
}
