package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Decision;
import dev.bestmove.rummy.Review;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the last turns of an Okey deal, when the stock runs out. */
class EmptyStockTest {
    /** Seat 0 has drawn this tile last, and thrown it. Seat 1 would win with k13. The wild tile is o6. */
    private static Deal atLastDiscard(String last) {
        List<Card> deck = new ArrayList<>(Rules.OKEY.deck());
        String top = "r8 r10 r12 b4 b6 b8 b10 b12 o1 o3 o9 o11 k3 k5   r1-6 b1-3 k9-12 k2   o5";
        Rules.OKEY.hand(top + " " + last).cards().forEach(deck::remove);
        Deal deal = Deal.builder(Rules.OKEY, 2)
                .deck(top + " " + Words.spaced(deck) + " " + last)
                .build();
        while (deal.view().stock() > 0) {
            deal = deal.after("draw");
            List<Card> drawn = deal.view().drawn();
            deal = deal.after("discard " + drawn.get(drawn.size() - 1));
        }
        return deal;
    }

    @Test
    void theNextPlayerMayTakeTheLastDiscardAndOnlyAPassEndsTheDeal() {
        Deal deal = atLastDiscard("o13");
        assertThat(deal.phase()).isEqualTo(Deal.Phase.OFFER);
        assertThat(deal.legal()).hasToString("[take, pass]");
        assertThatThrownBy(() -> deal.after("draw")).hasMessage("the stock is empty: take or pass");
        assertThat(deal.after("pass").ending()).isEqualTo(Deal.Ending.STOCK);
        assertThat(deal.after("pass").scores()).containsExactly(0, 0);
        Deal again = deal.after(List.of("take", "discard k2"));
        assertThat(again.turn()).isZero();
        assertThat(again.legal()).hasToString("[take, pass]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"simple", "patient", "expert"})
    void aBotTakesTheLastDiscardToWinAndPassesAUselessOne(String name) {
        Strategy bot = Strategy.named(name, 1);
        Deal deal = atLastDiscard("k13");
        assertThat(bot.choose(deal.view())).hasToString("take");
        deal = deal.after("take");
        assertThat(deal.after(bot.choose(deal.view())).scores()).containsExactly(-2, 0);
        assertThat(bot.choose(atLastDiscard("o13").view())).hasToString("pass");
    }

    @Test
    void anEstimateKnowsWhatAPassIsWorthWithOrWithoutTheLog() {
        View logged = atLastDiscard("k13").view();
        View late = View.builder(Rules.OKEY, 1, Words.spaced(logged.hand()))
                .indicator("o5")
                .pile(Words.spaced(logged.pile()))
                .build();
        for (View view : List.of(logged, late)) {
            Decision decision = Decision.of(view, "expert", 20, 1, Effort.FULL);
            assertThat(decision.action()).hasToString("take");
            assertThat(decision.why()).isEqualTo("Taking k13 wins the deal.");
            assertThat(decision.choices().get(1))
                    .extracting(choice -> choice.action().toString(), Decision.Choice::value, Decision.Choice::error)
                    .containsExactly("pass", 0.5, 0.0);
        }
    }

    @Test
    void aRecordThatStopsAtTheLastDiscardIsReviewedWhole() {
        Deal deal = atLastDiscard("k13");
        Review review = Review.of(deal, 0, 2, 1, Effort.FULL);
        assertThat(review.complete()).isTrue();
        assertThat(review.entries()).hasSize(78);
        assertThat(review.entries().get(77).action()).hasToString("discard k13");
    }

    @Test
    void theExpertsLastDiscardIsNoneThatTheNextPlayerCollects() {
        String hand = "r1 r2 r3 b1 b2 b3 o1 o2 o3 r13 b13 o13 k8 o6 r9";
        String known = "k6 k7 k9 k10";
        List<Card> pile = new ArrayList<>(Rules.OKEY.deck());
        Rules.OKEY.hand(hand + " " + known + " o5").cards().forEach(pile::remove);
        View view = View.builder(Rules.OKEY, 0, hand)
                .indicator("o5")
                .known(List.of("", known))
                .pile(Words.spaced(pile.subList(10, pile.size())))
                .build();
        assertThat(view.stock()).isZero();
        List<String> ranked = Decision.of(view, "expert", 2, 1, Effort.FULL).choices().stream()
                .map(choice -> choice.action().toString())
                .toList();
        assertThat(ranked.subList(ranked.size() - 2, ranked.size())).containsExactly("discard k8", "discard o6");
    }
}
