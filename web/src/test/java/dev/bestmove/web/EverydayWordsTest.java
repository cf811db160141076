package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that the page talks to a player in everyday words, and shows a card as a card. */
@Tag("browser")
class EverydayWordsTest {
    private static final String CARD_NAME = "\\b([rbko]\\d+|(\\d+|[AJQK])[SHDC])\\b";
    private static final String JARGON =
            "(?i)tiling|standard error|action \\d|seat \\d|✓ current|JSON|[{}]|\\w\\.[a-z]+\\[";

    /** All that is shown or read aloud, with every fold open. Code is what the user typed, or is told to type. */
    private static final String WORDS = """
            (document.querySelectorAll("details").forEach((fold) => (fold.open = true)),
              document.querySelectorAll("code").forEach((code) => (code.hidden = true)),
              [document.body.innerText, ...[...document.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel)]
                .join("\\n"))""";

    @RegisterExtension
    final Visits visits = new Visits();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rummy                                                       | take r7 from r3 r4 r5 r6 r7
            rummy&rules=gin                                             | Discard
            rummy&rules=okey101                                         | enough to open
            rummy&hand=r1+r1+r1                                         | One r1 too many
            rummy&rules=gin&hand=A-10S&upcard=2C&log=7+jump             | Draw
            rummy&rules=gin&hand=A-9S+2H&upcard=2C&log=1+jump           | A noted turn cannot be right
            rummy&rules=gin&hand=A-9S+2H&upcard=2C&totals=0,500         | Opponent has 500
            play&rules=gin&bot=simple&actions=pass,pass,draw&hint=3     | Hint:
            play&rules=gin&bot=simple&actions=pass,pass,take,draw,draw  | the game goes on from here
            play&rules=rummikub&goal=cards&seed=5&hint=0                | Preview: Lay
            """)
    void rummyHasNoShortNamesAndNoJargon(String link, String text) {
        Person me = visits.by(MOUSE);
        me.open(link);
        me.sees(text);
        assertThat(me.browser.<String>value(WORDS))
                .doesNotContainPattern(CARD_NAME)
                .doesNotContainPattern(JARGON);
    }

    @ParameterizedTest
    @CsvSource({"match3&depth=2", "level", "pieces&puzzle=beads&shown=true", "pieces&puzzle=burr"})
    void theOtherViewsHaveNoJargon(String link) {
        Person me = visits.by(MOUSE);
        me.open(link);
        assertThat(me.browser.<String>value(WORDS)).doesNotContainPattern(JARGON);
    }

    @Test
    void aCardIsPicturedAndSpokenButTypedTextIsLeftAlone() {
        Person me = visits.by(MOUSE);
        me.open("rummy");
        assertThat(me.browser.driver.executeAsyncScript("""
                import(new URL("rummy/notation.js", document.scripts[0].src)).then(({cardNotation}) => arguments[0](
                  cardNotation.speak('Lay k2, J=r10 and JD. "r14" in k2.jpg; wild rank J; 10C or J.')))"""))
                .isEqualTo("Lay black 2, Joker standing for red 10 and jack of diamonds."
                        + " \"r14\" in k2.jpg; wild rank J; 10 of clubs or Joker.");
    }

    @Test
    void aRoughChanceIsShownAsARange() {
        Person me = visits.by(MOUSE);
        me.open("rummy");
        assertThat(me.browser.driver.executeAsyncScript("""
                import(new URL("adviser/wording.js", document.scripts[0].src)).then(({chance}) => arguments[0](
                  [[0.42, 0.02], [0.42, 0.08], [0.9, 0.1]].map(([win, winError]) => chance({win, winError}))))""")).isEqualTo(List.of("42%", "25–60%", "70–99%"));
    }

    @Test
    void aRuleTakesANumberAsThePagePrintsItAndIsNamedAsOnThePage() {
        Person me = visits.by(MOUSE);
        me.open("play&rules=rummy500&bot=simple");
        me.press("House rules");
        me.type("rule-matchTo", "1,000");
        me.seesIn(".bar", "“Match to” is 1000; expected 0 to 500.");
    }
}
