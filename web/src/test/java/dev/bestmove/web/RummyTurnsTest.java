package dev.bestmove.web;

import static dev.bestmove.web.Person.Way.MOUSE;
import static dev.bestmove.web.Person.Way.TOUCH;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests how the Rummy view notes turns and matches, for players who skip turns, join late or make slips. */
@Tag("browser")
class RummyTurnsTest {
    private static final String GIN = "rummy&rules=gin&hand=AS+2S+3S+7H+7D+9C+10C+4H+5H+2D";
    private static final String POOL = "rummy&rules=pool101&players=3&hand=A-3S+5-7H+9-10C+2-3D+KD+KC+QH&cut=JD";
    private static final String RUMMIKUB = "rummy&hand=r8+b7+o1&table=r1-7+|+k1-13";

    @RegisterExtension
    final Visits visits = new Visits();

    /** The view that the page last sent to the adviser. */
    private static JsonNode view(Person me) {
        return PlayedDeals.lastRequest(me, "rummy.choose").get("view");
    }

    /** Opens the page and then a link, so that the link's requests are recorded. */
    private Person at(Person.Way way, String link) {
        Person me = visits.by(way);
        me.open("rummy&rules=skale");
        me.open(link);
        return me;
    }

    @Test
    void anUpcardThatIsMovedToTheHandIsNeverOfferedAsTheDiscard() {
        Person me = at(MOUSE, GIN + "&upcard=KS");
        me.press("KS", "To hand");
        me.seesIn(".bar", "Discard");
        assertThat(view(me).get("taken").asText()).isEqualTo("KS");
        me.press("Compare…");
        assertThat(me.text(".bar") + me.text(".options")).doesNotContain("KS");
        me.pressIn(".rack", "KS");
        assertThat(me.names(".tools button")).contains("Remove").doesNotContain("Discard");

        me.press("Add to the upcard");
        me.hasField("upcard", "KS");
        me.linkWith("log=&");
        me.drag(".felt", "KS", ".rack", "AS");
        me.drag(".rack", "2D", ".felt", "Add to the upcard");
        me.hasField("log", "0 take KS,0 discard 2D");
        me.press("2D", "To hand");
        me.hasField("log", "0 take KS");
    }

    @ParameterizedTest
    @CsvSource({
        "gin&hand=A-10S&upcard=KD, Knock",
        "okey&hand=r1-7+b1-7&indicator=k5, Declare",
        "indian&hand=A-6S+2-8H&wild=K&upcard=9D, Declare"
    })
    void aHandThatHasWonIsNotToldToDraw(String position, String ending) {
        Person me = at(MOUSE, "rummy&rules=" + position);
        me.seesIn(".bar", "Your hand has won.");
        assertThat(me.names(".bar button")).containsExactly(ending);
        me.press(ending);
        assertThat(me.names(".moves button")).containsExactly("Sort", "Play on");
    }

    @ParameterizedTest
    @CsvSource({"rummy&hand=b7&table=r1-3, o1", "rummy&rules=gin&hand=A-3S+7H+7D+9-10C+4-5H&upcard=KS, 2D"})
    void undoAfterDrawTakesBackOnlyTheDraw(String link, String card) {
        Person me = at(MOUSE, link);
        me.press("Add " + card);
        String hand = me.field("hand");
        me.press("Draw");
        me.seesIn(".bar", "that you drew");
        me.press("Undo");
        assertThat(me.names(".bar button")).contains("Draw");
        me.hasField("hand", hand);
    }

    @Test
    void newGameShowsThatThePlayerHasNotOpened() {
        Person me = at(TOUCH, RUMMIKUB);
        me.hasField("opened", "true");
        me.press("New game");
        me.hasField("opened", "false");
        me.seesIn(".bar", "You have not opened yet.");
        assertThat(me.names(".moves label")).containsExactly("I have opened");
    }

