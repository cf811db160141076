package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Decision;
import dev.bestmove.rummy.Review;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DecisionTest {
    private static Decision decide(View.Builder view) {
        return Decision.of(view.build(), "expert", 200, 1, Effort.FULL);
    }

    @Test
    void theSameHandKnocksForTheMatchAndWaitsWhenFarBehind() {
        View.Builder view =
                View.builder(Rules.GIN, 0, "A-3S 7H 7D 7C 9-10C JC 2H KD").pile("KS QH KH 10D JD 9H");
        assertThat(decide(view.totals(List.of(97, 90))).action()).hasToString("knock KD");
        assertThat(decide(view.totals(List.of(0, 70))).action()).hasToString("discard KD");
    }

    @Test
    void aCardThatTheOpponentIsCollectingIsHeldBack() {
        View.Builder view =
                View.builder(Rules.GIN, 0, "A-3S 4C 4D 4H 2D 2H AC KD 9H").pile("5C JS 10C 6S");
        assertThat(decide(view.known(List.of("", "10-QD"))).action())
                .isNotEqualTo(view.build().action("discard KD"));
        assertThat(decide(view.known(List.of("", "6-8H"))).action())
                .isNotEqualTo(view.build().action("discard 9H"));
    }

    @Test
    void whatIsSureHasNoError() {
        Decision win =
                decide(View.builder(Rules.OKEY, 0, "r1-5 b1-3 k9-13 k1 o9").indicator("o5"));
        assertThat(win.action()).hasToString("declare o9");
        assertThat(win.choices().get(0))
                .extracting(
                        Decision.Choice::value,
                        Decision.Choice::error,
                        Decision.Choice::score,
                        Decision.Choice::scoreError)
                .containsExactly(1.0, 0.0, 0.0, 0.0);
        assertThat(win.choices()).noneMatch(Decision.Choice::aboutEqual);
        Decision drop = decide(View.builder(Rules.INDIAN, 0, "KS KS 9S 5S QH 8H 4H JD 7D 3D 10C 10C 6C")
                .cut("2S")
                .upcard("KH"));
        assertThat(drop.action()).hasToString("drop");
        assertThat(drop.choices().get(0))
                .extracting(
                        Decision.Choice::value, Decision.Choice::error, Decision.Choice::win, Decision.Choice::winError)
                .containsExactly(-20.0, 0.0, 0.0, 0.0);
        assertThat(drop.choices().get(1).error()).isPositive();
    }

    @ParameterizedTest
    @MethodSource("dev.bestmove.rummy.deals.RandomDealsTest#variants")
    @ValueSource(strings = {"gin", "oklahoma", "rummikub", "okey", "indian"})
    void everyLegalActionIsWeighedAndAReviewAgrees(String name) {
        Rules rules = RandomDealsTest.rules(name);
        Deal deal = Deal.of(rules, RandomDealsTest.players(rules, new SeededRandom(1)), 3);
        List<Decision> decisions = new ArrayList<>();
        for (int action = 0; action < 14 && !deal.isOver(); action++) {
            if (deal.turn() == 0) {
                Decision decision = Decision.of(deal.view(), "expert", 2, 1, Effort.FULL);
                assertThat(decision.choices())
                        .isSortedAccordingTo(Comparator.comparingDouble(choice -> -choice.value()));
                assertThat(decision.choices().stream().map(Decision.Choice::action))
                        .containsAll(deal.legal().stream()
                                .filter(legal -> legal.kind() != Action.Kind.PLAY)
                                .toList());
                decisions.add(decision);
            }
            deal = deal.after(Strategy.named("simple", 1).choose(deal.view()));
        }
        Review review = Review.of(deal, 0, 2, 1, Effort.FULL);
        assertThat(review.entries()).hasSameSizeAs(decisions);
        for (int i = 0; i < decisions.size(); i++) {
            Review.Entry entry = review.entries().get(i);
            assertThat(entry.action()).isEqualTo(deal.actions().get(entry.number() - 1));
            assertThat(entry.best()).isEqualTo(decisions.get(i).action());
            assertThat(entry.cost()).isBetween(0.0, entry.best().equals(entry.action()) ? 0 : Double.MAX_VALUE);
        }
    }

    @Test
    void aReviewFindsTheBlunder() {
        Deal deal = DealTest.stacked(
                        Rules.GIN, 2, "A-3S 7H 7D 7S 9-10C JC KD   4S 5S 7C QH QD QS 2D 3D 4D 5C   4H QC 9H")
                .after(List.of("pass", "pass", "draw", "discard 7S"));
        Review.Entry worst = Collections.max(
                Review.of(deal, 0, 40, 1, Effort.FULL).entries(), Comparator.comparingDouble(Review.Entry::cost));
        assertThat(worst.number()).isEqualTo(4);
        assertThat(worst.best()).hasToString("knock KD");
        assertThat(worst.cost()).isGreaterThan(3 * worst.error());
    }

    @Test
    void aStoppedEstimateSaysSo() {
        Effort stopped = Effort.FULL.cancelledWhen(() -> true).onThreads(1);
        Deal deal = Deal.of(Rules.GIN, 2, 1);
        assertThat(Decision.of(deal.view(), "expert", 1000, 1, stopped).samples())
                .isBetween(2, 5);
        assertThat(Review.of(deal.after("pass"), 0, 1000, 1, stopped).complete())
                .isFalse();
    }
}
