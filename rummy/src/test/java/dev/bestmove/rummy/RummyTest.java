package dev.bestmove.rummy;

import static dev.bestmove.rummy.Deals.typed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests solving, advice and checking on positions with known answers. */
class RummyTest {
    private static final Rules SIX_PLAYERS =
            Rules.RUMMIKUB.toBuilder().copies(3).jokers(4).build();

    private static Play solve(Position.Builder builder) {
        Position position = builder.build();
        Play play = Rummy.solve(position);
        Referee.check(position, play);
        return play;
    }

    @Test
    void aJokersWorthCountsInTheOpening() {
        assertThat(solve(typed(Rules.RUMMIKUB, "r9 r10 J", "").opened(false))).hasToString("r9 r10 J=r11");
        assertThat(solve(typed(Rules.RUMMIKUB, "r8 r9 J", "").opened(false)).laid())
                .isZero();
    }

    @Test
    void theHouseRuleLetsTheOpeningGoOnToTheTable() {
        Rules house = Rules.RUMMIKUB.toBuilder().openingUsesTable(true).build();
        assertThat(solve(typed(house, "r10 b10 k10 o4", "o1-3").opened(false)).laid())
                .isEqualTo(4);
        assertThat(solve(typed(Rules.RUMMIKUB, "r10 b10 k10 o4", "o1-3").opened(false))
                        .laid())
                .isEqualTo(3);
    }

    @Test
    void twoEqualTilesNeverShareASet() {
        assertThat(solve(typed(Rules.RUMMIKUB, "r7 r7 b7", "")).laid()).isZero();
    }

