package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.search.Solver;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Compares the deadwood of a {@link BitHand} with the general solver, and tests its input errors. */
class BitHandTest {
    private static List<Card> cards(String text) {
        return Rules.GIN.hand(text).cards();
    }

    /** Draws and discards among a few ranks, where sets and runs compete for cards. */
    private static void walk(Rules rules, long seed, int turns, boolean twin) {
        SeededRandom random = new SeededRandom(seed);
        List<Card> stock = new ArrayList<>(rules.deck().stream()
                .filter(card -> card.rank() <= 5 + Math.floorMod(seed, 9))
                .toList());
        random.shuffle(stock);
        List<Card> held = new ArrayList<>(stock.subList(0, rules.handRules().handSize()));
        stock.removeAll(held);
        BitHand hand = BitHand.of(rules, held);
        Solver general = new Solver(false);
        for (int step = 0; step < 2 * turns; step++) {
            if (step % 2 == 0) {
                held.add(stock.remove(random.below(stock.size())));
                hand.add(held.get(held.size() - 1));
            } else {
                stock.add(held.remove(random.below(held.size())));
                hand.remove(stock.get(stock.size() - 1));
            }
            Position position =
                    Position.of(Hand.of(rules, held)).goal(Goal.POINTS).build();
            general.scoreAlone(position.problem, Effort.FULL);
            assertThat(hand.deadwood())
                    .as("%s", hand)
                    .isEqualTo(twin ? new SlowRummy(position).best().penalty() : general.penalty());
        }
    }

    @Property(seed = "31", tries = 300)
    void ginMatchesTheGeneralSolver(@ForAll long seed) {
        walk(Rules.GIN, seed, 10, false);
    }

    @Property(seed = "32", tries = 200)
    void smallerGamesMatchTheTwin(@ForAll long seed, @ForAll boolean meldAll) {
        walk(
                Rules.GIN.toBuilder()
                        .handSize(6)
                        .shortestRun(2 + Math.floorMod(seed >> 8, 3))
                        .meldAll(meldAll)
                        .build(),
                seed,
                4,
                true);
    }

    @Test
    void theBitsAreAsDocumented() {
        BitHand hand = BitHand.of(Rules.GIN, cards("AS 3H KC"));
        assertThat(hand.bits()).isEqualTo(1L | 1L << 16 + 2 | 1L << 48 + 12);
        assertThat(hand.deadwood()).isEqualTo(14);
        assertThat(hand.set(0b111 | 1L << 32 + 4)).hasToString("AS 2S 3S 5D");
        assertThat(hand.deadwood()).isEqualTo(5);
        assertThat(hand.set(0).deadwood()).isZero();
    }

    @Test
    void aMistakeIsNamedAndChangesNothing() {
        BitHand hand = BitHand.of(Rules.GIN, cards("A-JS"));
        assertThatThrownBy(() -> hand.add(cards("AS").get(0))).hasMessage("the hand has AS already");
        assertThatThrownBy(() -> hand.remove(cards("AH").get(0))).hasMessage("the hand has no AH");
        assertThatThrownBy(() -> hand.add(cards("AH").get(0))).hasMessageContaining("12 cards; expected at most 11");
        assertThatThrownBy(() -> hand.remove(Rules.RUMMIKUB.deck().get(0))).hasMessage("the deck has no r1");
        assertThatThrownBy(() -> hand.add(cards("J").get(0))).hasMessage("the deck has no J");
        assertThatThrownBy(() -> hand.set(1L << 13)).hasMessage("bit 13 stands for no card of the deck");
        assertThat(hand.bits()).isEqualTo(0x7FF);
    }

    @Test
    void rulesThatBitsCannotHoldAreRefused() {
        for (Rules rules : List.of(
                Rules.SKALE,
                Rules.RUMMIKUB,
                Rules.INDIAN,
                Rules.GIN.toBuilder().aceHigh(true).build())) {
            assertThatThrownBy(() -> BitHand.of(rules, List.of()))
                    .isInstanceOf(InputException.class)
                    .hasMessageContaining("rules like gin's");
        }
    }
}
