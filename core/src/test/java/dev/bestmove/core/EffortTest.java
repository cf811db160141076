package dev.bestmove.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class EffortTest {
    private final Deadline hour = Deadline.after(Duration.ofHours(1));
    private final Effort limited = Effort.FULL.onThreads(2).withinNodes(500).until(hour);

    @Test
    void effortsWithTheSameSettingsAreEqual() {
        Effort same = Effort.FULL.until(hour).withinNodes(500).onThreads(2);
        assertThat(same).isEqualTo(limited).hasSameHashCodeAs(limited);
    }

    @Test
    void everySettingTellsTwoEffortsApart() {
        assertThat(List.of(
                        limited.onThreads(3),
                        limited.withinNodes(501),
                        limited.until(Deadline.NONE),
                        limited.until(Deadline.after(Duration.ofHours(2))),
                        limited.cancelledWhen(() -> true),
                        limited.reportingTo(share -> {})))
                .doesNotContain(limited)
                .doesNotHaveDuplicates();
    }

    @Test
    void aDeadlineBeyondACenturyIsNone() {
        assertThat(Deadline.after(Duration.ofDays(40_000))).isEqualTo(Deadline.NONE);
        assertThat(Deadline.NONE.earlier(hour)).isEqualTo(hour).isNotEqualTo(Deadline.NONE);
    }

    @Test
    void theTextShowsTheLimits() {
        assertThat(limited).hasToString("Effort[threads=2, nodes=500, deadline=Deadline[after 3600000 ms]]");
        assertThat(Effort.FULL.onThreads(1)).hasToString("Effort[threads=1, nodes=unlimited, deadline=Deadline[none]]");
    }
}