    @Test
    void aLongRunIsShortenedToFreeATileForASet() {
        assertThat(solve(typed(Rules.RUMMIKUB, "b7 k7", "r4-7 | o1-3")).steps().toString())
                .isEqualTo("[take r7 from r4 r5 r6 r7, lay r7 b7 k7]");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "r6; r3-5 | r4 b4 k4 o4 | r5-7; add r6 to r3 r4 r5",
                "b7 k7; r7-9 | r4-7; take r7 from r4 r5 r6 r7, lay r7 b7 k7"
            })
    void ofTwoEqualTilesTheOneThatNeedNotMoveStays(String hand, String table, String steps) {
        assertThat(solve(typed(Rules.RUMMIKUB, hand, table)).steps()).hasToString("[" + steps + "]");
    }

    @Test
    void everyTileOfAFullTableStaysOnIt() {
        Play play = solve(typed(Rules.RUMMIKUB, "J J", "r1-13|r1-13|b1-13|b1-13|k1-13|k1-13|o1-13|o1-13"));
        assertThat(play.laid()).isEqualTo(2);
        assertThat(play.steps())
                .filteredOn(step -> step.action() == Step.Kind.TAKE)
                .hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "J J J, '', 3",
        "J J J J, '', 4",
        "J r5, J J J, 2",
        "J J, '', 0",
        "J, r5 b5 k5 o5, 0",
        "J J, r5 b5 k5 o5, 2"
    })
    void manyJokersMeld(String hand, String table, int laid) {
        assertThat(solve(typed(SIX_PLAYERS, hand, table)).laid()).isEqualTo(laid);
    }

    @Test
    void jokersStayInHandUnlessThatEmptiesIt() {
        assertThat(solve(typed(Rules.RUMMIKUB, "r1 r2 J k9", "").keepJokers(true))
                        .laid())
                .isZero();
        assertThat(solve(typed(Rules.RUMMIKUB, "r1 r2 J", "").keepJokers(true)).laid())
                .isEqualTo(3);
    }

    @Test
    void looseTilesAreArranged() {
        Play play = solve(typed(Rules.RUMMIKUB, "r4", "k7 r1 r7 r2 o7 r3"));
        assertThat(play.steps().toString()).isEqualTo("[arrange r1 r2 r3, arrange r7 k7 o7, add r4 to r1 r2 r3]");
    }

    @Test
    void aSecondLayOffNeedsTheFirst() {
        // The 8 must leave the player's own set for the 9 and the 10 to follow it.
        Play play = solve(typed(Rules.GIN, "8S 8H 8D 9S 10S JS AC 2D 3H KH", "5S 6S 7S"));
        assertThat(play.penalty()).isEqualTo(16);
        assertThat(solve(typed(Rules.GIN, "8S 9S AH 2D 3H AC 2C 4D 5H KH", "5S 6S 7S"))
                        .played()
                        .toString())
                .isEqualTo("[8S, 9S]");
    }

    @Test
    void aLayOffLeavesAPureRunTheWildCardThatPlaysAsItself() {
        Rules rules = Rules.INDIAN.toBuilder()
                .tableUse(Rules.TableUse.EXTENDED)
                .handSize(0)
                .furtherRun(false)
                .build();
        assertThat(solve(typed(rules, "7H J 5H 6H", "8H-KH AH").wild("7")).toString())
                .contains("| 5H 6H 7H");
    }

    @Test
    void elevenCardsThatAllMeldNeedNoDiscard() {
        assertThat(solve(typed(Rules.GIN, "A-4S 7H 7D 7C 9C-QC", "")).discard()).isEmpty();
    }

    @Test
    void okeyWritesWhatEachTilePlaysAs() {
        Play play = solve(
                typed(Rules.OKEY, "k6 J k7 k8 r12 r13 b1-4 o9 b9 r9 k9", "").indicator("k5"));
        assertThat(play.toString()).contains("J=k6 k7 k8", "r12 r13 k6=r1");
    }

    @ParameterizedTest
    @CsvSource({
        "rummikub, b3 b3, b3 b4 b5, one b3 too many",
        "rummikub, r14, '', the deck has no \"r14\"",
        "rummikub, r1, r4 r5 | b1-3, r4 r5 is no meld",
        "rummikub, r1, k7 k7 o7, cannot be arranged",
        "okey, r1-13 b1, '', indicator is missing",
        "gin, AS 2S 3S, '', the hand has 3 cards",
        "skale, 1K, 2-5K, no table"
    })
    void badPositionsAreRefusedByName(String rules, String hand, String table, String cause) {
        assertThatThrownBy(() -> typed(Rules.named(rules), hand, table).build()).hasMessageContaining(cause);
    }

    @Test
    void checkNamesEachFault() {
        assertThat(
                        Rummy.check(Rules.RUMMIKUB.table(
                                        "r1 r2 | k7 k7 o7 | b12 b13 b1 | J o2 o1 | r5 b6 k7 | o4 o5 J=o9"))
                                .stream()
                                .map(f -> f.meld() + " " + f.reason()))
                .containsExactly(
                        "1 it has 2 tiles; a run needs 3",
                        "2 it has k7 twice",
                        "3 its ranks are not consecutive",
                        "5 it is neither one suit nor one rank",
                        "6 its ranks are not consecutive");
    }

    @Test
    void aDiscardsValueIsTheMeanOverTheUnseenCards() {
        String kept = "AS 2S 3S 7H 7D 9C 10C 4H 5H 2D";
        Advice advice =
                Rummy.advise(typed(Rules.GIN, kept + " KD", "").seen("JC 7S").build());
        List<Card> unseen = new ArrayList<>(Rules.GIN.deck());
        unseen.removeAll(Rules.GIN.hand(kept + " KD JC 7S").cards());
        double mean = unseen.stream()
                .mapToInt(card -> new SlowRummy(
                                typed(Rules.GIN, kept + " " + card, "").build())
                        .best()
                        .penalty())
                .average()
                .orElseThrow();
        assertThat(advice.unseen()).isEqualTo(39);
        assertThat(advice.choices())
                .hasSize(11)
                .isSortedAccordingTo(Comparator.comparingDouble(Advice.Option::expected));
        assertThat(advice.choices().get(0).card().orElseThrow()).hasToString("KD");
        assertThat(advice.choices().get(0).expected()).isEqualTo(mean);
    }

    @ParameterizedTest
    @CsvSource({"7C, TAKE", "KH, DRAW"})
    void anUpcardIsTakenOnlyIfItBeatsABlindDraw(String upcard, Advice.Kind action) {
        Position position =
                typed(Rules.GIN, "AS 2S 3S 7H 7D 9C 10C 4H 5H QD", "").build();
        assertThat(Rummy.advise(position, upcard, Effort.FULL).choices().get(0).action())
                .isEqualTo(action);
    }

    @Test
    void rummikubAdviceListsTheDrawsThatAllowAPlay() {
        assertThat(Rummy.advise(typed(Rules.RUMMIKUB, "r1 r2", "").build()).choices().stream()
                        .map(choice -> choice.card().orElseThrow().toString()))
                .containsExactly("r3", "J");
    }

    @Test
    void equalRulesAreEqual() {
        Rules one = Rules.GIN.toBuilder().knock(7).build();
        Rules other = Rules.GIN.toBuilder().knock(7).largestSet(4).build();
        assertThat(one).isEqualTo(other).hasSameHashCodeAs(other).isNotEqualTo(Rules.GIN);

        assertThat(Rummy.solve(one.hand("A-9S KH"), other.table("")).penalty()).isEqualTo(10);
    }

    @Test
    void theStandardSizeEndsJustPastThePresets() {
        assertThat(Rules.names()).allMatch(name -> Rules.named(name).isStandardSize());
        assertThat(SIX_PLAYERS.isStandardSize()).isTrue();
        assertThat(List.of(
                        Rules.RUMMIKUB.toBuilder().suits(5),
                        Rules.RUMMIKUB.toBuilder().ranks(14),
                        Rules.RUMMIKUB.toBuilder().copies(4),
                        Rules.RUMMIKUB.toBuilder().jokers(5),
                        Rules.RUMMIKUB.toBuilder().shortestRun(2),
                        Rules.OKEY.toBuilder().handSize(22),
                        Rules.INDIAN.toBuilder().handSize(0),
                        Rules.RUMMIKUB.toBuilder().tableUse(Rules.TableUse.EXTENDED)))
                .noneMatch(rules -> rules.build().isStandardSize());
    }

    @Test
    void aSetFollowsTheNumberOfSuitsUnlessItIsSetToMore() {
        assertThat(Rules.RUMMIKUB.toBuilder().suits(6).build().meldRules().largestSet())
                .isEqualTo(6);
        Rules five = Rules.RUMMIKUB.toBuilder().largestSet(5).build();
        assertThat(solve(typed(five, "r5 b5 k5 o5 J", "")).laid()).isEqualTo(5);
        assertThat(solve(typed(Rules.RUMMIKUB, "r5 b5 k5 o5 J", "")).laid()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "okey; k5; ; r1 r1 | r2 r2 | b3 b3 | b9 k6 | o4 o4 | k1 k1 | J J; ''",
                "okey; k5; ; r1 r1 | r2 r2 | b3 b3 | b9 r9 | o4 o4 | k1 k1 | J J; 4 it is not a pair of identical tiles",
                "okey; k5; ; r1 r1 | r2-4; 1 a pair counts only in a hand of 7 pairs",
                "indian; ; 2; KS KH KD KC J | 9S 9H 9D 2C 2H J=9S; ''",
                "indian; ; 2; KS KS KD KC J; 1 it has KS twice",
                "rummikub; ; ; r5 b5 k5 o5 J; 1 a set has at most 4 tiles, one of each suit",
                "rummikub; ; ; r9 k9 J=b9 b9; ''",
                "rummikub; ; ; r9 k9 J=r9; 1 it has r9 twice"
            })
    void checkKnowsPairsAndWildCardsInSets(String rules, String indicator, String wild, String table, String fault) {
        List<Fault> faults = Rummy.check(
                Rules.named(rules).table(table), indicator == null ? "" : indicator, wild == null ? "" : wild);
        assertThat(faults.stream().map(f -> f.meld() + " " + f.reason()).collect(Collectors.joining()))
                .isEqualTo(fault);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "FREE; r2; r4 r5 J=r6; take J from r4 r5 J=r6, add r2 J=r3 to r4 r5",
                "FREE; r7; r4 r5 J=r6; add r7 to r4 r5 J=r6",
                "FREE; b6 k6 b7 k7; J=r3 r4 r5 r6 r7; take J r7 from J=r3 r4 r5 r6 r7, lay J=r6 b6 k6, lay r7 b7 k7",
                "FREE; b1 o1; k1 J=k2 k3 k4; take k1 from k1 J=k2 k3 k4, lay b1 k1 o1",
                "FREE; b9; r9 k9 J=b9; add b9 to r9 k9 J",
                "LOCKED; b9; r9 k9 J=b9; add b9 to r9 k9 J",
                "LOCKED; o9; r9 k9 J=b9; add o9 to r9 k9 J",
                "REPLACED; r2; r4 r5 J=r6; ''",
                "REPLACED; r6 b1 b2; r4 r5 J=r6; take J from r4 r5 J=r6, add r6 to r4 r5, lay b1 b2 J=b3",
                "REPLACED; r5 b1 b2; r4 J=r5 r6; take J from r4 J=r5 r6, add r5 to r4 r6, lay b1 b2 J=b3",
                "REPLACED; o9 b1 b2; r9 k9 J=b9; take J from r9 k9 J=b9, add o9 to r9 k9, lay b1 b2 J=b3",
                "REPLACED; b1 b2; r4 r5 J=r6 | r6 b6 k6 o6; take J from r4 r5 J=r6, take r6 from r6 b6 k6 o6, add r6 to r4 r5, lay b1 b2 J=b3",
                "REPLACED; r2; r4 r5 J=r6 | r6 b6 k6; ''",
                "REPLACED; b6 k6; r3 r4 r5 J=r6; take J from r3 r4 r5 J=r6, lay J=r6 b6 k6",
                "LOCKED; b6 k6; r3 r4 r5 J=r6; ''",
                "LOCKED; b3 k3; r3 r4 r5 J=r6; ''"
            })
    void stepsSayWhatBecomesOfATablesJoker(Rules.TableJokers rule, String hand, String table, String steps) {
        Rules rules = Rules.RUMMIKUB.toBuilder().tableJokers(rule).build();
        assertThat(solve(typed(rules, hand, table)).steps()).hasToString("[" + steps + "]");
    }

    @Test
    void aSetThatIsOnlyExtendedTakesEitherMissingColour() {
        Rules rules =
                Rules.RUMMIKUB.toBuilder().tableUse(Rules.TableUse.EXTENDED).build();
        assertThat(solve(typed(rules, "b9", "r9 k9 J=b9"))).hasToString("r9 b9 k9 J=o9");
    }

    @ParameterizedTest
    @CsvSource({"r8 r9 J k1, 27", "r1 r2 r3 b4 k4 o4, 18", "r1 k5, 0", "r11-13, 30"})
    void anOpeningThatFailsTellsHowNearItIs(String hand, int worth) {
        assertThat(Rummy.openingWorth(
                        typed(Rules.RUMMIKUB, hand, "").opened(false).build(), Effort.FULL))
                .hasValue(worth);
    }
}
