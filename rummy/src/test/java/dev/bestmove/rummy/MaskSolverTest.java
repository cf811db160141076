package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.Solver;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Tests the bit-mask solver under rules that it supports. Fully random rules seldom have a deck that fits it. */
class MaskSolverTest {
    private final CrossCheck check = new CrossCheck();

    @Property(seed = "21", tries = 4000)
    void smallPositionsMatchTheTwin(@ForAll long seed) {
        Deals deals = new Deals(seed, 5);
        check.withTwin(deals.position(deals.usualRules(7), 7, 4, 3 + Math.floorMod(seed, 3)));
    }

    @Property(seed = "22", tries = 2500)
    void largerOnesMatchTheGeneralSolver(@ForAll long seed) {
        Deals deals = new Deals(seed, 8);
        check.solve(deals.position(deals.usualRules(14), 16, 24, 3 + Math.floorMod(seed, 9)));
    }

    /**
     * One solver takes every draw in turn, as advice does, so that all it remembers between them is put to the test.
     */
    @Property(seed = "23", tries = 400)
    void eachDrawScoresAsTheHandWithThatCard(@ForAll long seed) {
        Deals deals = new Deals(seed, 8);
        Rules rules = seed % 3 == 0 ? deals.usualRules(10) : seed % 2 == 0 ? Rules.OKEY : Rules.INDIAN;
        Problem dealt = deals.position(rules, 10, 10, 4 + Math.floorMod(seed >> 4, 10)).problem;
        Problem kept = dealt.discards() ? dealt.without(dealt.card(0)) : dealt;
        Solver fast = new Solver(true);
        Solver general = new Solver(false);
        fast.score(kept);
        for (int card : kept.rules().faces()) {
            if (copiesInPlay(kept, card) < kept.rules().copiesOf(card)) {
                fast.score(kept, card);
                general.scoreAlone(kept.with(card), Effort.FULL);
                assertThat(List.of(fast.laid(), fast.penalty()))
                        .as("card %d", card)
                        .isEqualTo(List.of(general.laid(), general.penalty()));
            }
        }
    }

    private static long copiesInPlay(Problem problem, int card) {
        return IntStream.of(problem.hand()).filter(held -> held == card).count()
                + problem.table().stream()
                        .flatMap(meld -> meld.places().stream())
                        .filter(place -> place.card() == card)
                        .count();
    }

    @Property(seed = "24", tries = 400)
    void theSameMeldsStayTogetherAsUnderTheGeneralSolver(@ForAll long seed) {
        Problem problem = new Deals(seed, 8).position(Rules.RUMMIKUB, 12, 30, 4 + Math.floorMod(seed, 9)).problem;
        assertThat(together(new Solver(true), problem)).isEqualTo(together(new Solver(false), problem));
    }

    private static List<Integer> together(Solver solver, Problem problem) {
        return solver.solve(problem).melds().stream()
                .map(draft -> draft.origin)
                .filter(meld -> meld >= 0)
                .sorted()
                .toList();
    }

    @Test
    void aHighOneCountsTowardsAnOpening() {
        Rules rules = Rules.RUMMIKUB.toBuilder().aceHigh(true).opening(26).build();
        assertThat(check.withTwin(
                                Deals.typed(rules, "k12 J k1", "").opened(false).build())
                        .laid())
                .isEqualTo(3);
    }

    @Test
    void aWildCardThatCostsMoreThanTheFalseJokerTakesItsPlaceInAPureRun() {
        Rules rules = Rules.OKEY.toBuilder()
                .handSize(0)
                .pairs(false)
                .pureRuns(1)
                .furtherRun(true)
                .wildCost(17)
                .build();
        Play play = check.withTwin(
                Deals.typed(rules, "b2 J b3 b4", "").indicator("b1").build());
        assertThat(play.left()).hasToString("[J]");
        assertThat(play.penalty()).isEqualTo(1);
    }

    @Test
    void twoWildCardsCarryATileToAHighOne() {
        Rules rules = Rules.RUMMIKUB.toBuilder().aceHigh(true).build();
        assertThat(check.withTwin(Deals.typed(rules, "r11 r1 J J", "").build()).laid())
                .isEqualTo(4);
    }

    @Test
    void aBudgetStopsAdviceAtTheSamePointWhateverCameBefore() {
        Position position = new Deals(5).position(Rules.RUMMIKUB, 14, 30, 13);
        List<Integer> found = IntStream.range(0, 3)
                .mapToObj(run -> Rummy.advise(position, "", Effort.FULL.withinNodes(600))
                        .choices()
                        .size())
                .toList();
        assertThat(found).containsOnly(found.get(0));
        assertThat(found.get(0)).isBetween(1, Rummy.advise(position).choices().size() - 1);
    }
}
