package dev.bestmove.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.api.Operations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the engine's JavaScript module, imported as another developer's page would import it. */
@Tag("browser")
class EngineIT {
    private static final String LEVEL =
            "const level = {board: '??????/??????/??????/??????', colours: 4, moves: 5, goals: {score: 200}};";

    @RegisterExtension
    final Visits visits = new Visits();

    private Browser browser;

    @BeforeEach
    void open() {
        browser = visits.chromium();
        browser.tell("Emulation.setHardwareConcurrencyOverride", Map.of("hardwareConcurrency", 3));
        visits.by(Person.Way.MOUSE).open("contest");
    }

    @SuppressWarnings("TypeParameterUnusedInFormals")
    private <T> T run(String script) {
        return browser.value("(async () => { const { ask } = await import('./bestmove.js');" + LEVEL + script + "})()");
    }

    /** The JavaScript blocks of a page make one program. */
    @ParameterizedTest
    @ValueSource(strings = {"site.md", "apps.md"})
    void theManualsExamplesPrintWhatTheySay(String page) throws IOException {
        String example = Pattern.compile("(?s)```js\n(.*?)```")
                .matcher(Files.readString(Path.of("../docs", page)))
                .results()
                .map(block -> block.group(1))
                .collect(Collectors.joining());
        List<String> printed = browser.value("(async () => { const lines = [];"
                + "const console = { log: (...all) => lines.push(all.join(' ')) };"
                + example.replaceFirst("import (.*) from \"./bestmove/(.*)\";", "const $1 = await import('./$2');")
                + "return lines; })()");
        assertThat(printed)
                .isNotEmpty()
                .isEqualTo(example.lines()
                        .filter(line -> line.contains("console.log"))
                        .map(line -> line.replaceFirst(".*// ", ""))
                        .toList());
    }

    @Test
    void theTypesNameEveryOperation() {
        String types = new String(FileServer.zipped().get("bestmove.d.ts"), UTF_8);
        assertThat(types)
                .contains(
                        "\"pieces.pack\": { request: PiecesPack; reply: PiecesPacked };", "tilings?: number | bigint;")
                .contains(Operations.all().stream()
                        .map(operation -> '"' + operation.name() + "\": {")
                        .toList());
    }

    @Test
    void aRefusalIsAnErrorWithItsPlace() {
        assertThat(this.<List<Object>>run("""
                        return ask("rummy.solve", {rules: "rummikub", hand: "r1 r2 x3"})
                          .catch((e) => [e instanceof Error, e.kind, e.field, e.column, e.message.slice(0, 10)]);
                        """)).containsExactly(true, "invalid", "hand", 7L, "found \"x3\"");
    }

    @Test
    void aRequestGivenInPlaceOfTheOperationIsRefused() {
        assertThat(this.<String>run("""
                        return ask({op: "rummy.solve", rules: "gin", hand: "AS"}).catch((e) => `${e.kind}: ${e.message}`);
                        """)).startsWith("invalid: ").contains("rummy.solve");
    }

    @Test
    void largeNumbersStayExactBothWays() {
        assertThat(this.<List<Object>>run("""
                        const strip = {pieces: "##", use: "any", board: "2x90", distinct: false};
                        const { tilings } = await ask("pieces.pack", {...strip, count: true});
                        const last = await ask("pieces.solutions", {...strip, distinct: undefined, skip: tilings - 1n});
                        return [typeof tilings, String(tilings), last.solutions.length, last.more];
                        """)).containsExactly("bigint", "4660046610375530309", 1L, false);
    }

    @Test
    void gamesAreSharedAmongWorkersWithTheSameFigures() {
        assertThat(this.<List<Object>>run("""
                        const results = [];
                        for (const [op, request] of [
                          ["rummy.arena", {rules: "gin", bots: ["simple", "patient"], games: 101}],
                          ["match3.survey", {level, games: 1001}],
                          ["match3.causes", {level, games: 201}],
                          ["match3.design", {level, games: 400, winRate: 0.4}],
                          ["match3.tune", {level: {...level, goals: {score: 2000}}, games: 50, winRate: 0.9}],
                        ]) {
                          const alone = JSON.stringify(await ask(op, {...request, threads: 1}));
                          results.push(alone === JSON.stringify(await ask(op, request)));
                        }
                        return results;
                        """)).containsExactly(true, true, true, true, true);
    }

