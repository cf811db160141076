package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SimulationTest {
    private static Level.Builder open(int size) {
        return Level.on(("?".repeat(size) + "\n").repeat(size));
    }

    private final Level level =
            open(7).moves(10).goal(Goal.collect(1, 25)).goal(Goal.score(80)).build();

    @Test
    void theFiguresDoNotDependOnTheThreads() {
        assertThat(Match3.simulate(level, Bot.GREEDY, 500, 7, Effort.FULL.onThreads(5)))
                .isEqualTo(Match3.simulate(level, Bot.GREEDY, 500, 7, Effort.FULL.onThreads(1)));
    }

    @ParameterizedTest
    @EnumSource(Bot.class)
    void noBotSeesTheRefillToCome(Bot bot) {
        for (long seed = 0; seed < 30; seed++) {
            Game game = level.start(seed);
            int choice = new Player(level, bot).choose(game);
            game.reseed(seed + 1000);
            assertThat(new Player(level, bot).choose(game)).isEqualTo(choice);
        }
    }

    @Test
    void theTunedLimitGivesTheRateOnTheCurve() {
        Simulation.Rate best =
                Match3.tune(level, Bot.GREEDY, 300, 3, 0.4, Effort.FULL).best();
        Level tuned = open(7).moves(best.moves())
                .goal(Goal.collect(1, 25))
                .goal(Goal.score(80))
                .build();
        assertThat(Match3.simulate(tuned, Bot.GREEDY, 300, 3).rate()).isEqualTo(best);
        assertThat(best.winRate()).isBetween(0.3, 0.5);
    }

    @Test
    void theIntervalIsWilsons() {
        Simulation.Rate rate = new Simulation(100, List.of(0L, 40L), List.of(), List.of(), 0, 0, true).rate();
        assertThat(rate.low()).isBetween(0.3093, 0.3095);
        assertThat(rate.high()).isBetween(0.4979, 0.4981);
    }

    @ParameterizedTest
    @CsvSource({"1, more colours", "2, never end"})
    void endlessCascadesAreStopped(int colours, String message) {
        Level endless = open(12).colours(colours).goal(Goal.score(1_000_000)).build();
        assertThatThrownBy(() -> Match3.simulate(endless, Bot.RANDOM, 50, 1)).hasMessageContaining(message);
    }

    @Test
    void aGoalThatTheLevelLacksIsRefused() {
        assertThatThrownBy(() -> open(5).goal(Goal.JELLY).build()).hasMessageContaining("has none");
        assertThatThrownBy(() -> open(5).goal(Goal.collect(9, 1)).build()).hasMessageContaining("has none");
    }
}
