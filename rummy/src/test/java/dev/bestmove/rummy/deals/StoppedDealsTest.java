package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Arena;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.DealInternals;
import dev.bestmove.rummy.Decision;
import dev.bestmove.rummy.Review;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bots, estimates and arenas that are told to stop. */
class StoppedDealsTest {
    /** Searches take far longer under these than under a preset. */
    private static final Rules HEAVY = Rules.INDIAN.toBuilder()
            .copies(3)
            .handSize(21)
            .pureRuns(2)
            .jokers(4)
            .build();

    private static final Effort STOPPED = Effort.FULL.cancelledWhen(() -> true).onThreads(1);

    private static List<Action> playSome() {
        List<Action> actions = new ArrayList<>();
        for (int seed = 0; seed < 8; seed++) {
            Deal deal = Deal.of(HEAVY, 2, seed);
            for (int action = 0; action < 60 && !deal.isOver(); action++) {
                deal = deal.after(Strategy.named("simple", 1).choose(deal.view()));
            }
            actions.addAll(deal.actions());
        }
        return actions;
    }

    @Test
    void aJobIsEitherAbandonedOrExactAndTheThreadCanGoOnAfterwards() {
        List<Action> exact = playSome();
        Set<List<Action>> answers = new HashSet<>();
        for (int looks = 0; looks < 100_000; looks = 8 * looks + 1) {
            AtomicInteger left = new AtomicInteger(looks);
            Effort effort = Effort.FULL.cancelledWhen(() -> left.decrementAndGet() < 0);
            answers.add(Rummy.within(effort, StoppedDealsTest::playSome).orElse(List.of()));
        }
        assertThat(answers).isEqualTo(Set.of(List.of(), exact));
        assertThat(Rummy.within(STOPPED, () -> Rummy.within(Effort.FULL, StoppedDealsTest::playSome))
                        .flatMap(inner -> inner))
                .isEmpty();
        assertThat(playSome()).isEqualTo(exact);
    }

    @ParameterizedTest
    @ValueSource(strings = {"simple", "patient", "expert"})
    void anEstimateWithNoTimeStillGivesALegalActionAndAWideError(String bot) {
        View view = Deal.of(HEAVY, 2, 1).after("draw").view();
        Decision decision = Decision.of(view, bot, 200, 1, STOPPED);
        assertThat(decision.samples()).isZero();
        assertThat(decision.action()).isIn(view.legal());
        assertThat(decision.choices()).allMatch(choice -> Double.isFinite(choice.value()) && choice.error() >= 30);
    }

    @ParameterizedTest
    @MethodSource("dev.bestmove.rummy.deals.RandomDealsTest#variants")
    void aHastyActionIsLegalAndTakesAWin(String name) {
        for (int seed = 0; seed < 5; seed++) {
            for (Deal deal = Deal.of(RandomDealsTest.rules(name), 2, seed); !deal.isOver(); ) {
                Deal hasty = deal.after(DealInternals.quickAction(deal.view()));
                deal = deal.after(Strategy.named("simple", 1).choose(deal.view()));
                if (deal.isOver() && deal.ending() == Deal.Ending.OUT) {
                    assertThat(hasty.winner()).isEqualTo(deal.winner());
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"gin", "oklahoma", "rummikub", "okey", "indian"})
    void underAPresetAnEstimateWithNoTimeStillWeighsEveryAction(String name) {
        Strategy bot = Strategy.named("simple", 1);
        for (Deal deal = Deal.of(Rules.named(name), 2, 1); !deal.isOver(); deal = deal.after(bot.choose(deal.view()))) {
            Decision decision = Decision.of(deal.view(), "expert", 200, 1, STOPPED);
            assertThat(decision.choices())
                    .hasSizeGreaterThanOrEqualTo(deal.legal().size());
            assertThat(decision.choices()).allMatch(choice -> Double.isFinite(choice.value() + choice.error()));
            assertThat(decision.why()).doesNotContain("no time");
        }
    }

    @Test
    void aReviewStopsEvenWithTheFewestSamples() {
        Deal deal = Deal.of(Rules.GIN, 2, 1).after(List.of("pass", "pass", "draw"));
        Review none = Review.of(deal, 0, 2, 1, STOPPED);
        assertThat(none.entries()).isEmpty();
        assertThat(none.complete()).isFalse();
        AtomicBoolean half = new AtomicBoolean();
        Review first =
                Review.of(deal, 0, 2, 1, STOPPED.cancelledWhen(half::get).reportingTo(share -> half.set(share >= 0.5)));
        assertThat(first.entries()).hasSize(1);
        assertThat(first.complete()).isFalse();
    }

    /** Between its own looks, 256 actions apart, an arena would finish several of these games. */
    @Test
    void anArenaStopsInTheMiddleOfABotsSearch() {
        AtomicInteger looks = new AtomicInteger();
        Effort effort = STOPPED.cancelledWhen(() -> looks.incrementAndGet() > 1);
        assertThat(Arena.of(HEAVY)
                        .add("patient")
                        .add("patient")
                        .run(100, 1, effort)
                        .games())
                .isZero();
    }
}
