package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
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
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the Contest view, which solves and judges the three contest tasks. */
@Tag("browser")
class ContestPageTest {
    @RegisterExtension
    final Visits visits = new Visits();

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(names = {"TOUCH", "KEYBOARD"})
    void eachTaskKeepsItsInputAndJudgesAnOutput(Person.Way way) {
        Person me = visits.by(way);
        me.open("contest");
        me.press("English");
        me.seesIn(".statement", "A deck has 52 ordinary cards and three jokers.");
        me.type("input", "1 4 J 7K 8K 9K");
        me.type("output", "5 6K 7K 8K 9K 10K");
        me.sees("10K is not in the hand, and no joker is left");
        me.choose("task", "tabla");
        me.press("Română");
        me.seesIn(".statement[lang=ro]", "Date de intrare");
        me.type("input", "2 1 9 1 1");
        me.seesIn("#answer", "Datele introduse nu corespund restrictiilor impuse");
        me.seesIn("#input-error mark", "9");
        me.reload();
        me.back();
        me.hasField("input", "1 4 J 7K 8K 9K");
        me.type("output", "4 7K 8K 9K 10K");
        me.sees("Right");
    }

    @ParameterizedTest
    @ValueSource(strings = {"skale", "puzzle", "tabla"})
    void theInputTheAnswerAndTheVerdictShareAPhonesScreen(String task) {
        Person me = visits.by(TOUCH);
        me.open("contest&task=" + task);
        me.type("output", "99");
        me.seesIn(".judgement", "✗");
        me.browser.value("scrollTo(0, 0)");
        List.of("[aria-controls=drawer-the-statement]", "#input", "#answer", "#output", ".judgement")
                .forEach(me::hasInView);
    }

    @Test
    void backClosesTheStatementAndTheReasons() {
        Person me = visits.by(TOUCH);
        me.open("contest");
        me.press("Statement");
        me.sees("A deck has 52 ordinary cards");
        me.back();
        me.hasInView("#input");
        me.press("Why");
        me.sees("A joker becomes 6K");
        me.back();
        me.hasInView("#input");
    }

    @Test
    void aLateReplyNeverStandsForANewerOne() {
        Person me = visits.by(MOUSE);
        me.open("contest&task=puzzle&input=2+1+1");
        me.holdUp(".");
        me.type("input", "x");
        Browser.until(() -> me.browser.value("probe.line.held.length > 0"));
        me.holdUp("nothing more");
        me.type("input", "3 1 1 1");
        me.sees("3 pairs can");
        me.release();
        me.browser.driver.executeAsyncScript("setTimeout(arguments[0], 200)");
        assertThat(me.text("main")).contains("3 pairs can").doesNotContain("Found \"x\"");
    }

    @Test
    void anInputTooLongForALinkIsStillKept() throws IOException {
        Person me = visits.by(MOUSE);
        me.open("contest&task=puzzle");
        me.upload(
                "input-file",
                Files.writeString(folder.resolve("big.in"), "60000\n" + "111111111111111111\n".repeat(60_000)));
        me.seesIn("#notice", "too large for a link");
        me.reload();
        me.seesIn("#answer", "1799970000");
    }
}
