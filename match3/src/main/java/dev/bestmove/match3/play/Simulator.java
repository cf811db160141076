package dev.bestmove.match3.play;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.match3.engine.GameState;
import java.util.concurrent.atomic.AtomicInteger;

/** Has a bot play a level many times. Game n depends on the seed and n alone, whichever thread plays it. */
public final class Simulator {
    private static final int BATCH = 16;

    private final CompiledLevel level;
    private final Player.Maker bot;
    private final int games;
    private final long seed;
    private final Effort effort;
    private final StopCheck stop;

    public Simulator(CompiledLevel level, Player.Maker bot, int games, long seed, Effort effort) {
        this.level = level;
        this.bot = bot;
        this.games = games;
        this.seed = seed;
        this.effort = effort;
        stop = GameState.stopCheck(effort);
    }

    /** Plays all the games with a move limit, or those that the effort has room for. All runs share the effort. */
    public Tally run(int limit) {
        AtomicInteger next = new AtomicInteger();
        Tally total = new Tally(level, limit);
        Workers.run(Math.min(effort.threads(), 1 + games / BATCH), stop, own -> playBatches(next, limit, own))
                .forEach(total::merge);
        return total;
    }

    private Tally playBatches(AtomicInteger next, int limit, StopCheck own) {
        Tally tally = new Tally(level, limit);
        Starter starter = new Starter(level, own);
        Player player = bot.make(level, own);
        Dice dice = new Dice(0);
        GameState game = level.blank();
        for (int first = next.getAndAdd(BATCH); first < games; first = next.getAndAdd(BATCH)) {
            for (int n = first; n < Math.min(games, first + BATCH); n++) {
                long gameSeed = Dice.stream(seed, n);
                starter.start(game, gameSeed);
                dice.reseed(Dice.stream(gameSeed, 3));
                int moves = 0;
                for (;
                        moves < limit
                                && !own.stopped()
                                && !game.isCutOff()
                                && !level.isWon(game)
                                && game.moveCount() > 0;
                        moves++) {
                    int choice = player.choose(game, dice);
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
}