    @Test
    void aWholeHandIsAskedWhetherItHasDrawnBeforeTheNextCardIsTaken() {
        Person me = at(TOUCH, "rummy&rules=gin&hand=AS+2S+3S+7H+7D+8C+10C+4H+5H+KD");
        me.seesIn(".bar", "Have you drawn yet? If so, tap that card in.");
        me.press("Not yet", "Show clubs", "Add 9C");
        me.hasField("upcard", "9C");
        me.seesIn(".bar", "Take 9C.");
    }

    @Test
    void aPlayThatEmptiesTheRackIsNotCalledAChance() {
        Person me = at(TOUCH, "rummy&hand=r1+r2+r3");
        me.seesIn(".bar", "That empties your rack, and wins the deal.");
        assertThat(me.text("main")).doesNotContain("99%");
    }

    @Test
    void aPlayerWhoNotesNothingTapsOnlyTheTopDiscard() {
        Person me = at(MOUSE, POOL + "&upcard=8S");
        me.press("Note the others’ turns", "Draw", "Add 9H", "QH", "Discard");
        me.seesIn(".bar", "Tap the top discard.");
        me.press("Add 4S");
        assertThat(view(me).get("pile").asText()).isEqualTo("8S QH 4S");
        me.seesIn("#advice", "Not every turn has been noted");
        assertThat(me.names("main button")).contains("Take 4S", "Draw", "Drop");
    }

    @Test
    void turnsThatWereMissedAreSkipped() {
        Person me = at(MOUSE, POOL + "&first=1&turn=1&upcard=8S");
        me.press("Took 8S", "Add 9H", "Skip to me", "Add 4S");
        JsonNode view = view(me);
        assertThat(view.get("pile").asText()).isEqualTo("9H 4S");
        assertThat(view.get("known")).hasToString("[\"\",\"8S\",\"\"]");
        me.seesIn(".known", "Opponent 1 holds 8");
    }

    @Test
    void aDealThatHasBegunIsTappedInAfterNewGame() {
        Person me = at(MOUSE, "rummy&rules=gin");
        me.press("New game", "I am joining late");
        new RealTable(me).tap("AS 2S 3S 7H 7D 9C 10C 4H 5H 2D KS");
        assertThat(me.names(".bar button")).containsExactlyInAnyOrder("Take KS", "Draw");

        me.open("rummy&rules=rummikub");
        me.press("New game", "Add r4", "I have opened", "New meld", "Add r1", "Add r2", "Add r3");
        me.seesIn(".bar", "Lay r4.");
        me.press("Lay them");
        me.seesIn(".bar", "You won the deal.");
    }

    @Test
    void aWrongDiscardIsCorrectedAndAMissedTakeDoesNotStopTheAdvice() {
        Person me = at(MOUSE, GIN + "&first=1&turn=1&upcard=KS");
        me.press("Add QH", "Upcard", "Add QD");
        assertThat(view(me).get("log")).hasToString("[\"1 take\",\"1 discard QD\"]");
        // The opponent takes the 2D unnoticed, and later throws it again.
        me.press("Add 8S", "2D", "Discard", "Add JS", "Add 6C", "6C", "Discard", "Add 2D");
        assertThat(view(me).get("pile").asText()).isEqualTo("QD JS 6C 2D");
        assertThat(me.names(".bar button")).containsExactlyInAnyOrder("Take 2D", "Draw");
    }

    @Test
    void dropsAndAWrongDeclarationFillInTheScore() {
        Person me = at(TOUCH, POOL + "&first=1&turn=1&upcard=8S&totals=0,30,0");
        me.press("Declared", "It was a wrong declaration", "Add 9S", "Dropped");
        me.seesIn(".bar", "You won the deal.");
        me.press("Score it");
        me.seesIn("#result", "New totals You: 0 Opponent 1: 110 (out) Opponent 2: 20");
        me.type("points-2", "x");
        me.seesIn("#points-2-error", "x");
        me.type("points-2", "81");
        me.seesIn("#result", "Opponent 2 cannot have lost 81 points, because");
        me.type("points-2", "25");
        me.press("Next deal");
        me.seesIn(".bar", "Tap the cut card.");
        me.hasInView(".seats");
        me.hasField("totals-2", "25");
        assertThat(me.names(".seats button")).containsExactly("You, total 0", "Opponent 2, total 25");
        me.press("New game");
        me.seesIn("#notice", "totals are cleared");
    }

