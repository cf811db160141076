package dev.bestmove.match3.play;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.match3.engine.GameState;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;

/** Has a bot play a level many times. Game n depends on the seed and n alone, whichever thread plays it. */
public record Simulator(
        CompiledLevel level,
        Player.Maker bot,
        int games,
        long seed,
        int threads,
        StopCheck stop,
        DoubleConsumer progress) {
    private static final int LARGEST_BATCH = 16;

    /** Plays all the games, or those that the check has room for. All runs share the check. */
    public Tally run(Tally.Wanted wanted) {
        AtomicInteger next = new AtomicInteger();
        Tally total = new Tally(level, wanted);
        Workers.run(Math.min(threads, games), stop, own -> playBatches(next, wanted, own))
                .forEach(total::merge);
        return total;
    }

    private Tally playBatches(AtomicInteger next, Tally.Wanted wanted, StopCheck own) {
        // A few slow games must still be shared.
        int batch = Math.min(LARGEST_BATCH, 1 + games / (LARGEST_BATCH * threads));
        Tally tally = new Tally(level, wanted);
        Starter starter = new Starter(level, own);
        Player player = bot.make(level, own);
        Dice dice = new Dice(0);
        GameState game = level.blank();
        GameState prolonged = level.blank();
        for (int first = next.getAndAdd(batch); first < games; first = next.getAndAdd(batch)) {
            for (int n = first; n < Math.min(games, first + batch); n++) {
                long gameSeed = Dice.stream(seed, n);
                starter.start(game, gameSeed);
                dice.reseed(Dice.stream(gameSeed, 3));
                int moves = level.play(game, wanted.limit(), player, dice, own);
                boolean won = level.isWon(game);
                boolean near = false;
                if (!won && wanted.extraMoves() > 0) {
                    prolonged.set(game);
                    level.play(prolonged, wanted.extraMoves(), player, dice, own);
                    near = level.isWon(prolonged);
                }
                if (own.stopped()) {
                    return tally;
                }
                tally.add(game, moves, won, near);
            }
            progress.accept(Math.min(1, (first + batch) / (double) games));
        }
        return tally;
    }
}
