package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Tests what the Levels view works out for a designer: a move limit, why a level is hard, and a new level. */
@Tag("browser")
class LevelAdviceTest {
    @RegisterExtension
    final Visits visits = new Visits();

    private static final String OPEN_ROWS = "%3F%3F%3F%3F%3F%3F%0A".repeat(5);
    private static final String OPEN_LEVEL = "level&games=200&score=60&board=" + OPEN_ROWS;

    /** The crate of nine layers in its corner makes this level hard, and any move meets the score goal. */
    private static final String CRATE_LEVEL = "level&games=200&wanted=&moves=8&colours=4&allCrates=true&score=1&board="
            + OPEN_ROWS + "@:9+%3F+%3F+%3F+%3F+%3F";

    @Test
    void theRecommendedLimitIsMarkedAndAppliedEvenIfThereIsNoneYet() {
        Person me = visits.by(TOUCH);
        me.open(OPEN_LEVEL);
        me.seesIn(".bar", "No move limit yet.");
        String advised = me.browser.value("document.querySelector('.chart .advice').textContent");
        me.pressIn(".bar", "Use " + advised);
        me.hasField("moves", advised.split(" ", -1)[0]);
        me.seesIn(".bar", "The bot wins");
        me.type("moves", "40");
        me.press("Set the limit to " + advised);
        me.sees("The limit is " + advised);
        me.press("Undo");
        me.hasField("moves", "40");
    }

    @Test
    void theCausesAreRankedAndTheCellsAreTriedOnlyOnRequest() {
        Person me = visits.by(MOUSE);
        me.open(CRATE_LEVEL);
        me.seesIn(".causes li:first-child", "crate");
        me.sees("It makes no clear difference to play without the goal \"score 1\"");
        assertThat(me.requests("match3.causes")).noneMatch(request -> request.contains("\"cells\""));

        me.press("Show which cells matter");
        me.sees("The cells that matter most: row 6, column 1");
        assertThat(me.text(".board [data-at='5 0'] .gain")).startsWith("+");
        assertThat(me.requests("match3.causes"))
                .filteredOn(request -> request.contains("\"cells\""))
                .isNotEmpty()
                .noneMatch(request -> request.contains("\"games\""));
        me.press("row 1, column 1…");
        me.sees("Show which cells matter");
        assertThat(me.text(".gain")).isEmpty();
    }

    @Test
    void theWinRateDoesNotWaitForTheCauses() {
        Person me = visits.by(MOUSE);
        me.open(CRATE_LEVEL);
        me.holdUp("match3.causes");
        me.type("games", "30");
        me.seesIn(".bar", "from 30 games");
        me.release();
        me.sees("Each change was tried alone, in 30 games.");
    }

    @Test
    void withASlowBotTheCausesWaitToBeAskedFor() {
        Person me = visits.by(MOUSE);
        me.open(CRATE_LEVEL.replace("games=200", "games=4") + "&bot=expert");
        me.press("Find out why");
        me.sees("Each change was tried alone, in 4 games.");
        me.press("row 1, column 1…");
        me.sees("Find out why");
        assertThat(me.names(".causes li")).isEmpty();
    }

    @Test
    void eachPressMakesAnotherLevelAsOneStep() {
        Person me = visits.by(TOUCH);
        me.open(OPEN_LEVEL + "&name=Mine");
        String template = me.field("board");
        me.press("Make me a level");
        me.seesIn("#stage", "Here is a new level");
        String first = me.field("board") + me.field("score");
        me.hasField("moves", "20");
        me.hasField("name", "Mine");
        assertThat(me.field("stars")).isNotEmpty();
        me.press("Another");
        // The static site sends one request to its workers several times.
        assertThat(Set.copyOf(me.requests("match3.design"))).hasSize(2).allMatch(request -> request.contains(":60000"));
        assertThat(me.field("board") + me.field("score")).isNotEqualTo(first);
        me.press("Undo");
        assertThat(me.field("board") + me.field("score")).isEqualTo(first);
        me.press("Undo");
        me.hasField("board", template);
        me.hasField("moves", "");
    }

    @Test
    void aBoardThatLacksItsGoalsStillGivesALevel() {
        Person me = visits.by(MOUSE);
        me.open(CRATE_LEVEL);
        me.press("Clear");
        me.seesIn(".bar", "the level has none");
        me.press("Make me a level");
        me.seesIn("#stage", "Here is a new level");
        me.seesIn(".bar", "The bot wins");
    }

    @Test
    void itSaysWhenTheRateWasNotReachedOrTheTimeRanOut() {
        Person me = visits.by(MOUSE);
        me.open("level&games=20&wanted=99&moves=1&colours=9&specials=3&board=" + OPEN_ROWS);
        me.press("Make me a level");
        me.seesIn("#stage", "the wanted rate was not reached");
        me.expire("match3.design");
        me.press("Make me a level");
        me.seesIn("#stage", "time ran out");
    }
}
