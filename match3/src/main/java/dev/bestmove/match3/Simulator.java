package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Has a bot play a level many times. Game n depends on the seed and n alone, whichever thread plays it. */
final class Simulator {
    private static final int BATCH = 16;

    private final Level level;
    private final Bot bot;
    private final int games;
    private final long seed;
    private final Effort effort;
    private final StopCheck stop;

    Simulator(Level level, Bot bot, long games, long seed, Effort effort) {
        this.level = level;
        this.bot = bot;
        this.games = Bounds.check("games", games, 1, 1_000_000_000);
        this.seed = seed;
        this.effort = effort;
        stop = Match3.stopCheck(effort);
    }

    Simulation run(int limit) {
        AtomicInteger next = new AtomicInteger();
        Tally total = new Tally(level, limit);
        Workers.run(Math.min(effort.threads(), 1 + games / BATCH), stop, own -> playBatches(next, limit, own))
                .forEach(total::merge);
        return total.result(total.games == games);
    }

    private Tally playBatches(AtomicInteger next, int limit, StopCheck own) {
        Tally tally = new Tally(level, limit);
        Level.Starter starter = level.new Starter(own);
        Player player = new Player(level, bot, own);
        Game game = level.blank();
        for (int first = next.getAndAdd(BATCH); first < games; first = next.getAndAdd(BATCH)) {
            for (int n = first; n < Math.min(games, first + BATCH); n++) {
                long gameSeed = Dice.stream(seed, n);
                starter.start(game, gameSeed);
                player.dice.reseed(Dice.stream(gameSeed, 3));
                int moves = 0;
                for (;
                        moves < limit
                                && !own.stopped()
                                && !game.isCutOff()
                                && !level.isWon(game)
                                && game.moveCount() > 0;
                        moves++) {
                    int choice = player.choose(game);
                    if (!own.stopped()) {
                        game.make(choice, own);
                    }
                }
                if (own.stopped()) {
                    return tally;
                }
                tally.add(game, moves, level.isWon(game));
            }
            effort.report(Math.min(1, (first + BATCH) / (double) games));
        }
        return tally;
    }

    /** Bots don't know the limit, so one run with a high limit gives the rate at every lower one. */
    Tuning tune(double wanted) {
        if (!(wanted >= 0 && wanted <= 1)) {
            throw InputException.invalid("winRate is " + wanted + "; expected a share from 0 to 1")
                    .in("winRate");
        }
        int limit = Math.min(Level.MOST_MOVES, Math.max(30, 2 * level.moves()));
        Simulation run = run(limit);
        boolean complete = run.games() == games;
        while (complete && run.rate().winRate() < wanted && limit < Level.MOST_MOVES) {
            limit = Math.min(Level.MOST_MOVES, 4 * limit);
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

    /** Among few games, or none won, the nearest rate can be that of a limit at which nobody wins. */
    private static Simulation.Rate nearest(List<Simulation.Rate> curve, double wanted, boolean complete) {
        boolean known = curve.stream().anyMatch(rate -> rate.winRate() >= wanted || complete && rate.wins() > 0);
        return curve.stream()
                .filter(rate -> known && (complete || wanted == 0 || rate.wins() > 0))
                .min(Comparator.comparingDouble(rate -> Math.abs(rate.winRate() - wanted)))
                .orElse(new Simulation.Rate(0, 0, 0, 0, 1));
    }
}
