package dev.bestmove.rummy.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.PositionInternals;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.mask.MaskSolver;
import dev.bestmove.rummy.search.sweep.FourSuitSweep;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks which fast solvers support each preset, and that none supports an unknown feature. */
class FastPathTest {
    /** The bit that the next new feature will have. */
    private static final long NEXT_FEATURE = 1L << Feature.values().length;

    private static List<String> takers(Problem problem, long more) {
        long features = problem.features() | more;
        List<String> takers = new ArrayList<>();
        if (SuitTables.supports(features, problem.rules())) {
            takers.add("tables");
        }
        if (RunMasks.supports(features, problem.rules())) {
            takers.add("runs");
        }
        if (MaskSolver.supports(features)
                && new MaskSolver(problem.rules(), new StopCheck(1, Effort.FULL)).fits(problem.rules())) {
            takers.add(MaskSolver.supportsMelds(features) ? "masks" : "mask-scores");
        }
        if (FourSuitSweep.supports(features, problem.rules(), problem.inHand(Cell.JOKER))) {
            takers.add("four-suit");
        }
        return takers;
    }

    @ParameterizedTest
    @CsvSource({
        "skale, runs",
        "gin, tables four-suit",
        "rummikub, masks four-suit",
        "okey, mask-scores four-suit",
        "indian, mask-scores four-suit"
    })
    void eachPresetHasItsFastPathUntilItGainsARule(String preset, String paths) {
        Problem problem = PositionInternals.dealt(Rules.named(preset));
        assertThat(takers(problem, 0)).containsExactly(paths.split(" "));
        assertThat(takers(problem, NEXT_FEATURE)).isEmpty();
    }

    @Test
    void equalRulesShareTheirTables() {
        Problem one = PositionInternals.dealt(Rules.GIN.toBuilder().knock(7).build());
        Problem other = PositionInternals.dealt(
                Rules.GIN.toBuilder().knock(7).largestSet(4).build());
        assertThat(new SuitTableCache().find(one)).isNotNull().isSameAs(new SuitTableCache().find(other));
    }
}
