package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.play.Player;
import dev.bestmove.match3.play.Simulator;
import dev.bestmove.match3.play.Tally;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Simulates a strategy on a level, and converts the totals to a {@link Simulation}, a {@link Survey} or a
 * {@link Tuning}. All the runs of one instance share one {@link Effort}, and so one time limit.
 */
final class LevelRuns {
    private final Level level;
    private final int games;
    private final Simulator simulator;

    LevelRuns(Level level, Strategy bot, long games, long seed, Effort effort) {
        this.level = level;
        this.games = Bounds.check("games", games, 1, 1_000_000_000);
        simulator = new Simulator(
                level.compiled,
                players(bot, () -> level),
                this.games,
                seed,
                effort.threads(),
                GameState.stopCheck(effort),
                effort::report);
    }

    /**
     * Adapts a strategy to the simulator. A caller's own strategy gets a reseeded copy of the game, so it cannot see
     * the real refills.
     */
    static Player.Factory players(Strategy strategy, Supplier<Level> played) {
        if (strategy instanceof Bot bot) {
            return bot::player;
        }
        if (strategy instanceof Bot.Casual casual) {
            return casual::player;
        }
        return (compiled, stop) -> {
            Level level = played.get();
            Game view = level.blank();
            return (game, random) -> {
                view.state.set(game);
                view.reseed(random.nextLong());
                Swap swap = strategy.choose(level, view, random.nextLong());
                // A caller's search counts no nodes, so check for a stop after each of its moves.
                stop.poll();
                return view.coordinates.legalCode(swap, game);
            };
        };
    }

    Simulation run(int limit) {
        return figures(simulator.run(new Tally.Options(limit, 0, level.settings.stars())));
    }

    Survey survey() {
        Tally tally = simulator.run(new Tally.Options(level.moves(), Survey.EXTRA_MOVES, level.settings.stars()));
        Grid start = level.compiled.blank().grid;
        return new Survey(
                figures(tally),
                tally.nearMisses(),
                level.board().lines().map(row -> List.of(row.split(" "))).toList(),
                level.coordinates.rows(start::jelly),
                level.coordinates.rows(tally::outlasting));
    }

    private Simulation figures(Tally tally) {
        List<Simulation.Undone> undone = IntStream.range(0, level.goals().size())
                .mapToObj(i -> new Simulation.Undone(
                        level.goals().get(i).toString(),
                        tally.unmet(i),
                        (double) tally.left(i) / Math.max(1, tally.unmet(i))))
                .toList();
        return new Simulation(
                tally.games(),
                tally.winsByMoves(),
                bins(tally.scores(), tally.binWidth()),
                undone,
                tally.shuffles(),
                tally.stuck(),
                tally.games() == games && tally.cutOff() == 0,
                tally.cutOff(),
                tally.winsByStars());
    }

    /** The histogram of scores, without the empty bins at either end. */
    private static List<Simulation.Bin> bins(long[] scores, long width) {
        int[] used =
                IntStream.range(0, scores.length).filter(i -> scores[i] > 0).toArray();
        return used.length == 0
                ? List.of()
                : IntStream.rangeClosed(used[0], used[used.length - 1])
                        .mapToObj(i -> new Simulation.Bin(i * width, (i + 1) * width - 1, scores[i]))
                        .toList();
    }

    static void checkRate(String field, double wanted) {
        if (!(wanted >= 0 && wanted <= 1)) {
            throw InputException.invalid(field + " is " + wanted + "; expected a share from 0 to 1")
                    .in(field);
        }
    }

    /** Bots do not look at the move limit, so one run with a high limit gives the win rate at every lower limit. */
    Tuning tune(double wanted) {
        checkRate("winRate", wanted);
        int limit = Math.min(Level.MAX_MOVES, Math.max(30, 2 * level.moves()));
        Simulation run = run(limit);
        boolean complete = run.games() == games;
        while (complete && run.rate().winRate() < wanted && limit < Level.MAX_MOVES) {
            limit = Math.min(Level.MAX_MOVES, 4 * limit);
            Simulation longer = run(limit);
            complete = longer.games() == games;
            run = complete || longer.rate().winRate() >= wanted ? longer : run;
        }
        List<Simulation.Rate> curve = IntStream.range(
                        1, run.games() == 0 ? 1 : run.winsByMoves().size())
                .mapToObj(run::rate)
                .toList();
        return new Tuning(
                nearest(curve, wanted, complete), curve, run.games(), complete && run.optimal(), run.cutOff());
    }

    /**
     * The point of the curve nearest to the wanted rate, or a rate with 0 moves if there is none to recommend. After an
     * incomplete run, a limit at which no game was won is skipped even if it is the nearest.
     */
    private static Simulation.Rate nearest(List<Simulation.Rate> curve, double wanted, boolean complete) {
        boolean known = curve.stream().anyMatch(rate -> rate.winRate() >= wanted || complete && rate.wins() > 0);
        return curve.stream()
                .filter(rate -> known && (complete || wanted == 0 || rate.wins() > 0))
                .min(Comparator.comparingDouble(rate -> Math.abs(rate.winRate() - wanted)))
                .orElse(new Simulation.Rate(0, 0, 0, 0, 1));
    }
}
