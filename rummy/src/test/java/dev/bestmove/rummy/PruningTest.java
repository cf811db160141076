package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks that the solvers stay within a budget of search nodes. A bound that stops pruning changes no answer, so only a
 * count of the nodes detects the fault. Lower a budget when a solver improves.
 */
class PruningTest {
    /** Returns the smallest power of two that is a large enough node budget for a proven answer. */
    private static long nodesFor(Position position) {
        long nodes = 1;
        while (!Rummy.solve(position, Effort.FULL.withinNodes(nodes)).optimal()) {
            nodes *= 2;
        }
        return nodes;
    }

    private static long nodesForFortyDeals(Rules rules, int mostOnTable) {
        return IntStream.range(0, 40)
                .mapToLong(seed -> nodesFor(new Deals(seed).position(rules, 16, mostOnTable, 13)))
                .sum();
    }

    @ParameterizedTest
    @CsvSource({"rummikub, 0, 550", "rummikub, 30, 8000", "rummikub, 80, 14500", "okey, 0, 1900", "indian, 0, 1100"})
    void thePresetsAreProvenWithinABudget(String preset, int mostOnTable, long budget) {
        assertThat(nodesForFortyDeals(Rules.named(preset), mostOnTable)).isLessThanOrEqualTo(budget);
    }

    @Test
    void soAreRulesThatNeedTheFourSuitSweep() {
        assertThat(nodesForFortyDeals(Rules.RUMMIKUB.toBuilder().copies(3).build(), 30))
                .isLessThanOrEqualTo(13_500);
    }

    @Test
    void soAreRulesThatNeedTheGeneralSweep() {
        assertThat(nodesForFortyDeals(Rules.RUMMIKUB.toBuilder().suits(5).build(), 20))
                .isLessThanOrEqualTo(210_000);
    }
}
