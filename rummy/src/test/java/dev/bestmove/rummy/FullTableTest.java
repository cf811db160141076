package dev.bestmove.rummy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Compares the solvers with {@link TableTwin} on tables that are too large for {@link SlowRummy}. */
class FullTableTest {
    /** Returns the number of cards on the table. */
    private static int compare(Rules rules, long seed, int mostOnTable) {
        Position dealt = new Deals(seed, 25).position(rules, 16, mostOnTable, 26);
        Goal goal = Goal.values()[Math.floorMod(seed, 2)];
        Position position = Position.of(Hand.of(dealt.rules(), dealt.hand()))
                .table(Table.of(dealt.rules(), dealt.table()))
                .goal(goal)
                .build();
        Play play = Rummy.solve(position, Effort.FULL);
        Referee.check(position, play);
        assertThat(new SlowRummy.Score(play.laid(), play.penalty()))
                .as(Deals.describe(position))
                .isEqualTo(new TableTwin(position, goal).best());
        return position.table().stream().mapToInt(meld -> meld.places().size()).sum();
    }

    @Test
    void rummikubMatchesUpToAFullTable() {
        int[] sizes = IntStream.range(0, 200)
                .map(seed -> compare(Rules.RUMMIKUB, seed, 30 + seed / 2))
                .sorted()
                .toArray();
        assertThat(sizes[sizes.length / 2]).isGreaterThan(50);
    }

    @Property(seed = "41", tries = 500)
    void randomRulesMatchOnLargeTables(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        int suits = random.between(2, 5);
        int ranks = random.between(5, 11);
        Rules rules = Rules.RUMMIKUB.toBuilder()
                .suits(suits)
                .ranks(ranks)
                .copies(random.between(1, suits > 3 ? 2 : 3))
                .jokers(random.below(3))
                .shortestRun(random.below(2) == 0 ? 3 : random.between(suits > 3 ? 3 : 2, 4))
                .smallestSet(random.below(6) == 0 ? 0 : random.between(2, suits))
                .aceHigh(suits < 5 && random.below(3) == 0)
                .costs(IntStream.range(0, ranks)
                        .mapToObj(rank -> random.between(1, 9))
                        .toList())
                .wildCost(random.below(12))
                .build();
        compare(rules, seed, 45);
    }
}
