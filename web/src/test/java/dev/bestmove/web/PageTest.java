package dev.bestmove.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Drives each view in Chromium. Screenshots go to target/screenshots. */
class PageTest {
    @TempDir
    static Path folder;

    private static Server server;
    private static Browser browser;

    @BeforeAll
    static void start() {
        browser = Browser.find(folder).orElse(null);
        if (browser == null) {
            assertThat(Boolean.getBoolean("bestmove.requireBrowser"))
                    .as("chromium and chromedriver are not on the PATH")
                    .isFalse();
            System.out.println("SKIPPED: the page's tests need chromium and chromedriver on the PATH.");
        }
        server = Server.start("127.0.0.1", 0);
    }

    @AfterAll
    static void stop() {
        server.close();
        Optional.ofNullable(browser).ifPresent(Browser::close);
    }

    @BeforeEach
    void needsABrowser() {
        assumeTrue(browser != null, "no browser");
        browser.screen(1280, 1200, "light");
    }

    @AfterEach
    void theConsoleHasNoError() {
        assertThat(browser == null ? List.of() : browser.consoleErrors()).isEmpty();
    }

    private static void open(String fields) {
        browser.open(server.address() + "#v=1&view=" + fields);
    }

    @ParameterizedTest
    @CsvSource({
        "rummy, of draws would let you",
        "match3, The best of",
        "level, Nearest to the wanted rate",
        "pieces, '9,356 tilings'",
        "contest, A joker becomes 6K"
    })
    void everyViewOpensOnAnExampleAndFitsAPhone(String view, String text) throws IOException {
        open(view);
        browser.see(text);
        for (int width : new int[] {1280, 360}) {
            String scheme = width == 360 ? "dark" : "light";
            browser.screen(width, 600, scheme);
            assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(width);
            browser.screen(width, (int) browser.number("document.documentElement.scrollHeight"), scheme);
            Files.write(
                    Files.createDirectories(Path.of("target/screenshots")).resolve(view + "-" + width + ".png"),
                    browser.screenshot());
        }
    }

    @Test
    void aPlayIsTappedInWalkedThroughMadeAndUndone() {
        open("rummy&hand=b7+o1&table=r4-7");
        browser.see("Nothing can be laid");
        browser.press("Add k7");
        browser.see("Lay 2 tiles");
        browser.press("Walk through");
        browser.press("Next");
        browser.see("After step 1 of 2");
        browser.press("Make this play");
        browser.see("Nothing can be laid");
        assertThat(browser.value("table")).isEqualTo("r4 r5 r6 | r7 b7 k7");
        browser.press("Undo");
        browser.driver.navigate().refresh();
        browser.see("Lay 2 tiles");
        assertThat(browser.value("hand")).isEqualTo("b7 o1 k7");
    }

    @Test
    void theDeckWorksByKeyboard() {
        open("rummy&hand=&table=");
        browser.see("Your hand is empty");
        browser.find(".palette button").sendKeys(Keys.ARROW_DOWN);
        browser.driver.switchTo().activeElement().sendKeys(Keys.ENTER);
        browser.see(".rack", "1");
        assertThat(browser.value("hand")).isEqualTo("b1");
        assertThat(browser.driver.switchTo().activeElement().getDomAttribute("aria-label"))
                .isEqualTo("Add b1");
    }

    @Test
    void ginHasAdviceAndDeals() {
        open("rummy");
        browser.press("Gin rummy");
        browser.see("Discard KD");
        browser.press("Deal me a hand");
        browser.until(() -> !browser.value("hand").startsWith("AS 2S 3S 7H"));
        assertThat(browser.value("hand").split(" ")).hasSize(11);
    }

    @Test
    void bothPanelsNameOneDiscard() {
        open("rummy&rules=gin&table=&hand=AD+6D+8S+10H+QD+JC+6H+AS+AH+QH+JD");
        browser.see("discard 10H");
        browser.see(".choice", "Discard 10H");
    }

    @Test
    void aFileThatIsNoTextIsRefused() throws IOException {
        Path level = Files.writeString(
                folder.resolve("old.json"), "{\"name\":\"Čarobna\"}", Charset.forName("windows-1250"));
        open("level");
        browser.find("#file-file").sendKeys(level.toString());
        browser.see("#file-error", "save as UTF-8");
    }

    @Test
    void anErrorStandsBesideItsFieldAsText() {
        open("rummy");
        browser.type("hand", "r1 <b>x</b>");
        browser.see("#hand-error", "column 4: found \"<b>x</b>\"");
        assertThat(browser.value("hand")).isEqualTo("r1 <b>x</b>");
    }

    @Test
    void aLateReplyNeverOverwritesANewerOne() {
        open("contest&task=puzzle&input=2+1+1");
        browser.see("1 pair can");
        // The next request ignores cancelling, and is answered only when the test says so.
        browser.driver.executeScript(
                "const real = fetch; window.fetch = (url, options) => { window.fetch = real;"
                        + " return real(url, { ...options, signal: undefined }).then(r => new Promise(go => window.release = () => go(r))); }");
        browser.type("input", "x");
        browser.until(() -> browser.number("window.release ? 1 : 0") == 1);
        browser.type("input", "3 1 1 1");
        browser.see("3 pairs can");
        browser.driver.executeAsyncScript("release(); setTimeout(arguments[0], 300)");
        assertThat(browser.text("#input-error")).isEmpty();
    }

