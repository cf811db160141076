package dev.bestmove.rummy.deals;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Arena;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Decision;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Review;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Tests that there is one adviser, and that it follows the player's goal. */
class GoalsTest {
    /** Seat 0 can lay all but o11, and seat 1 has one tile left. */
    private static final View HOARDED = View.builder(Rules.RUMMIKUB, 0, "r7-13 b10-13 k10 k11 k12 o11")
            .players(4)
            .table("r1-4 | b2-7 | k3-6 | o1-5 | r5 b5 k5 | o6-8 | r2 b2 k2 | k7-9 | r6 b6 k6 | r1 b1 k1 | b8 k8 o8")
            .sizes(List.of(15, 1, 2, 2))
            .opened(List.of(0, 1, 2, 3))
            .build();

    private static Decision decide(View view, Objective goal) {
        return Decision.of(view, "expert", goal, 40, 1, Effort.FULL);
    }

    @ParameterizedTest
    @CsvSource({
        "gin, 2, WIN",
        "gin, 2, SCORE",
        "oklahoma, 2, WIN",
        "rummikub, 3, CARDS",
        "rummikub, 4, SCORE",
        "rummikub, 2, WIN",
        "okey, 4, WIN",
        "indian, 3, SCORE",
        "indian, 2, WIN",
        "pool101, 5, WIN"
    })
    void theBotTheAdviceAndTheReviewAgreeWhateverTheSamplesAndTheSeed(String preset, int players, Objective goal) {
        Deal deal = Deal.of(Rules.named(preset), players, 8);
        List<Action> advised = new ArrayList<>();
        while (advised.size() < 6 && !deal.isOver()) {
            View view = deal.view();
            if (deal.turn() == 0) {
                Action expert = Strategy.named("expert", goal, 3).choose(view);
                Decision decision = Decision.of(view, "expert", goal, 2 + advised.size(), 9, Effort.FULL);
                assertThat(decision.action()).isEqualTo(expert);
                assertThat(decision.choices()).allSatisfy(choice -> {
                    assertThat(choice.win()).isBetween(0.0, 1.0);
                    int laid = choice.play().map(Play::laid).orElse(0);
                    assertThat(choice.value())
                            .isEqualTo(
                                    goal == Objective.WIN
                                            ? choice.win()
                                            : goal == Objective.SCORE ? choice.score() : laid);
                });
                advised.add(expert);
            }
            deal = deal.after(Strategy.named("simple", 1).choose(view));
        }
        Review review = Review.of(deal, 0, goal, number -> true, 2, 1, Effort.FULL);
        assertThat(review.entries()).extracting(Review.Entry::best).isEqualTo(advised);
    }

    @Test
    void withAnOpponentOnOneTileTheScoreCutsAHeavyRack() {
        Decision score = decide(HOARDED, Objective.SCORE);
        assertThat(score.choices().get(0).play().orElseThrow().penalty()).isLessThan(30);
        assertThat(score.otherGoal()).isEmpty();
        Decision win = decide(HOARDED, Objective.WIN);
        assertThat(win.action()).hasToString("draw");
        assertThat(win.otherGoal().orElseThrow()).startsWith("This risks a heavy loss");
        assertThat(win.choices().get(0).score())
                .isLessThan(score.choices().get(0).score() - 20);
    }

    @ParameterizedTest
    @EnumSource(Objective.class)
    void aPlayThatLeavesFewPointsIsNeverRatedAsAHeavyLoss(Objective goal) {
        View view = View.builder(Rules.RUMMIKUB, 0, "r10 r11 r12 b13 k13 o13 k12 b11 o2 o2 k1 b1 r7 b5 o6")
                .players(4)
                .table("r1-5 | k4-7 | b9 k9 r9 | o10-12 | b2-4 | k8 o8 b8 | k9-11 | o3-5 | b6-8")
                .sizes(List.of(15, 1, 8, 8))
                .build();
        for (int seed = 0; seed < 4; seed++) {
            Decision decision = Decision.of(view, "expert", goal, 60, seed, Effort.FULL);
            assertThat(decision.action().kind() == Action.Kind.PLAY).isEqualTo(goal != Objective.WIN);
            for (Decision.Choice choice : decision.choices()) {
                choice.play().ifPresent(play -> assertThat(choice.score()).isGreaterThan(-play.penalty() - 15.0));
            }
        }
    }

    @Test
    void layingTheMostSaysWhenHoldingBackIsClearlyBetter() {
        assertThat(decide(HOARDED, Objective.CARDS).otherGoal()).isEmpty();
        View early = View.builder(Rules.RUMMIKUB, 0, "r3-8 b5-7 k2 o2 b2 k13 o9")
                .table("r10-12 | b11 k11 o11")
                .sizes(List.of(14, 16))
                .opened(List.of(0, 1))
                .build();
        Decision most = decide(early, Objective.CARDS);
        assertThat(most.choices().get(0).value()).isEqualTo(12);
        assertThat(most.otherGoal().orElseThrow()).startsWith("Holding back is clearly better");
    }

