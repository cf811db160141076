package dev.bestmove.match3.play;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.match3.engine.GameState;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;

/**
 * Plays a level many times with a bot, on several threads. Game n depends only on the seed and on n, so the totals do
 * not depend on which thread plays which game.
 */
public record Simulator(
        CompiledLevel level,
        Player.Factory bot,
        int games,
        long seed,
        int threads,
        StopCheck stop,
        DoubleConsumer progress) {
    private static final int MAX_BATCH = 16;

    /**
     * Plays all the games, or as many as finish before the search is stopped. Repeated runs share the same stop check.
     */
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
        // With few games the batches are small, so that every thread gets some.
        int batch = Math.min(MAX_BATCH, 1 + games / (MAX_BATCH * threads));
        GameStarter starter = new GameStarter(level, own);
        Player player = bot.make(level, own);
        SeededRandom random = new SeededRandom(0);
        GameState game = level.blank();
        GameState prolonged = level.blank();
        for (long first = tickets.getAsLong() * batch; first < games; first = tickets.getAsLong() * batch) {
            for (long n = first; n < Math.min(games, first + batch); n++) {
                long gameSeed = SeededRandom.stream(seed, n);
                starter.start(game, gameSeed);
                random.reseed(SeededRandom.stream(gameSeed, 3));
                int moves = level.play(game, options.limit(), player, random, own);
                boolean won = level.isWon(game);
                boolean near = false;
                if (!won && options.extraMoves() > 0) {
                    prolonged.set(game);
                    level.play(prolonged, options.extraMoves(), player, random, own);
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
