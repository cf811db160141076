package dev.bestmove.core.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StopCheckTest {
    private static long nodesUntilStopped(StopCheck stop) {
        long nodes = 0;
        while (!stop.spend(1)) {
            nodes++;
        }
        return nodes;
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 15, 16, 17, 1000})
    void aBudgetIsSpentToItsLastNode(long nodes) {
        StopCheck stop = new StopCheck(16, Effort.FULL.withinNodes(nodes));
        assertThat(nodesUntilStopped(stop)).isEqualTo(nodes);
        assertThat(List.of(stop.stopped(), stop.spend(0), stop.poll())).containsOnly(true);
    }

    @Test
    void threadsShareOneBudget() {
        List<Long> spent =
                Workers.run(4, new StopCheck(16, Effort.FULL.withinNodes(100_000)), StopCheckTest::nodesUntilStopped);
        assertThat(spent.stream().mapToLong(n -> n).sum()).isBetween(100_000L - 4 * 17, 100_000L);
    }

    @Test
    void aDeadlineOrACancellationIsSeenWithinAStride() {
        assertThat(List.of(Effort.FULL.until(Deadline.after(Duration.ZERO)), Effort.FULL.cancelledWhen(() -> true)))
                .allMatch(effort -> nodesUntilStopped(new StopCheck(16, effort)) == 16);
    }

    @Test
    void aRestartForgetsTheLastJob() {
        StopCheck stop = new StopCheck(16, Effort.FULL.withinNodes(3));
        nodesUntilStopped(stop);
        stop.restart(Effort.FULL.withinNodes(40));
        assertThat(nodesUntilStopped(stop)).isEqualTo(40);
    }

    @Test
    void aThreadThatDiesStopsTheOthers() {
        AtomicInteger started = new AtomicInteger();
        assertThatThrownBy(() -> Workers.run(3, new StopCheck(16, Effort.FULL), stop -> {
                    if (started.incrementAndGet() == 3) {
                        throw new OutOfMemoryError("on purpose");
                    }
                    return nodesUntilStopped(stop);
                }))
                .hasMessage("on purpose");
    }
}
