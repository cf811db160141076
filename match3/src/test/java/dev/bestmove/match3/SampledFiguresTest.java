package dev.bestmove.match3;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Checks the figures of sampled plans and simulations, by replaying their games one move at a time. */
class SampledFiguresTest {
    private static final int SAMPLES = 5;
    private static final int GAMES = 40;
    private static final int LIMIT = 6;

    /** Later moves are those that score most with no refill, and of those the last. */
    private static double rollOut(Game start, Swap first, int depth, long seed) {
        Game game = start.copy();
        game.reseed(seed);
        game.play(first);
        Rules bare = game.rules().toBuilder().refill(false).shuffle(false).build();
        for (int move = 1; move < depth && game.moveCount() > 0; move++) {
            List<Integer> scores = game.moves().stream()
                    .map(swap -> Game.of(bare, game.board(), 0).play(swap).score())
                    .toList();
            game.apply(scores.lastIndexOf(Collections.max(scores)));
        }
        return (double) game.score();
    }

    @Property(seed = "21", tries = 30)
    void aPlanWithRefillHasTheMeansAndErrorsOfItsRollOuts(@ForAll long seed, @ForAll boolean classic) {
        int depth = new SeededRandom(seed).between(1, 3);
        Game game = Game.of(
                (classic ? Rules.CLASSIC : Rules.PLAIN).toBuilder().refill(true).build(),
                Match3.generate(6, 6, 5, seed),
                0);
        Plan plan = Match3.plan(game, depth, SAMPLES, seed, Effort.FULL);
        assertThat(plan.ranking()).map(Plan.Estimate::swap).containsExactlyInAnyOrderElementsOf(game.moves());
        assertThat(plan.ranking()).map(Plan.Estimate::mean).isSortedAccordingTo(Comparator.reverseOrder());
        for (Plan.Estimate estimate : plan.ranking()) {
            List<Double> totals = IntStream.range(0, SAMPLES)
                    .mapToObj(n -> rollOut(game, estimate.swap(), depth, SeededRandom.stream(seed, n)))
                    .toList();
            double mean = totals.stream().mapToDouble(total -> total).sum() / SAMPLES;
            double squares = totals.stream()
                    .mapToDouble(total -> (total - mean) * (total - mean))
                    .sum();
            assertThat(estimate.samples()).isEqualTo(SAMPLES);
            assertThat(estimate.mean()).isCloseTo(mean, within(1e-6));
            assertThat(estimate.error()).isCloseTo(Math.sqrt(squares / (SAMPLES - 1) / SAMPLES), within(1e-6));
        }
    }

    @Property(seed = "22", tries = 30)
    void aSimulationCountsWhatItsGamesDid(@ForAll long seed, @ForAll boolean shuffle) {
        Level level = Level.on("?????/".repeat(4))
                .rules(Rules.CLASSIC.toBuilder().shuffle(shuffle).build())
                .colours(5)
                .moves(LIMIT)
                .goal(Goal.collect(1, 4))
                .goal(Goal.score(20))
                .build();
        List<Game> ends = new ArrayList<>();
        long[] wins = new long[LIMIT + 1];
        int stuck = 0;
        for (int n = 0; n < GAMES; n++) {
            Game game = level.start(SeededRandom.stream(seed, n));
            SeededRandom random = new SeededRandom(SeededRandom.stream(SeededRandom.stream(seed, n), 3));
            int moves = 0;
            for (; moves < LIMIT && !level.isWon(game) && game.moveCount() > 0; moves++) {
                game.apply(random.below(game.moveCount()));
            }
            wins[moves] += level.isWon(game) ? 1 : 0;
            stuck += !level.isWon(game) && moves < LIMIT ? 1 : 0;
            ends.add(game);
        }
        Simulation run = Match3.simulate(level, Bot.RANDOM, GAMES, seed, Effort.FULL.onThreads(2));
        assertThat(run.winsByMoves()).isEqualTo(LongStream.of(wins).boxed().toList());
        assertThat(run.stuck()).isEqualTo(stuck);
        assertThat(run.shuffles())
                .isEqualTo(ends.stream().mapToLong(Game::shuffles).sum());
        assertThat(run.undone())
                .isEqualTo(
                        level.goals().stream().map(goal -> undone(goal, ends)).toList());
        assertThat(run.scores().stream().mapToLong(Simulation.Bin::games).sum()).isEqualTo(GAMES);
        assertThat(run.scores().get(0).games()).isPositive();
        assertThat(run.scores())
                .allSatisfy(bin -> assertThat(ends)
                        .filteredOn(game -> game.score() >= bin.from() && game.score() <= bin.to())
                        .hasSize((int) bin.games()));
    }

    private static Simulation.Undone undone(Goal goal, List<Game> ends) {
        long[] left = ends.stream().mapToLong(goal::left).filter(n -> n > 0).toArray();
        return new Simulation.Undone(
                goal.toString(), left.length, LongStream.of(left).average().orElse(0));
    }

    @Test
    void tuningGoesOnToLimitsFarAboveTheLevelsOwn() {
        Level slow = Level.on("??????/".repeat(6))
                .moves(5)
                .goal(Goal.collect(1, 120))
                .build();
        Tuning tuning = Match3.tune(slow, Bot.RANDOM, 40, 1, 0.5, Effort.FULL);
        assertThat(tuning.optimal()).isTrue();
        assertThat(tuning.best().moves()).isGreaterThan(30);
        assertThat(tuning.best().winRate()).isBetween(0.45, 0.55);
    }
}
