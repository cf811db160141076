package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests the Rummy view, in which the user enters each position of a real game and gets the best play. */
@Tag("browser")
class RummyPageTest {
    @RegisterExtension
    final Visits visits = new Visits();

    @ParameterizedTest
    @EnumSource(names = {"TOUCH", "KEYBOARD"})
    void aGameOfRummikubIsFollowed(Person.Way way) {
        followRummikub(visits.by(way));
    }

    @Test
    void aTickThatMeansNothingUnderTheRulesDoesNotStopTheAnswer() {
        Person me = visits.by(MOUSE);
        me.open("rummy&rules=gin&hand=A-10S&keepJokers=true");
        me.seesIn(".bar", "Your hand has won.");
        assertThat(me.text("main")).doesNotContain("no wild cards to keep");
    }

    static void followRummikub(Person me) {
        me.open("rummy&hand=b7+o1&table=r3-7+|+k10+r10+o10");
        me.seesIn(".bar", "Draw a tile.");
        me.press("k10", "Add b10");
        me.hasField("table", "r3 r4 r5 r6 r7 | k10 r10 o10 b10");

        me.press("r6", "Split here");
        me.seesIn(".bar", "r6 r7 is no meld");
        // The meld's own reason comes in a later reply than the top line.
        List<String> marked = List.of("meld 2: it has 2 tiles; a run needs 3");
        Browser.until(() -> me.names(".meld.faulty").equals(marked));
        assertThat(me.names(".meld.faulty")).isEqualTo(marked);
        me.press("r5", "r7");
        me.hasField("table", "r3 r4 | r5 r6 r7 | k10 r10 o10 b10");
        me.reload();
        me.press("Undo", "Undo");
        me.hasField("table", "r3 r4 r5 r6 r7 | k10 r10 o10 b10");

        me.holdUp(".");
        me.press("r4", "Add r2", "Add r1", "Hand");
        me.seesIn(".bar", "Working…");
        me.release();
        me.hasField("table", "r1 r2 r3 r4 r5 r6 r7 | k10 r10 o10 b10");

        me.press("Draw");
        me.seesIn(".bar", "Tap the tile that you drew.");
        me.cutOff(".");
        me.press("b7", "Remove", "Add r8");
        me.seesIn(".bar", "Failed: " + Visits.HOST.noReply());
        assertThat(me.text("main")).doesNotContain("Lay them", "Draw a tile", "to win");
        me.cutOff("");
        me.press("Retry");
        me.sees("of draws would let you lay more");
        me.press("bestmove: home");
        me.back();
        me.seesIn(".bar", "Lay r8.");
        me.press("Lay them");
        me.hasField("table", "r1 r2 r3 r4 r5 r6 r7 r8 | k10 r10 o10 b10");
        me.hasField("hand", "o1");
    }

    @Test
    void theDeckIsEasyToHitAndStaysPutWithTheAnswerInSight() {
        Person me = visits.by(TOUCH);
        me.open("rummy");
        String boxes = "[...document.querySelectorAll('.keys button')].map((key) => key.getBoundingClientRect())";
        String before = me.browser.value("JSON.stringify(" + boxes + ")");
        assertThat(me.browser.<Boolean>value(boxes + ".every((box) => box.width >= 44 && box.height >= 44)"))
                .isTrue();
        IntStream.rangeClosed(4, 13).forEach(rank -> me.press("Add r" + rank));
        me.hasField("hand", "r1 r2 b7 k7 b10 o12 k2 J r4 r5 r6 r7 r8 r9 r10 r11 r12 r13");
        assertThat(me.browser.<String>value("JSON.stringify(" + boxes + ")")).isEqualTo(before);
        me.hasInView(".rack");
        me.hasInView(".bar .primary");
    }

    @ParameterizedTest
    @EnumSource(names = {"TOUCH", "MOUSE"})
    void tilesAreDragged(Person.Way way) {
        Person me = visits.by(way);
        me.open("rummy&hand=r8+J&table=r4+r5+J%3Dr6+r7+|+b9+k9+o9");
        me.drag(".rack", "r8", ".felt", "r4");
        me.drag(".keys", "Add r9", ".felt", "k9");
        me.drag(".felt", "J, wild", ".rack", "J, wild");
        me.hasField("table", "r4 r5 r7 r8 | b9 k9 o9 r9");
        me.hasField("hand", "J J");
    }

