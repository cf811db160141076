package dev.bestmove.match3.play;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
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
        GameRunner runner = new GameRunner(level, bot, own);
        for (long first = tickets.getAsLong() * batch; first < games; first = tickets.getAsLong() * batch) {
            for (long n = first; n < Math.min(games, first + batch); n++) {
                int moves = runner.play(seed, n, options.limit());
                boolean near = runner.isNearMiss(options.extraMoves());
                if (own.stopped()) {
                    return;
                }
                tally.add(runner.game, moves, runner.isWon(), near);
            }
            progress.accept(Math.min(1, (first + batch) / (double) games));
        }
    }
}
