package dev.bestmove.bench;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.Arena;
import dev.bestmove.rummy.Rules;

/** The same as {@link PlainLoopJob}, in an arena. Only the working tree can run it. */
final class ArenaJob {
    private ArenaJob() {}

    static Job of(String game, int threads) {
        // About a second's work, so that starting the threads counts for little. A match of gin has several deals.
        int games = PlainLoopJob.deals(game) * (game.equals("gin") ? 4 : 16);
        long[] counts = new long[2];
        arena(game)
                .recordTo((deal, names) -> {
                    counts[0] += deal.actions().size();
                    counts[1]++;
                })
                .run(games, 1, Effort.FULL);
        Arena arena = arena(game);
        return new Job(
                1,
                (int) counts[0],
                unused -> arena.run(games, 1, Effort.FULL.onThreads(threads)).games(),
                unused -> "" + (double) counts[0] / counts[1]);
    }

    static Arena arena(String game) {
        return Arena.of(Rules.named(game)).add("simple").add("simple");
    }
}
