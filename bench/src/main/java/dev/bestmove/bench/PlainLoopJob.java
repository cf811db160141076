package dev.bestmove.bench;

import dev.bestmove.rummy.Rules;

/** {@link PlainLoop}'s deals. A unit is one action, and the answer is the mean actions in a deal. */
final class PlainLoopJob {
    private PlainLoopJob() {}

    /** Enough that the mean length of a deal is known to about 2%. */
    static int deals(String game) {
        return game.equals("gin") ? 4000 : game.equals("rummikub") ? 200 : 600;
    }

    static Job of(String game) {
        PlainLoop counted = play(game);
        return new Job(
                1,
                (int) counted.actions,
                unused -> play(game).actions,
                unused -> "" + (double) counted.actions / deals(game));
    }

    private static PlainLoop play(String game) {
        PlainLoop loop = new PlainLoop(Rules.named(game), 1);
        for (int deal = 0; deal < deals(game); deal++) {
            JobRunner.sink = loop.play();
        }
        return loop;
    }
}