    @Test
    void aMoveIsPlayedOutAndABoardPainted() {
        open("match3&rules=plain&board=.22.%0A1121");
        browser.see("scores 6");
        browser.press("1. row");
        browser.see("Score 6");
        browser.press("Back");
        browser.press("colour 5");
        browser.press("row 2, column 1: colour 1");
        browser.see("There is no legal move");
    }

    @Test
    void aLevelFileIsOpenedAndSavedWhole() throws IOException {
        Path original = Path.of("../examples/levels/2-harvest.json").toRealPath();
        open("level");
        browser.find("#file-file").sendKeys(original.toString());
        browser.see("38 of colour 3");
        browser.press("Save as a file");
        browser.until(() -> folder.resolve("Harvest.json").toFile().length() > 0);
        JsonNode saved =
                new ObjectMapper().readTree(folder.resolve("Harvest.json").toFile());
        JsonNode given = new ObjectMapper().readTree(original.toFile());
        assertThat(List.of("/format", "/name", "/board", "/weights", "/moves", "/goals/collect"))
                .allMatch(field -> saved.at(field).equals(given.at(field)));
    }

    @Test
    void aLevelKeepsTheFieldsThatHaveNoControl() throws IOException {
        Path original = Path.of("../examples/levels/modern-06-two-rooms.json").toRealPath();
        open("level");
        browser.find("#file-file").sendKeys(original.toString());
        browser.see("all items");
        browser.press("Save as a file");
        browser.until(() -> folder.resolve("Two rooms.json").toFile().length() > 0);
        JsonNode saved =
                new ObjectMapper().readTree(folder.resolve("Two rooms.json").toFile());
        JsonNode given = new ObjectMapper().readTree(original.toFile());
        assertThat(List.of("/rules", "/board", "/spawners", "/exits", "/portals", "/stars", "/goals/items"))
                .allMatch(field ->
                        !given.at(field).isMissingNode() && saved.at(field).equals(given.at(field)));
    }

    @Test
    void drawnPiecesArePackedAndSolutionsSteppedThrough() {
        open("pieces&pieces=11&board=2x2");
        browser.see("the areas differ");
        browser.press("Draw your own pieces");
        browser.click(By.cssSelector("[data-key='New piece 1 1']"));
        browser.click(By.cssSelector("[data-key='New piece 1 2']"));
        browser.press("Add this piece");
        browser.see("2 tilings");
        browser.press("Next");
        browser.see("Solution 2");
    }

    @Test
    void anOutputIsJudged() {
        open("contest&task=skale&input=1+4+J+7K+8K+9K");
        browser.type("output", "4 7K 8K 9K 10K");
        browser.see("Right");
        browser.type("output", "5 6K 7K 8K 9K 10K");
        browser.see("10K is not in the hand, and no joker is left");
    }

    /** These are links as 98789f4 wrote them, with every field of each view. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "rummy&rules=rummikub&hand=r10+b10+k10+J+b1&table=o1-3&indicator=&wild=&seen=r1&upcard=&goal=points&opened=false&keepJokers=true | Penalty 31",
                "rummy&rules=okey&hand=k6+J+k7+k8+r12+r13+b1-3+b5+o9+b9+r9+o2&table=&indicator=k5&wild=&seen=&upcard=b4&goal=&opened=true&keepJokers=false | Take the upcard",
                "rummy&rules=indian&hand=4H+5H+6H+9S+10S+7C+KD+KC+KS+2D+3D+QH+8C&table=&indicator=&wild=7&seen=&upcard=&goal=&opened=true&keepJokers=false | Penalty 23",
                "match3&rules=plain&board=2+2+.+.%0A.+.+.+.%0A1+1+2+1&rows=4&columns=5&colours=3&seed=9&settle=true | scores 3",
                "level&name=Pond&rules=classic&board=%3F%3F%3F%3F%3F%0A%3F%3F%3F%3F%3F%0A%3F%3F%3F%3F%3F%0A%3F%3F%40%3F%3F&jelly=.....%0A.1...%0A.....%0A.....&colours=4&weights=2+1+1+1&moves=4&score=20&collect=2%3A3&allJelly=true&allCrates=true&bot=random&games=50&wanted=60 | from 50 games",
                "pieces&pieces=%23%23%0A%0A%23%23%0A%0A%23%23&board=%23%23%23%0A%23%23%23&flip=false&turn=true&skylines=12+12&mirror=true | 3 tilings",
                "contest&task=tabla&input=3%0A1+1+2%0A2+2+1%0A3+4+5%0A&output=2 | Right"
            })
    void aReleasedLinkOpensWhole(String link, String answer) {
        open(link);
        browser.see(answer);
        for (String field : link.substring(link.indexOf('&') + 1).split("&", -1)) {
            String[] parts = field.split("=", 2);
            String value = URLDecoder.decode(parts[1], UTF_8);
            assertThat(browser.find("#" + parts[0]).getDomProperty(value.matches("true|false") ? "checked" : "value"))
                    .as(field)
                    .isEqualTo(value);
        }
    }

    @Test
    void aLinkOfALaterFormatSaysSo() {
        browser.open(server.address() + "#v=2&view=rummy&hand=r1");
        browser.see("#notice", "newer bestmove");
    }
}