    /** One count for each method, and a numbered solution, which needs several shared counts after a first solution. */
    @Test
    void packingsAreSharedAmongWorkersWithTheSameAnswers() throws IOException {
        String calendar = Files.readString(Path.of("../examples/puzzles/calendar.json"));
        assertThat(this.<List<Object>>run("const calendar = " + calendar + ";" + """
                        const results = [];
                        const square = [{shape: "pentominoes"}, {shape: "##/##"}];
                        for (const [op, request] of [
                          ["pieces.pack", {pieces: "pentominoes", board: "3x4x5", count: true}],
                          ["pieces.pack", {pieces: square, board: "8x8", count: true}],
                          ["pieces.pack", {pieces: [{shape: "soma", count: 2}], board: "2x3x9", count: true}],
                          ["pieces.dates", {puzzle: calendar}],
                        ]) {
                          const alone = await ask(op, {...request, threads: 1});
                          const shared = await ask(op, request);
                          results.push(JSON.stringify(alone) === JSON.stringify(shared) && shared.tilings);
                        }
                        const box = {pieces: "pentominoes", board: "3x4x5"};
                        const listed = await ask("pieces.solutions", {...box, skip: 2950, limit: 51});
                        const numbered = await ask("pieces.solutions", {...box, skip: 3000, limit: 1});
                        results.push(JSON.stringify(listed.solutions.slice(50)) === JSON.stringify(numbered.solutions));
                        return results;
                        """))
                .containsExactly(31520L, 129168L, 6490644296L, 24405L, true);
    }

    @Test
    void longSearchesFillTheCoresHoldUpNoQuickOneAndStop() {
        run("""
                window.stopper = new AbortController();
                const request = {rules: "gin", bots: ["simple", "simple"], games: 1e9};
                window.arena = ask("rummy.arena", request, stopper).catch((error) => error.name);
                """);
        assertThat(Browser.until(() -> browser.value("probe.line.busy.size === 3")))
                .isTrue();
        assertThat(this.<Long>run("return (await ask('pieces.pairs', {pieces: '12 21'})).pairs"))
                .isOne();
        assertThat(this.<String>run("stopper.abort(); return arena")).isEqualTo("AbortError");
        assertThat(Browser.until(() -> Visits.HOST.isIdle(browser))).isTrue();
        assertThat(this.<Long>run("return (await ask('pieces.pairs', {pieces: '12 21'})).pairs"))
                .isOne();
    }

    @Test
    void aGameThatAsksInEveryFrameIsAnsweredBesideALongSearch() {
        assertThat(this.<Long>run("""
                        const stopper = new AbortController();
                        const request = {rules: "gin", bots: ["simple", "simple"], games: 1e9, threads: 1};
                        ask("rummy.arena", request, stopper).catch(() => {});
                        let frames;
                        const { pairs } = await new Promise((answered) => {
                          frames = setInterval(() => ask("pieces.pairs", {pieces: "12 21"}).then(answered), 16);
                        });
                        clearInterval(frames);
                        stopper.abort();
                        return pairs;
                        """)).isOne();
    }

    @Test
    void aTimeLimitCoversAllThePasses() {
        // An hour seems to go by in the second pass of the calibration, which then counts for nothing.
        assertThat(this.<List<Object>>run("""
                        const { postMessage } = Worker.prototype;
                        Worker.prototype.postMessage = function (pass) {
                          postMessage.call(this, pass.known?.includes("\\n") ? {...pass, spent: 3_600_000} : pass);
                        };
                        const levels = [level, level, level].map((each) => ({...each, moves: 1}));
                        const request = {levels, winRates: [0.1, 0.2, 0.3], games: 64, timeLimitMs: 600_000};
                        const { games, optimal, note } = await ask("match3.calibrate", request);
                        return [games, optimal, note.split(".")[0]];
                        """)).containsExactly(16L, false, "The time ran out after 16 of 64 games");
    }

    @Test
    void theDeepestSearchFitsAWorkersStackInWebKit() {
        browser = visits.webKit();
        visits.inWebKit(Person.Way.MOUSE).open("contest");
        theDeepestSearchFitsAWorkersStack();
    }

    @Test
    void theDeepestSearchFitsAWorkersStack() {
        assertThat(this.<Long>run("""
                        const puzzle = {pieces: "#", use: "any", board: "64x64", count: true};
                        const { solution, tilings } = await ask("pieces.pack", puzzle);
                        return solution.split("\\n").length * tilings;
                        """)).isEqualTo(64);
    }
}