    /** A player at a real table notes no log, and enters the melds in any order. */
    @ParameterizedTest
    @EnumSource(Objective.class)
    void rummikubAdviceNeedsOnlyTheTilesAndTheSizesAndEveryPlayHasSteps(Objective goal) {
        for (int seed = 0; seed < 6; seed++) {
            Deal deal = Deal.of(Rules.RUMMIKUB, 2 + seed % 3, seed);
            while (!deal.isOver()) {
                View view = deal.view();
                Action action = Strategy.named(deal.turn() == 0 ? "expert" : "patient", goal, 1)
                        .choose(view);
                if (deal.turn() == 0 && view.stock() > 0) {
                    checkTyped(view, goal, deal.after(action));
                }
                deal = deal.after(action);
            }
        }
    }

    private static void checkTyped(View logged, Objective goal, Deal after) {
        List<String> melds =
                logged.table().stream().map(meld -> Words.spaced(meld.places())).collect(Collectors.toList());
        Collections.reverse(melds);
        View typed = View.builder(Rules.RUMMIKUB, 0, Words.spaced(logged.hand()))
                .players(logged.sizes().size())
                .table(String.join(" | ", melds))
                .sizes(logged.sizes())
                .opened(logged.opened())
                .build();
        Decision decision = Decision.of(typed, "expert", goal, 2, 1, Effort.FULL);
        decision.choices()
                .get(0)
                .play()
                .ifPresentOrElse(
                        play -> assertThat(play.left())
                                .containsExactlyInAnyOrderElementsOf(
                                        after.view(0).hand()),
                        () -> assertThat(after.view(0).hand())
                                .hasSize(logged.hand().size() + 1));
        decision.choices().forEach(choice -> {
            assertThat(choice.play().isPresent()).isEqualTo(choice.action().kind() == Action.Kind.PLAY);
            choice.play().ifPresent(play -> assertThat(play.steps()).isNotEmpty());
        });
        if (goal == Objective.CARDS) {
            assertThat(decision.choices().get(0).value())
                    .isEqualTo(Rummy.solve(typed.position()).laid());
        }
    }

    @Test
    void aPoolPlayerDropsAPoorHandUnlessThatPutsThemOut() {
        View.Builder view = View.builder(Rules.POOL_101, 0, "KS KS 9S 5S QH 8H 4H JD 7D 3D 10C 10C 6C")
                .players(4)
                .cut("2S")
                .upcard("KH");
        assertThat(decide(view.totals(List.of(0, 30, 30, 30)).build(), Objective.WIN)
                        .action())
                .hasToString("drop");
        assertThat(decide(view.totals(List.of(90, 30, 30, 30)).build(), Objective.SCORE)
                        .action()
                        .kind())
                .isNotEqualTo(Action.Kind.DROP);
        Decision late = decide(view.totals(List.of(90, 30, 30, 30)).build(), Objective.WIN);
        assertThat(late.action()).isNotEqualTo(view.build().action("drop"));
        assertThat(late.choices())
                .filteredOn(choice -> choice.action().kind() == Action.Kind.DROP)
                .singleElement()
                .satisfies(drop -> {
                    assertThat(drop.win()).isZero();
                    assertThat(drop.aboutEqual()).isFalse();
                });
    }

    @Test
    void sixPairsAreKeptAndRatedAsAGoodHand() {
        View view = View.builder(Rules.OKEY, 0, "r1 r2 r3 b5 b5 b11 b11 k2 k2 k9 k9 o7 o7 o12 o12")
                .indicator("k5")
                .build();
        Decision.Choice advised = decide(view, Objective.WIN).choices().get(0);
        assertThat(advised.action().toString()).matches("discard r[123]");
        assertThat(advised.win()).isGreaterThan(0.4);
    }

    @Test
    void onlyAGameWithATableHasTheGoalOfLayingTheMost() {
        assertThatThrownBy(() -> decide(Deal.of(Rules.GIN, 2, 1).view(), Objective.CARDS))
                .hasMessageContaining("expected win or score");
        assertThatThrownBy(() -> Arena.of(Rules.OKEY).goal(Objective.CARDS))
                .hasMessageContaining("expected win or score");
    }

    /** Far below what bench measures, but a network that no longer fits its inputs would not reach it. */
    @ParameterizedTest
    @CsvSource({"rummikub, SCORE, 4, 400, 0.33, 10", "okey, WIN, 4, 400, 0.24, -2", "pool101, WIN, 3, 60, 0.4, -110"})
    void theExpertWinsAtALargerTable(String preset, Objective goal, int players, int games, double rate, double score) {
        Arena arena = Arena.of(Rules.named(preset)).goal(goal).add("expert");
        Collections.nCopies(players - 1, "patient").forEach(arena::add);
        Arena.Standing expert = arena.run(games, 1, Effort.FULL).standings().get(0);
        assertThat(expert.winRate()).isGreaterThan(rate);
        assertThat(expert.meanScore()).isGreaterThan(score);
    }
}
