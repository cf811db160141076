package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.DealInternals;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.View;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the referee on real positions. */
class DealTest {
    /** A deal whose deck begins with these cards. */
    static Deal stacked(Rules rules, int players, String top) {
        List<Card> first = rules.hand(top).cards();
        List<Card> rest = new ArrayList<>(rules.deck());
        first.forEach(rest::remove);
        return Deal.builder(rules, players)
                .deck(Words.spaced(first) + " " + Words.spaced(rest))
                .build();
    }

    private static Deal after(Deal deal, String actions) {
        return deal.after(List.of(actions.split(", ")));
    }

    /** Seat 0 can take 4H and knock, or draw QC for gin. Seat 1 could lay off 4S 5S and 7C. */
    private static Deal gin(Rules rules) {
        return stacked(rules, 2, "A-3S 7H 7D 7S 9-10C JC KD   4S 5S 7C QH QD QS 2D 3D 4D 5C   4H QC 9H");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            take, knock KD; 1; 0; KNOCK
            take, knock KD: AS 2S 3S | 7H 7D 7S | 9C 10C JC; 1; 0; KNOCK
            pass, pass, draw, knock KD: AS 2S 3S | 7H 7D 7S | 10C JC QC; 0; 29; UNDERCUT
            take, knock KD: 7H 7D 7S | 9C 10C JC; 4; 0; KNOCK
            pass, pass, draw, knock KD; 46; 0; GIN
            PASS, Pass,  draw , Knock K♦; 46; 0; GIN
            """)
    void ginIsScoredWithLayOffsButNoneAgainstGin(String actions, int first, int second, Deal.Ending ending) {
        Deal deal = after(gin(Rules.GIN), actions);
        assertThat(deal.scores()).containsExactly(first, second);
        assertThat(deal.ending()).isEqualTo(ending);
    }

    @Test
    void theBonusesAreFieldsOfTheRules() {
        Rules house = Rules.GIN.toBuilder()
                .ginBonus(20)
                .undercutBonus(10)
                .bigGinBonus(50)
                .build();
        assertThat(house).isNotEqualTo(Rules.GIN);
        assertThat(after(gin(house), "pass, pass, draw, knock KD: A-3S | 7H 7D 7S | 10-QC")
                        .scores())
                .containsExactly(0, 14);
        assertThat(after(gin(house), "pass, pass, draw, knock KD").scores()).containsExactly(41, 0);
        String eleven = "A-5S 7H 7D 7C 9-10C   2H 4H 6H 8H 10H 2D 4D 6D 8D 10D   JC";
        assertThat(after(stacked(house, 2, eleven), "take, knock").scores()).containsExactly(110, 0);
        assertThatThrownBy(() -> after(stacked(Rules.GIN_EAAI, 2, eleven), "take, knock"))
                .hasMessageContaining("knock names the card to throw away");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            draw; action 1, "draw": the first upcard is on offer
            pass, pass, take; action 3, "take": both players have passed
            take, discard 4H; 4H was just taken from the pile
            pass, pass, draw, knock; a knock with no discard needs every card melded
            take, discard QH; the hand has no QH
            take, knock AS; that leaves deadwood of 19
            take, knock KD: 7H 7D 7C; the hand has no 7C to lay
            take, knock KD: AS 2S 4H; AS 2S 4H is no meld
            take, knock JC: 9C 10C JC; the hand has no JC to lay
            take, declare KD; a turn ends with discard or knock
            take, discard; discard needs a card
            take, discard KD, drop; allow no drop
            take, discard KD, draw KD; nothing after draw
            take, knock KD, draw; action 3, "draw": the deal is over
            tkae; did you mean "take"
            """)
    void anIllegalActionInGinNamesItsRule(String actions, String message) {
        assertThatThrownBy(() -> after(gin(Rules.GIN), actions))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    private static Deal rummikub(Rules rules) {
        return stacked(
                rules, 2, "r9-11 J r12 r8 b1-3 k5 o5 b5 k13 o1   r13 b13 k13 r12 b11 k11 k4 k5 k6 k7 o9 o2 r7 b12");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            play b1 b2 b3; these are worth 6
            play J r8 r9; these are worth 27
            play J=r8 r9 r10; these are worth 27
            play r9 r10 r12; r9 r10 r12 is no meld
            play o10 o11 o12; the hand has no o10 o11 o12 to lay
            play; at least one tile
            pass; while the pool lasts
            play r9-11, play r13 b13 k13; this lacks r9 r10 r11
            play r9-11, play r9-12 | r13 b13 k13; may not change the table's melds, such as r9 r10 r11
            play r9-11, draw, play r9-11; at least one tile
            """)
    void anIllegalPlayNamesItsRule(String actions, String message) {
        assertThatThrownBy(() -> after(rummikub(Rules.RUMMIKUB), actions)).hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            30; '';          J J k10;                J=r10 J=b10 k10
            30; '';          k10 J J;                k10 J=k11 J=k12
            33; '';          J J k10;                k10 J=k11 J=k12
            30; '';          J r9 r10;               r9 r10 J=r11
            39; '';          J J k13;                J=r13 J=b13 k13
            30; '';          J b2 b3 | J k6 k7;      b2 b3 J=b4 | k6 k7 J=k8
            39; '';          J J J;                  J=r13 J=b13 J=k13
            30; o11 o12 J=o13; J o11 o12 | k10 k11 k12; o11 o12 J=o13 | k10 k11 k12
            """)
    void anOpeningIsLegalIfAnyReadingOfItsJokersIsAndLiesThatWay(int opening, String table, String typed, String read) {
        Rules rules = Rules.RUMMIKUB.toBuilder().jokers(4).opening(opening).build();
        View view = View.builder(rules, 0, "J J J k6 k7 k10-13 r9 r10 b2 b3 o1")
                .table(table)
                .opened(table.isEmpty() ? List.of() : List.of(1))
                .build();
        assertThat(view.action("play " + typed)).hasToString("play " + read);
    }

    /** The solver knows the most that any reading is worth. */
    @Test
    void aTypedOpeningIsLegalJustIfTheSolverCanLayItsTiles() {
        SeededRandom random = new SeededRandom(1);
        int legal = 0;
        for (int number = 0; number < 600; number++) {
            Rules rules = Rules.RUMMIKUB.toBuilder()
                    .jokers(3)
                    .aceHigh(random.below(2) == 0)
                    .opening(random.between(10, 40))
                    .build();
            int rank = random.between(1, 12);
            List<String> tiles = new ArrayList<>(List.of("J", random.below(3) == 0 ? "J" : "r" + rank));
            tiles.add(List.of("J", "r" + (rank + 1), "b" + rank).get(random.below(3)));
            random.shuffle(tiles);
            View view = View.builder(rules, 0, Words.spaced(tiles)).build();
            String play = "play " + Words.spaced(tiles);
            if (Rummy.solve(view.position()).laid() == 3) {
                assertThat(view.action(view.action(play).toString()).kind()).isEqualTo(Action.Kind.PLAY);
                legal++;
            } else {
                int worth = Rummy.openingWorth(view.position(), Effort.FULL).orElseThrow();
                assertThatThrownBy(() -> view.action(play)).hasMessageEndingWith("these are worth " + worth);
            }
        }
        assertThat(legal).isBetween(100, 500);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gin", "oklahoma", "rummikub", "okey", "indian"})
    void aDeckMayListOnlyItsFirstCardsAndTheSeedShufflesTheRest(String name) {
        Rules rules = Rules.named(name);
        SeededRandom random = new SeededRandom(1);
        for (int seed = 0; seed < 200; seed++) {
            List<Card> top = RandomDealsTest.shuffled(rules, 2, random).subList(0, seed % 40);
            Deal.Builder builder = Deal.builder(rules, 2).deck(Words.spaced(top));
            List<Card> cards = allCards(builder.seed(seed).build());
            assertThat(cards).containsExactlyInAnyOrderElementsOf(rules.deck());
            assertThat(cards)
                    .isEqualTo(allCards(builder.build()))
                    .isNotEqualTo(allCards(builder.seed(-1).build()));
            int hands = 2 * builder.build().view().hand().size();
            if (top.size() >= hands) {
                assertThat(cards.subList(0, hands / 2)).containsExactlyInAnyOrderElementsOf(top.subList(0, hands / 2));
                assertThat(cards.subList(hands, top.size())).isEqualTo(top.subList(hands, top.size()));
            } else {
                assertThat(cards.subList(0, hands)).containsAll(top);
            }
            assertThat(name.equals("okey") && cards.get(hands).isJoker()).isFalse();
        }
    }

    private static List<Card> allCards(Deal deal) {
        List<Card> cards = new ArrayList<>(deal.view(0).hand());
        cards.addAll(deal.view(1).hand());
        deal.view().cut().ifPresent(cards::add);
        cards.addAll(deal.view().pile());
        cards.addAll(DealInternals.stock(deal));
        return cards;
    }

    @Test
    void anOpeningMayGoOnToTheTableWhereTheRulesSaySo() {
        Deal deal = rummikub(Rules.RUMMIKUB.toBuilder().openingUsesTable(true).build())
                .after("play r9-11");
        assertThat(deal.after("play r9-12 | k4-7 | r13 b13 k13").view().sizes()).containsExactly(11, 6);
        assertThatThrownBy(() -> deal.after("play r9-12 | k4-7")).hasMessageContaining("these are worth 22");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            r4 r5 J=r6 r7;            r6 b9 k9;  r4-7 | J b9 k9;                 free replaced locked
            r4 r5 J=r6;               r2;        r2 J=r3 r4 r5;                  free
            r3 r4 r5 J=r6;            b6 k6;     r3-5 | J=r6 b6 k6;              free replaced
            r3 r4 r5 J=r6;            b6 k6;     r3-5 | J=o6 b6 k6;              free replaced
            r4 r5 J=r6;               r7;        r4 r5 J r7;                     free replaced locked
            b7 k7 J=r7;               r7;        b7 k7 r7 J;                     free replaced locked
            b7 k7 J=r7;               o7 b1 b2;  b7 k7 o7 | b1 b2 J;             free replaced locked
            r4 r5 J=r6 | r6 b6 k6 o6; b1 b2;     r4-6 | b6 k6 o6 | b1 b2 J;      free replaced locked
            r3 r4 r5 J=r6 | r6 b6 k6 o6; b3 k3 b1 b2; r4-6 | b6 k6 o6 | b1 b2 J | r3 b3 k3; free
            """)
    void aJokerOnTheTableIsBoundAsTheRulesSay(String table, String hand, String play, String allowedBy) {
        for (Rules.TableJokers jokers : Rules.TableJokers.values()) {
            View view = View.builder(
                            Rules.RUMMIKUB.toBuilder().tableJokers(jokers).build(), 0, hand)
                    .table(table)
                    .build();
            if (allowedBy.contains(Words.name(jokers))) {
                assertThat(view.action("play " + play).kind()).isEqualTo(Action.Kind.PLAY);
            } else {
                assertThatThrownBy(() -> view.action("play " + play)).hasMessageContaining("a joker on the table");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "r1-5 b1-3 k9-13 k1, o9, -2",
        "r1-5 b1-3 k9-13 k1, o6, -4",
        "r1 r1 b3 b3 k5 k5 r7 r7 b9 b9 k11 k11 r13 r13, o9, -4",
        "r1 r1 b3 b3 k5 k5 r7 r7 b9 b9 k11 k11 J J, o6, -8"
    })
    void okeyDoublesForPairsAndForTheWildTile(String hand, String drawn, int loss) {
        Deal deal = stacked(Rules.OKEY, 2, hand + " r8-12 b4-8 b10-13 o5 " + drawn);
        assertThat(after(deal, "draw, declare " + drawn).scores()).containsExactly(0, loss);
        assertThatThrownBy(() -> deal.after("take")).hasMessageContaining("nobody has discarded");
    }

    @Test
    void indianRummyHasDropsAndKeepsWildDiscardsDown() {
        Deal deal = stacked(Rules.INDIAN, 3, "A-KS A-KH A-KD J AC");
        assertThat(after(deal, "drop, take").view().taken()).map(Card::toString).contains("AC");
        assertThatThrownBy(() -> after(deal, "draw, discard AS, take"))
                .hasMessageContaining("a wild card that a player discarded");
        assertThat(after(deal, "draw, discard KS, drop, draw, discard KD, drop").scores())
                .containsExactly(-40, -20, 60);
    }

    @Test
    void aStartThatCannotBeIsRefused() {
        assertThatThrownBy(() -> Deal.of(Rules.SKALE, 2, 1)).hasMessageContaining("no whole deal");
        assertThatThrownBy(() -> Deal.of(Rules.GIN, 3, 1)).hasMessageContaining("for 2 players, not 3");
        assertThatThrownBy(() -> Deal.of(Rules.OKEY, 5, 1)).hasMessageContaining("2 to 4 players");
        assertThatThrownBy(() -> Deal.of(Rules.INDIAN.toBuilder().copies(1).build(), 4, 1))
                .hasMessageContaining("too small");
        assertThatThrownBy(() -> Deal.of(Rules.RUMMIKUB.toBuilder().copies(4).build(), 2, 1))
                .hasMessageContaining("3 copies");
        assertThatThrownBy(() -> Deal.builder(Rules.GIN, 2)
                        .deck("A-KS A-KH A-KD A-QC AS")
                        .build())
                .hasMessageContaining("one AS too many");
        assertThatThrownBy(
                        () -> Deal.builder(Rules.GIN, 2).totals(List.of(0, 100)).build())
                .hasMessageContaining("match to 100 is over");
        assertThatThrownBy(() -> stacked(Rules.OKEY, 2, "r1-13 b1-13 k1 k2 J"))
                .hasMessageContaining("never a false joker");
    }

    /** A record keeps only its seed, so these may never change. */
    @ParameterizedTest
    @CsvSource({"gin, 2106082561", "rummikub, 440247049", "okey, 148887328", "indian, 1811882264"})
    void aSeedAlwaysDealsTheSameCards(String name, int hash) {
        StringBuilder all = new StringBuilder();
        for (int seed = -100; seed < 100; seed++) {
            Deal deal = Deal.of(Rules.named(name), 2, seed);
            while (!deal.isOver() && deal.view().drawn().size() < 60) {
                deal = deal.after(
                        deal.phase() == Deal.Phase.DISCARD
                                ? "discard " + deal.view().hand().get(0)
                                : deal.phase() == Deal.Phase.OFFER
                                                || deal.phase() == Deal.Phase.PLAY
                                                        && deal.view().stock() == 0
                                        ? "pass"
                                        : "draw");
            }
            all.append(deal.view(0).drawn())
                    .append(deal.view(1).hand())
                    .append(deal.view().pile());
        }
        assertThat(all.toString().hashCode()).isEqualTo(hash);
    }
}
