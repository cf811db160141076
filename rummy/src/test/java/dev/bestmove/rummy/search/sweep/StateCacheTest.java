package dev.bestmove.rummy.search.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.internal.SeededRandom;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Tests the growth of the cache directly, because few turns are hard enough to make it grow. */
class StateCacheTest {
    @Test
    void itGrowsToKeepMostStatesAndNeverMixesThemUp() {
        StateCache table = new StateCache();
        SeededRandom random = new SeededRandom(1);
        long[] states = IntStream.range(0, 20_000)
                .mapToLong(i -> (long) random.below(1 << 30) << 16 | i)
                .toArray();
        for (int search = 0; search < 2; search++) {
            table.clear();
            assertThat(IntStream.range(0, states.length).filter(i -> table.find(states[i]) >= 0))
                    .isEmpty();
            for (int i = 0; i < states.length; i++) {
                table.put(states[i], i, 2L * i, 3L * i);
            }
            int[] kept = IntStream.range(0, states.length)
                    .filter(i -> table.find(states[i]) >= 0)
                    .toArray();
            assertThat(kept).hasSizeGreaterThan(states.length * 2 / 3);
            for (int i : kept) {
                int entry = table.find(states[i]);
                assertThat(List.of((long) table.loss(entry), table.choice(entry), table.next(entry)))
                        .containsExactly((long) i, 2L * i, 3L * i);
            }
        }
    }
}
