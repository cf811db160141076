package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Tests searches that are stopped early, and cascades that are cut off at the limit on waves. */
@Timeout(120)
class StoppingTest {
    private static Level.Builder open(int size) {
        return Level.on(("?".repeat(size) + "\n").repeat(size));
    }

    @Test
    void everySearchStopsInEachOfTheThreeWays() {
        Board board = Match3.generate(64, 64, 4, 1);
        Level level = open(64).colours(4)
                .rules(Rules.builder().refill(true).build())
                .goal(Goal.score(1_000_000_000))
                .build();
        AtomicInteger looks = new AtomicInteger();
        List<Supplier<Effort>> stops = List.of(
                () -> Effort.FULL.withinNodes(100_000),
                () -> Effort.FULL.until(Deadline.after(Duration.ofMillis(20))),
                () -> Effort.FULL.cancelledWhen(() -> looks.incrementAndGet() % 20 == 0));
        for (Supplier<Effort> effort : stops) {
            Game classic = Game.of(Rules.CLASSIC, board, 1);
            assertThat(Match3.moves(classic, effort.get())).isNotEmpty().hasSizeLessThan(classic.moveCount());
            assertThat(Match3.plan(classic, 100, 1000, 1, effort.get()).ranking())
                    .isEmpty();
            Plan plan = Match3.plan(Game.of(Rules.PLAIN, board, 1), 100, 2, 1, effort.get());
            assertThat(plan.optimal()).isFalse();
            assertThat(plan.moves()).isNotEmpty();
            for (Bot bot : Bot.values()) {
                Simulation run =
                        Match3.simulate(level, bot, 1_000_000, 1, effort.get().onThreads(2));
                assertThat(run.optimal()).isFalse();
                assertThat(run.games()).isLessThan(1_000_000);
                Tuning tuning = Match3.tune(level, bot, 1_000_000, 1, 0.5, effort.get());
                assertThat(tuning.optimal()).isFalse();
                assertThat(tuning.games()).isLessThan(1_000_000);
                assertThat(tuning.best().moves()).isZero();
            }
        }
    }

    @Test
    void aMeanRestsOnWholeRollOutsOnly() {
        Game game = Game.of(Rules.CLASSIC, Match3.generate(8, 8, 6, 3), 1);
        Set<String> stages = new HashSet<>();
        for (long nodes = 0; nodes < 400_000; nodes += 1 + nodes / 3) {
            Plan plan = Match3.plan(game, 10, 1000, 1, Effort.FULL.withinNodes(nodes));
            assertThat(plan.moves()).hasSize(1);
            if (!plan.ranking().isEmpty()) {
                assertThat(Match3.plan(game, 10, plan.ranking().get(0).samples(), 1, Effort.FULL)
                                .ranking())
                        .containsAll(plan.ranking());
            }
            stages.add(plan.ranking().isEmpty() ? "none" : plan.ranking().size() < game.moveCount() ? "some" : "all");
        }
        assertThat(stages).hasSize(3);
    }

    @Test
    void aStoppedSimulationHoldsWholeGamesOnly() {
        Level level = open(7).moves(10).goal(Goal.score(80)).build();
        Simulation cut = Match3.simulate(
                level, Bot.GREEDY, 1000, 1, Effort.FULL.onThreads(1).withinNodes(30_000));
        assertThat(cut.games()).isBetween(2L, 999L);
        assertThat(cut)
                .usingRecursiveComparison()
                .ignoringFields("optimal")
                .isEqualTo(Match3.simulate(level, Bot.GREEDY, cut.games(), 1));
    }

    @Test
    void aStoppedTuningNamesNoLimitThatItsGamesDoNotSupport() {
        Level level = open(7).moves(5).goal(Goal.score(500)).build();
        Set<Boolean> named = new HashSet<>();
        for (long nodes = 0; nodes < 1_000_000; nodes += 1 + nodes / 3) {
            Tuning tuning = Match3.tune(
                    level, Bot.GREEDY, 20, 1, 0.4, Effort.FULL.onThreads(1).withinNodes(nodes));
            assertThat(tuning.best().moves() == 0 || tuning.best().wins() > 0).isTrue();
            assertThat(tuning.curve().isEmpty()).isEqualTo(tuning.games() == 0);
            named.add(tuning.best().moves() > 0);
        }
        assertThat(named).hasSize(2);
    }

    @Test
    void anEndlessCascadeCutsOffItsGameAndNotTheJob() {
        Level level = open(12).colours(2).goal(Goal.score(1_000_000_000)).build();
        Simulation run = Match3.simulate(level, Bot.RANDOM, 20, 1);
        assertThat(List.of(run.games(), run.cutOff(), run.stuck())).containsExactly(20L, 20L, 0L);
        assertThat(run.optimal()).isFalse();
        assertThat(Match3.tune(level, Bot.LOOKAHEAD, 2, 1, 0.5, Effort.FULL).cutOff())
                .isEqualTo(2);
    }

    @Test
    void anEndlessMoveIsMarkedInAListAndLeavesAGameAsItWas() {
        Game game = Game.of(Rules.CLASSIC, Match3.generate(12, 12, 2, 1), 1);
        Board before = game.board();
        List<Move> moves = Match3.moves(game);
        assertThat(moves).hasSize(game.moveCount());
        assertThat(moves.get(0).cutOff()).isTrue();
        assertThat(Match3.plan(game, 1, 2, 1, Effort.FULL).ranking().get(0).cutOff())
                .isEqualTo(2);

        Swap endless = moves.get(0).swap();
        assertThatThrownBy(() -> game.play(endless)).hasMessageContaining("1,000 waves");
        assertThatThrownBy(() -> game.apply(game.moves().indexOf(endless))).hasMessageContaining("1,000 waves");
        assertThat(game.board()).isEqualTo(before);
        assertThat(game.score()).isZero();
        assertThat(Match3.moves(game)).isEqualTo(moves);
    }
}