    @Test
    void myOwnPenaltyIsFilledInAndASignIsRefusedOnce() {
        Person me = at(TOUCH, "rummy&rules=pool101&hand=A-3S+5-7H+9-QC+2D+4D+5C&cut=KD&upcard=8S&turn=1");
        me.press("Declared", "Score it");
        me.seesIn("#result", "New totals You: 11 Opponent: 0");
        me.hasInView("#points-0");
        me.type("points-0", "-11");
        me.rest();
        assertThat(me.text("#result"))
                .containsOnlyOnce("-11")
                .contains("without a sign")
                .doesNotContain("New totals");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            racks=2&log=1+play,0+draw&table=r1-7+|+b8-10 ; Laid 3 ; They held only 2 tiles. Did you miss a Drew?
            racks=3&log=1+play,0+draw&table=r1-7+|+b1-3  ; Laid 3 ; Press Laid 3 once
            racks=14&log=0+play&table=r1-7+|+b2-4        ; Laid 3 ; To open, they need 30 points
            racks=14&log=0+play&table=r1-8               ; Laid 1 ; To open, they need 30 points
            racks=14&log=0+play&table=r1-7+|+b9+k9+J     ; Laid 3 ; To open, they need 30 points
            racks=14&log=0+play&table=r1-7+|+b9+b10+J    ; Laid 3 ; Press Laid 3 once
            """)
    void anImpossibleTurnIsQuestionedButCanBeNoted(String notes, String button, String line) {
        Person me = at(TOUCH, "rummy&hand=o1+o5&first=0&turn=1&before=7&" + notes);
        me.seesIn(".bar", line);
        me.expire("rummy.choose");
        me.press(button);
        me.linkWith("1+play&");
    }

    @Test
    void twoMeldsThatRunTogetherLeadToNewMeld() {
        Person me = at(MOUSE, "rummy&hand=o1+o5&racks=14&turn=1&before=0");
        me.press("Add b10", "Add b11");
        me.seesIn(".bar", "it has 2 tiles");
        assertThat(me.text(".bar")).doesNotContain("second meld");
        me.press("Add b12", "Add k4");
        me.seesIn(".bar", "For a second meld, use New meld or Split here.");
        // These tiles could be arranged into melds, so it is the referee that refuses them, and not the solver.
        me.press("Add o4", "Add r4");
        me.rest();
        me.seesIn(".bar", "For a second meld, use New meld or Split here.");
    }

    /** Against one opponent, keeping tiles back is worth far more than laying twelve of these. */
    @Test
    void theTopLineSaysWhenHoldingBackIsClearlyBetter() {
        Person me = at(TOUCH, "contest");
        me.expireOnce("rummy.choose");
        me.open("rummy&racks=16&hand=r3-8+b5-7+k2+o2+b2+k13+o9&table=r10-12+|+b11+k11+o11");
        me.pressIn(".bar", "Holding back would score clearly more.");
        me.hasInView(".other-goal");
        me.press("Compare…");
        assertThat(me.text(".options"))
                .as("scores that are unsure by several points have no tenths")
                .contains("expected score")
                .doesNotContainPattern("\\d\\.\\d");
    }

    @Test
    void aMatchOfSeveralDealsIsJoinedLateAndEnds() {
        Person me = at(MOUSE, "rummy&rules=okey&players=3&hand=r1-7+b1-5+k9+o9&indicator=k5&upcard=o2");
        me.choose("deals", "3");
        me.type("totals-0", "-4");
        me.type("totals-1", "-2");
        me.type("totals-2", "-2");
        me.type("deal", "3");
        assertThat(view(me).get("totals")).hasToString("[-4,-2,-2]");
        assertThat(view(me).get("deal").asInt()).isEqualTo(3);
        me.press("The result of this deal");
        me.choose("winner", "0");
        me.type("points-1", "4");
        me.seesIn("#result", "New totals You: -4 Opponent 1: -6 Opponent 2: -6 You won the match.");
        me.press("New match");
        me.hasField("totals-0", "");
    }

    @Test
    void theDefenderSeesWhatCanBeLaidOff() {
        Person me = at(MOUSE, GIN + "&turn=1&upcard=KS");
        me.press("Knocked", "Add 6C", "Add 7C", "Add 8C");
        me.seesIn(".bar", "Meld and lay off 5 cards. Penalty 25.");
        me.type("points-1", "20");
        me.press("Next deal");
        me.hasField("totals-1", "20");
    }

    @Test
    void racksAreCountedFromTheSizesThatALateJoinerSets() {
        Person me = at(MOUSE, RUMMIKUB + "&players=3");
        me.seesIn("#advice", "The sizes of the other racks are not known");
        me.press("Note the others’ turns");
        me.pressIn("#rack-2", "Fewer tiles");
        assertThat(view(me).get("sizes")).hasToString("[3,14,13]");
        me.press("r8", "r7");
        me.seesIn(".bar", "You have laid 1 tile.");
        me.press("End turn", "All drew", "Draw", "Add b1", "r8", "Add r9", "Laid 1", "Drew");
        assertThat(me.names(".seats button"))
                .containsExactly("You, 3 tiles", "Opponent 1, 14 tiles", "Opponent 2, 15 tiles");
        assertThat(view(me).get("sizes")).hasToString("[3,14,15]");
    }

    @Test
    void anotherPlayIsPreviewedBeforeItIsMadeAndTheGoalCanBeChanged() {
        Person me = at(MOUSE, "rummy&hand=r8+r9+o1&table=r1-7");
        me.hasField("goal", "cards");
        me.seesIn(".bar", "Lay r8 r9.");
        assertThat(me.names("#play .played")).containsExactly("r8, from the hand", "r9, from the hand");
        me.press("Compare…");
        assertThat(me.text(".options"))
                .contains("to win · expected score", "Draw a tile", "Lay 1 tile (r8), keeping 2 tiles");
        me.pressIn(
                ".options",
                me.names(".options button").stream()
                        .filter(name -> name.endsWith("Lay 1 tile"))
                        .findFirst()
                        .orElseThrow());
        me.seesIn(".bar", "Lay r8. This is not the advised move.");
        assertThat(me.names("#play .played")).containsExactly("r8, from the hand");
        me.hasField("hand", "r8 r9 o1");
        me.press("Lay them");
        me.hasField("hand", "r9 o1");
        me.choose("goal", "win");
        assertThat(PlayedDeals.lastRequest(me, "rummy.choose").get("goal").asText())
                .isEqualTo("win");
    }

    /** Links with every field that the view had before it noted turns. */
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            gin&hand=A-3S+7H+7D+9-10C+4-5H+2D&table=&indicator=&wild=&seen=KS+6H&upcard=6H&goal=cards&opened=true&keepJokers=false&house=&step= ; Take 6H
            gin&hand=A-3S+7H+7D+9-10C+4-5H+2D&table=6-8C&indicator=&wild=&seen=&upcard=&goal=&opened=true&keepJokers=false&house=&step=1 ; Step 1 of
            gin&hand=A-3S+7H+7D+9-10C+4-5H+2D+KD&table=&indicator=&wild=&seen=4-KS+8-KH+8-QD+A-8C+A-3H&upcard=&goal=points&opened=true&keepJokers=false&house=&step= ; after discarding
            rummikub&hand=r8+J&table=r4+b9+r5+k9+r6+o9+r7&indicator=&wild=&seen=k1&upcard=&goal=cards&opened=true&keepJokers=false&house=&step= ; Lay r8 J.
            skale&hand=5P+2P+4H+3P+J&table=&indicator=&wild=&seen=&upcard=&goal=&opened=true&keepJokers=false&house=&step= ; Lay 4 cards
            """)
    void anEarlierLinkOpensWhole(String link, String answer) {
        Person me = at(MOUSE, "rummy&rules=" + link);
        me.sees(answer);
        assertThat(me.linkWith("track=").split("&", -1)).contains(("rules=" + link).split("&", -1));
    }
}
