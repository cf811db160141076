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

    /** The bounds that see only single cards need tens of millions of nodes here. */
    @Test
    void soIsAFullTableWithEightSuits() {
        Rules rules =
                Rules.RUMMIKUB.toBuilder().suits(8).largestSet(8).jokers(1).build();
        String table = "c11 J c13 | b2 k2 c2 g2 | b1 p1 k1 r1 | c8 c9 c10 | r9 r10 r11 | b5 b6 b7 b8 b9 | p10 w10 k10 |"
                + " p12 o12 r12 | w2 w3 w4 | g6 g7 g8 g9 | c3 c4 c5 c6 c7 | k6 k7 k8 k9 k10 | g9 r9 p9 | o2 o3 o4 "
                + "o5 | w5 w6 w7 | c7 c8 c9 c10 c11 | r3 r4 r5 r6 r7 r8 | c13 b13 w13 | b10 g10 o10 p10 | b7 o7 k7"
                + " | w8 p8 b8 | w8 w9 w10 | w2 w3 w4 | b1 b2 b3 b4 | p11 p12 p13 | g2 g3 g4";
        assertThat(nodesFor(Deals.typed(rules, "p1 p2 p3 p6 b4 o9 o2 o4 o12 k13 r13 b10 r13 o6", table)
                        .build()))
                .isLessThanOrEqualTo(1 << 19);
    }

    @Test
    void soIsLayingOffOnAFullTable() {
        Rules rules = Rules.RUMMIKUB.toBuilder()
                .tableUse(Rules.TableUse.EXTENDED)
                .jokers(4)
                .build();
        assertThat(IntStream.range(0, 40)
                        .mapToLong(seed -> nodesFor(new Deals(seed, 40).position(rules, 30, 70, 13)))
                        .sum())
                .isLessThanOrEqualTo(40_000);
    }
}
