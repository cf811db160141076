package dev.bestmove.match3.play;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.match3.engine.GameState;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;

/** Has a bot play a level many times. Game n depends on the seed and n alone, whichever thread plays it. */
public record Simulator(
        CompiledLevel level,
        Player.Factory bot,
        int games,
        long seed,
        int threads,
        StopCheck stop,
        DoubleConsumer progress) {
    private static final int MAX_BATCH = 16;

    /** Plays all the games, or those that the check has room for. All runs share the check. */
    public Tally run(Tally.Options options) {
        Tally total = new Tally(level, options);
        Workers.share(
                        Math.min(threads, games),
                        stop,
                        () -> new Tally(level, options),
                        (tally, tickets, own) -> playBatches(tally, tickets, options, own))
                .forEach(total::merge);
        return total;
    }

    private void playBatches(Tally tally, LongSupplier tickets, Tally.Options options, StopCheck own) {
        // A few slow games must still be shared.
        int batch = Math.min(MAX_BATCH, 1 + games / (MAX_BATCH * threads));
        GameStarter starter = new GameStarter(level, own);
        Player player = bot.make(level, own);
        Dice dice = new Dice(0);
        GameState game = level.blank();
        GameState prolonged = level.blank();
        for (long first = tickets.getAsLong() * batch; first < games; first = tickets.getAsLong() * batch) {
            for (long n = first; n < Math.min(games, first + batch); n++) {
                long gameSeed = Dice.stream(seed, n);
                starter.start(game, gameSeed);
                dice.reseed(Dice.stream(gameSeed, 3));
                int moves = level.play(game, options.limit(), player, dice, own);
                boolean won = level.isWon(game);
                boolean near = false;
                if (!won && options.extraMoves() > 0) {
                    prolonged.set(game);
                    level.play(prolonged, options.extraMoves(), player, dice, own);
                    near = level.isWon(prolonged);
                }
                if (own.stopped()) {
                    return;
                }
                tally.add(game, moves, won, near);
            }
            progress.accept(Math.min(1, (first + batch) / (double) games));
        }
    }
}
