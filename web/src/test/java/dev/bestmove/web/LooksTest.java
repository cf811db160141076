package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.OutputType;

/**
 * Checks the layout and the accessibility of every view, on wide and narrow screens and in light and dark colours. It
 * saves screenshots in target/screenshots.
 */
@Tag("browser")
class LooksTest {
    @RegisterExtension
    final Visits visits = new Visits();

    private static final String AXE = Browser.resource("/axe.min.js");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            home     | home                                               | Solve my puzzle
            camera   | rummy&rules=rummikub&job=photograph                | First, photograph the table
            rummy    | rummy                                              | Lay 7 tiles
            faults   | rummy&rules=gin&hand=AS+AS&table=2H+3H&upcard=4C&seen=5C | One AS too many
            steps    | rummy&hand=b7+k7+J&table=r4-7&step=1               | Step 1
            table    | rummy&players=4&racks=14,9,3&turn=2&hand=b7+k7+J&table=r1-13+%7C+b1-13 | Opponent 2’s turn
            result   | rummy&rules=pool101&players=3&hand=A-KS&cut=2C&upcard=KD&winner=0&points=,7,80 | New totals
            play     | play&rules=okey&actions=draw&hint=1                | Hint: Discard
            preview  | play&rules=rummikub&goal=cards&seed=5&hint=0       | Preview: Lay
            pool     | play&rules=pool101&players=6&totals=101+20+0+45+80+9&bot=simple&first=1 | You are out
            review   | play&rules=indian&actions=drop                     | Your only decision
            opening  | rummy&rules=okey101                                | enough to open
            pile     | rummy&rules=rummy500                               | down to
            penalty  | rummy&rules=okey101&house=%7B%22deals%22:3%7D&players=3&winner=none&points=-101,202,17 | New totals
            laying   | play&rules=okey101&players=4&bot=simple&seed=3&first=1 | not opened
            digging  | play&rules=rummy500&players=3&bot=simple&first=1   | Tap a card of the pile
            match3   | match3&board=12345%0A67891%0A11233&depth=2&play=2,5-3,5 | A plan
            course   | match3&board=.22.%0A1121&plan=1,1-1,2:3+2,3-2,4:6&made=1 | 3 of 9 points
            terrain  | level&board=%3F+$+%3F+%3F/%3F:l+%3F+%3F+%3F/%3F+%3F+%3F+%3F/%26+@:2+%3F+%3F&jelly=..../1.../.2../.3..&weights=2+1+1+1&score=30&spawners=1,1&portals=3,1-1,3&games=50 | No move limit yet
            level    | level                                              | Each change was tried alone
            attempt  | level&board=%3F%3F%3F%3F%0A%3F%3F%3F%3F%0A%3F%3F%26%3F&moves=5&moss=all&mode=play | 5 moves left
            pieces   | pieces&puzzle=beads                                | 3 solutions
            pyramid  | pieces&puzzle=pyramid&grid=ball&pieces=kanoodle&board=pyramid+5&shown=true&hint=true | 2,448 solutions
            triangles | pieces&puzzle=triangles&grid=triangle&pieces=hexiamonds&board=6x6&shown=true&hint=true | 624 solutions
            hexagons | pieces&puzzle=hexagons                             | It can be solved
            burr     | pieces&puzzle=burr                                 | its level is 7
            contest  | contest                                            | A joker becomes 6K
            """)
    void itFitsAndAxeFindsNothingSerious(String name, String view, String text) throws IOException {
        Person me = visits.by(MOUSE);
        me.open(view);
        me.sees(text);
        check(me, name);
    }

    @Test
    void soDoABuildAndAChallenge() throws IOException {
        Person me = visits.by(MOUSE);
        me.open("pieces&puzzle=burr");
        me.press("Show the solution", "Build it step by step", "Next step", "Next step");
        me.sees("Step 3");
        check(me, "build");
        me.choose("puzzle", "iq-pyramid");
        me.press("Give me a challenge");
        me.sees("This challenge has grade");
        me.press("Hints");
        me.sees("on the marked balls");
        check(me, "challenge");
    }

    @Test
    void soDoAnArrangementAndTheEndOfOkey101() throws IOException {
        Person me = visits.by(MOUSE);
        Deal start = Deal.of(Rules.OKEY_101, 4, 3);
        me.open(PlayedDeals.link("okey101", start.after("draw")) + "&players=4");
        me.press("Sort");
        for (int tile = 0; tile < 5; tile++) {
            me.pressIn(".rack [aria-pressed=false]", "");
            if (tile == 2) {
                me.press("New meld");
            }
        }
        me.sees("New pair");
        check(me, "arranging");
        me.open(PlayedDeals.link("okey101", PlayedDeals.finished(start, Strategy.named("simple", 1))) + "&players=4");
        me.sees("Of your");
        check(me, "sums");
    }

    @Test
    void soDoThePhotographs() throws IOException {
        Person me = visits.by(MOUSE);
        me.open("rummy");
        PhotoPageTest.photograph(me, "rack", PhotoPageTest.RACK, "8 tiles");
        PhotoPageTest.photograph(me, "table", PhotoPageTest.TABLE, "50 tiles");
        me.press("r7", "Change to b7", "k13");
        me.sees("is not a meld");
        check(me, "photo");
        me.press("Cancel", "Undo", "Done");
        me.sees("Lay 8 tiles");
        check(me, "photo-play");
        me.press("Steps", "Next");
        me.sees("Step 2");
        check(me, "photo-step");
    }

    private static void check(Person me, String name) throws IOException {
        assertThat(me.text("body")).doesNotContain("is loading");
        me.browser.driver.executeScript(AXE);
        for (int width : new int[] {1280, 360}) {
            // Each view is checked once at each width and once in each scheme. The pairing varies between views.
            String scheme = (width == 360) == (name.length() % 2 == 0) ? "dark" : "light";
            me.screen(width, 640, scheme);
            me.browser.driver.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0], 50))");
            me.rest();
            me.browser.value("document.querySelectorAll('details').forEach((fold) => fold.open = true)");
            assertThat(me.browser.<Long>value("document.documentElement.scrollWidth"))
                    .isLessThanOrEqualTo(width);
            me.screen(
                    width,
                    me.browser
                            .<Long>value("document.documentElement.scrollHeight")
                            .intValue(),
                    scheme);
            inspect(me, "html", width + " " + scheme);
            Files.write(
                    Files.createDirectories(Path.of("target/screenshots")).resolve(name + "-" + width + ".png"),
                    me.browser.driver.getScreenshotAs(OutputType.BYTES));

            // The header's drawer is the same in every view.
            List<String> drawers = me.browser.value(
                    "[...document.querySelectorAll(arguments[0])].map(({id}) => '#' + id)",
                    name.equals("home") ? "dialog" : "main dialog:not([open])");
            for (String drawer : drawers) {
                me.browser.value("document.querySelector(arguments[0]).showModal()", drawer);
                inspect(me, drawer, drawer + " " + width + " " + scheme);
                me.browser.value("document.querySelector(arguments[0]).close()", drawer);
            }
        }
    }

    /** Runs axe on a part of the page, and looks for text that is too small. */
    private static void inspect(Person me, String selector, String description) {
        me.browser.value("document.getAnimations().forEach((animation) => animation.cancel())");
        assertThat((List<?>) me.browser.driver.executeAsyncScript("""
                        axe.run(arguments[0], {resultTypes: ["violations"]}).then(({violations}) => arguments[1](violations
                            .filter(({impact}) => impact === "serious" || impact === "critical")
                            .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))))""", selector))
                .as(description)
                .isEmpty();
        assertThat(me.browser.<List<String>>value("probe.smallTexts()"))
                .as("the texts under 12 px in " + description)
                .isEmpty();
    }
}