    @Test
    void theWalkThroughKeepsItsStepInViewOnAPhone() {
        Person me = visits.by(TOUCH);
        me.open("rummy&hand=b7+k7+o1&table=b1-3+|+k1-4+|+o2-5+|+b9-13+|+k9-13+|+o9-13+|+r9-13+|+r4-7");
        me.press("Steps");
        me.seesIn(".walk", "Step 1 of 3");
        me.press("Next");
        me.seesIn(".walk", "take r7 from r4 r5 r6 r7");
        me.linkWith("step=2");
        me.reload();
        assertThat(me.names(".now .card")).containsExactly("r4", "r5", "r6", "r7");
        assertThat(me.names(".lifted .card")).containsExactly("r7");
        me.hasInView(".walk");
        me.press("Next");
        assertThat(me.names(".now .card")).containsExactly("r7", "b7, from the hand", "k7, from the hand");
        assertThat(me.names(".lifted .card")).isEmpty();
    }

    @Test
    void oklahomaHasItsFirstUpcardTappedIn() {
        Person me = visits.by(TOUCH);
        me.open("rummy&rules=oklahoma&hand=A-3S+7H+7D+7C+9-10C+JC+4H+KD");
        me.seesIn(".bar", "Tap the deal’s first upcard.");
        me.press("Add 5S");
        me.hasField("firstUpcard", "5S");
        me.press("KD");
        assertThat(me.names(".tools button")).contains("Discard", "Knock");
        me.open("rummy&rules=oklahoma&hand=A-3S+7H+7D+7C+9-10C+JC+4H+KD&firstUpcard=3D");
        me.seesIn(".bar", "Discard");
        assertThat(me.names("main button")).noneMatch(name -> name.contains("Knock"));
    }

    @Test
    void okeyHasItsIndicatorAndUpcardTappedIn() {
        Person me = visits.by(TOUCH);
        me.open("rummy&rules=okey&hand=k6+J+k7+k8+r12+r13+b1-3+b5+o9+b9+r9+o2+k11");
        me.seesIn(".bar", "Tap the indicator.");
        me.press("Add to the indicator", "Show black", "Add k5");
        assertThat(me.names(".rack .wild")).contains("k6, wild");
        me.press("o2", "Discard", "Show red", "Add r4", "Draw", "Add r3");
        me.press("k11", "Discard", "Show blue", "Add b4", "Take b4");
        me.seesIn(".bar", "Declare, discarding r3.");
        me.press("Declare r3");
        me.seesIn(".bar", "You won the deal.");
        me.hasField("hand", "k6 J k7 k8 r12 r13 b1 b2 b3 b5 o9 b9 r9 b4");
        me.hasField("seen", "o2 r4 k11");
    }

    @Test
    void theWildRankAndHouseRulesChangeTheAnswer() {
        Person me = visits.by(MOUSE);
        me.open("rummy&rules=indian&hand=4H+5H+6H+9S+10S+7C+KD+KC+KS+2D+3D+QH+8C");
        me.press("Cut card", "Add 7S");
        me.seesIn("#play", "Penalty 23");
        me.open("rummy&hand=r2&table=r4+r5+J%3Dr6");
        me.seesIn(".bar", "Lay r2.");
        me.press("J=r6, wild", "r4");
        me.hasField("table", "J r4 r5");
        me.press("J, wild", "r5", "House rules");
        me.hasField("table", "r4 r5 J");
        me.choose("rule-tableJokers", "replaced");
        me.seesIn(".bar", "Draw a tile");
        me.type("rule-copies", "9");
        me.seesIn("#rule-copies-error", "“Copies of the deck” is 9");
    }

    @Test
    void theTopLineTheChoicesAndTheMeldsNameOneDiscard() {
        Person me = visits.by(MOUSE);
        me.open("rummy&rules=gin&hand=AD+6D+8S+10H+QD+JC+6H+AS+AH+QH+JD");
        String discard = me.names(".bar .primary").get(0);
        me.press("Compare…");
        me.seesIn(".option:first-child", discard + " advised");
        me.seesIn("#play", "after discarding " + discard.substring("Discard ".length()));
        me.press("Deal me a hand");
        me.rest();
        assertThat(me.field("hand").split(" ")).hasSize(11);
        assertThat(me.field("hand")).doesNotStartWith("AD 6D 8S");
    }

    @Test
    void aFaultIsMarkedOnItsTileOrItsWordAndStaysText() {
        Person me = visits.by(TOUCH);
        me.open("rummy&hand=r1+r1+b2+r1");
        me.hasInView(".rack .card.faulty:nth-child(4)");
        me.open("rummy&hand=&table=b1-13+|+k1-13+|+o1-13+|+r1-13+|+r1+r3+r4");
        me.press("Show");
        me.hasInView(".meld.faulty");
        me.open("rummy&hand=r1+<b>x</b>");
        me.seesIn(".rack mark", "<b>x</b>");
        me.press("Add r2");
        me.hasField("hand", "r1 <b>x</b> r2");
    }
}
