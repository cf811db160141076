package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests the Levels view: editing a match-3 level, playing it, and measuring how hard it is. */
@Tag("browser")
class LevelPageTest {
    @RegisterExtension
    final Visits visits = new Visits();

    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"TOUCH", "KEYBOARD"})
    void aDraftIsSavedOpenedAndRepaired(Person.Way way) throws IOException {
        Person me = visits.by(way);
        me.open("level&board=%3F&games=20&wanted=");
        me.press("New", "Fewer rows", "Item", "row 1, column 2…", "Exit", "row 7, column 3…");
        me.press("Portal", "row 7, column 2…", "row 2, column 3…", "Lock", "row 4, column 4…", "Diagonal falls");
        me.type("items", "all");
        me.seesIn(".bar", "The bot wins");
        me.press("Lock", "row 1, column 2…");
        me.seesIn("#stage", "Only a piece can be locked");
        me.press("The board as text");
        me.type("board", me.field("board").replace("$", "$:l"));
        me.seesIn(".bar", "\"$:l\" is not a piece");
        assertThat(me.text("main")).doesNotContain("The bot wins", "Games by final score");
        me.type("moves", "");

        Path draft = me.save("Save as a file", folder.resolve("level.json"));
        JsonNode saved = JSON.readTree(draft.toFile());
        assertThat(Stream.of("/exits", "/portals", "/goals", "/rules", "/board/3")
                        .map(saved::at)
                        .map(JsonNode::toString))
                .containsExactly(
                        "[[7,3]]",
                        "[[[7,2],[2,3]]]",
                        "{\"score\":150,\"items\":true}",
                        "{\"preset\":\"classic\",\"fall\":\"diagonal\"}",
                        "\"? ? ? ?:l ? ? ? ?\"");
        me.press("Clear");
        me.hasField("portals", "");
        me.upload("file", draft);
        me.hasField("portals", "7,2-2,3");
        me.seesIn("#moves-error", "The move limit is missing.");
        me.type("moves", "30");
        me.press("bestmove: home");
        me.back();
        assertThat(me.names(".board .faulty")).containsExactly("row 1, column 2: locked item, at fault");
        me.press("Item", "row 1, column 2…");
        me.seesIn(".bar", "The bot wins");
    }

    @Test
    void theWinRateTheBoardAndTheBrushesAreOnOneScreenAndBackEndsAGame() {
        Person me = visits.by(TOUCH);
        me.open("level");
        me.seesIn(".bar", "An estimate from 1,000 games.");
        List.of(".bar", ".board", ".brushes button", ".drawers").forEach(me::hasInView);
        assertThat(me.browser.<Long>value("document.documentElement.scrollHeight"))
                .isEqualTo(640);
        me.press("Play it");
        me.seesIn(".bar", "18 moves left.");
        assertThat(me.browser.<Long>value("document.documentElement.scrollHeight"))
                .isEqualTo(640);
        me.back();
        me.seesIn(".bar", "The bot wins");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stars     | 1,000 2,500 4,000   | "stars":[1000,2500,4000]
            stars     | 500, 1,000, 2,500   | "stars":[500,1000,2500]
            stars     | 100,200,300         | "stars":[100,200,300]
            weights   | 50.0% 33.3% 16.7%   | "weights":[500,333,167]
            score     | 1,000               | "score":1000
            collect-2 | 1,000               | "collect":{"1":5,"2":1000}
            wanted    | 31.5%               | "winRate":0.315
            wanted    | 31,5                | "winRate":0.315
            """)
    void aFieldAcceptsNumbersAsThePagePrintsThem(String field, String typed, String sent) {
        Person me = visits.by(MOUSE);
        me.open("level&board=%3F%3F%3F%3F/%3F%3F%3F%3F/%3F%3F%3F%3F&moves=3&collect=1:5&games=2");
        me.type(field, typed);
        assertThat(me.requests("match3.tune")).last().asString().contains(sent);
        assertThat(me.names("[aria-invalid=true]")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moves=x       | The move limit must be a whole number.
            moves=0       | The move limit must be from 1 to
            items=some    | The number of items must be a whole number, or "all".
            collect=2:x   | The number of pieces to collect must be a whole number.
            stars=1+2     | Give three scores, one for each star.
            exits=3       | Write each exit as its row and column, such as 8,3.
            """)
    void aMistakeIsExplainedInEverydayWordsAndShownInItsDrawer(String field, String message) {
        Person me = visits.by(TOUCH);
        me.open("level&board=%3F%3F%3F%3F/%3F%3F%3F%3F&moves=3&score=5&games=1&" + field);
        me.seesIn(".bar", message);
        me.press("Show");
        me.hasInView("dialog[open] [aria-invalid=true]");
    }

    @Test
    void everyExampleIsOpenedAndSavedWhole() throws IOException {
        Person me = visits.by(MOUSE);
        me.open("level&board=%3F&games=1&wanted=");
        try (Stream<Path> files = Files.list(Path.of("../examples/levels"))) {
            for (Path file : files.toList()) {
                JsonNode given = JSON.readTree(file.toFile());
                me.upload("file", file);
                me.hasField("name", given.get("name").asText());
                JsonNode saved = me.browser.driver.executeAsyncScript(
                                        "import(new URL('level/file.js', document.scripts[0].src)).then(({toLevel}) => arguments[0](JSON.stringify(toLevel(JSON.parse(localStorage['bestmove.level/']).work))))")
                                instanceof String text
                        ? JSON.readTree(text)
                        : null;
                given.properties()
                        .forEach(field -> assertThat(saved.get(field.getKey()))
                                .as(file + " " + field.getKey())
                                .isEqualTo(field.getValue()));
            }
        }
    }

    @Test
    void aFileThatIsNoLevelLeavesTheWorkAlone() throws IOException {
        Person me = visits.by(MOUSE);
        me.open("level");
        me.upload(
                "file",
                Files.writeString(
                        folder.resolve("old.json"), "{\"name\":\"Čarobna\"}", Charset.forName("windows-1250")));
        me.sees("save as UTF-8");
        me.upload("file", Files.writeString(folder.resolve("new.json"), "{\"format\":2,\"board\":[],\"goals\":{}}"));
        me.sees("The file new.json is from another version of bestmove.");
        me.upload("file", Files.writeString(folder.resolve("list.txt"), "milk, eggs"));
        me.sees("The file list.txt is not a level.");
        me.upload(
                "file", Files.writeString(folder.resolve("x.json"), "{\"board\":\"?\",\"moves\":\"x\",\"goals\":{},}"));
        me.sees("the move limit must be a whole number.");
        me.hasField("name", "Jelly pond");
        me.upload(
                "file",
                Files.writeString(folder.resolve("odd.json"), "{\"board\":\"???\",\"goals\":{},\"move\":3}", UTF_16));
        me.hasField("more", "{\"move\":3}");
        me.seesIn(".bar", "A level has no setting called \"move\"");
    }

    @Test
    void aLevelIsPlayedByHandAndNoTapIsLost() {
        Person me = visits.by(TOUCH);
        me.open("level&rules=plain&board=1121%0A3343%0A5565&moves=3&score=9&games=1&wanted=");
        me.press("Play it", "row 1, column 1…", "row 2, column 1…");
        me.sees("it makes no line of three");
        me.holdUp("match3.step");
        me.press("row 1, column 3…", "row 1, column 4…", "row 2, column 3…", "row 2, column 4…");
        me.release();
        me.sees("1 move left. Score 6.");
        me.reload();
        me.press("row 3, column 3…", "row 3, column 4…");
        me.sees("You won. Score 9.");
        me.press("Undo");
        me.sees("1 move left. Score 6.");
    }

    @ParameterizedTest
    @EnumSource
    void aDragSwapsInEveryDirection(Person.Way way) {
        Person me = visits.by(way);
        me.open("level&rules=plain&board=1121%0A3343%0A5535%0A6657&moves=5&score=99&games=1&wanted=&mode=play");
        me.slide("row 1, column 4…", "row 1, column 3…");
        me.linkWith("swaps=1%2C4-1%2C3");
        me.sees("4 moves left. Score 3.");
        me.slide("row 3, column 3…", "row 2, column 3…");
        me.linkWith("swaps=1%2C4-1%2C3+3%2C3-2%2C3");
        me.sees("3 moves left.");
        assertThat(me.names(".board .cell")).noneMatch(name -> name.contains("picked"));
    }

    @ParameterizedTest
    @CsvSource({"3, You won.", "99, You lost."})
    void theEndIsAnnouncedOnlyAfterTheMoveHasBeenShown(int goal, String end) {
        Person me = visits.by(MOUSE);
        me.open("level&rules=plain&board=1121%0A3343&moves=1&games=1&wanted=&mode=play&score=" + goal);
        me.browser.value("""
                new MutationObserver(() => {
                  const text = document.querySelector("main").innerText;
                  window.early ||= /You (won|lost)|: done/.test(text) && !text.includes("The move scored");
                }).observe(document.body, { subtree: true, childList: true, characterData: true })""");
        me.press("row 1, column 3…", "row 1, column 4…");
        me.sees(end);
        assertThat(me.browser.<Boolean>value("window.early")).isFalse();
        me.press("Step back");
        me.sees("the rest fall");
        assertThat(me.text("main")).contains(end);
    }

    @Test
    void withReducedMotionAMoveIsShownAtItsEnd() {
        Person me = visits.by(MOUSE);
        me.reduceMotion();
        me.open("level&rules=plain&board=1121%0A3343&moves=1&score=3&games=1&wanted=&mode=play");
        me.press("row 1, column 3…", "row 1, column 4…");
        me.rest();
        assertThat(me.text("main")).contains("You won.", "The move scored 3.");
    }

    @Test
    void obstaclesAndRoutesAreDrawnAsPictures() {
        Person me = visits.by(TOUCH);
        me.open("level&board=%3F+$+%3F%0A%3F:l+%3F+%3F%0A%26+@:2+%3F&jelly=...%0A1..%0A.3.&moves=3&score=5"
                + "&spawners=1,1&exits=3,3&portals=2,1-1,3&games=1&wanted=");
        for (String mode : List.of("Edit", "Play it")) {
            me.press(mode);
            me.rest();
            assertThat(me.browser.<List<String>>value(
                            "[...document.querySelectorAll('.board .art')].map((art) => art.classList[1])"))
                    .contains("item", "lock", "moss", "crate", "spawner", "exit", "portal-in", "portal-out");
            assertThat(me.text(".board")).doesNotContain("$", "&", "@", "P");
            assertThat(me.text(".board [data-at='2 1'] .layers")).isEqualTo("3");
            assertThat(me.browser.<Long>value("document.querySelectorAll('.links .line').length"))
                    .isEqualTo(1);
        }
        assertThat(me.browser.<String>value("getComputedStyle(document.querySelector('.layers')).fontSize"))
                .isEqualTo("12px");
    }

    @Test
    void aLongRunShowsItsProgressAndCanBeStoppedAndKeptGoing() {
        Person me = visits.by(MOUSE);
        me.open("level");
        me.sees("Nearest to the wanted rate");
        me.type("wanted", "");
        me.holdUp("nothing");
        me.type("games", "900000000");
        me.seesIn(".bar", "Working; so far:");
        me.seesIn(".bar", "of 10 s");
        me.screen(360, 640, "light");
        assertThat(me.browser.<Boolean>value("probe.find('.bar', 'Stop').getBoundingClientRect().right < 360"))
                .as("Stop is on a phone's screen")
                .isTrue();
        me.screen(1280, 900, "light");
        me.press("Stop");
        me.seesIn(".bar", "Cut short: you stopped it. Keep going The bot wins");
        me.sees("of 900,000,000 games");
        assertThat(Browser.until(() -> Visits.HOST.isIdle(me.browser))).isTrue();

        me.expire("match3.simulate");
        me.type("games", "800000000");
        me.seesIn(".bar", "Cut short: the time ran out. Keep going");
        me.press("Keep going");
        me.seesIn(".bar", "The page searches for a minute at most.");
    }
}
