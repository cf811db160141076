package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.match3.engine.GameState;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
            int choice = bot.player(level.compiled, GameState.stopCheck(Effort.FULL))
                    .choose(game.state, new SeededRandom(0));
            game.reseed(seed + 1000);
            assertThat(bot.player(level.compiled, GameState.stopCheck(Effort.FULL))
                            .choose(game.state, new SeededRandom(0)))
                    .isEqualTo(choice);
        }
    }

    @Test
    void eachBotClearlyBeatsTheOneBefore() {
        Level hard = open(7).moves(8).goal(Goal.collect(1, 25)).build();
        List<Simulation.Rate> rates = Stream.of(Bot.RANDOM, Bot.GREEDY, Bot.LOOKAHEAD)
                .map(bot -> Match3.simulate(hard, bot, 400, 1).rate())
                .toList();
        assertThat(rates.get(0).high()).isLessThan(rates.get(1).low());
        assertThat(rates.get(1).high()).isLessThan(rates.get(2).low());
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
        Simulation.Rate rate =
                new Simulation(100, List.of(0L, 40L), List.of(), List.of(), 0, 0, true, 0, List.of()).rate();
        assertThat(rate.low()).isBetween(0.3093, 0.3095);
        assertThat(rate.high()).isBetween(0.4979, 0.4981);
    }

    @Test
    void aLevelThatCannotBeDealtIsRefused() {
        Level oneColour = open(12).colours(1).goal(Goal.score(1)).build();
        assertThatThrownBy(() -> Match3.simulate(oneColour, Bot.RANDOM, 50, 1)).hasMessageContaining("more colours");
    }

    @Test
    void linesAmongTheFixedPiecesCountForNoGoal() {
        Level level = Level.on("111??/??@??/?????/?????/?????")
                .jelly("111../...../...../...../.....")
                .goal(Goal.collect(1, 3))
                .goal(Goal.JELLY)
                .goal(Goal.CRATES)
                .build();
        for (long seed = 0; seed < 50; seed++) {
            Game game = level.start(seed);
            assertThat(level.goals()).extracting(goal -> goal.left(game)).containsExactly(3L, 3L, 1L);
            assertThat(game.board().standingLine()).isEmpty();
        }
        assertThat(Match3.simulate(level, Bot.GREEDY, 50, 1).winsByMoves().get(0))
                .isZero();
    }

    @Test
    void noLimitIsRecommendedForALevelThatIsNeverWon() {
        Level hopeless = open(5).goal(Goal.score(1_000_000_000)).build();
        Tuning tuning = Match3.tune(hopeless, Bot.RANDOM, 5, 1, 0.4, Effort.FULL);
        assertThat(tuning.optimal()).isTrue();
        assertThat(tuning.best().moves()).isZero();
    }

    @Test
    void aGoalThatTheLevelLacksIsRefused() {
        assertThatThrownBy(() -> open(5).goal(Goal.JELLY).build()).hasMessageContaining("has none");
        assertThatThrownBy(() -> open(5).goal(Goal.collect(9, 1)).build()).hasMessageContaining("has none");
    }
}
