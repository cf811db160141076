package dev.bestmove.match3.play;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;

/**
 * A bot that looks two moves ahead. It tries each of the greedy bot's five best moves on four sampled refills, followed
 * by one greedy move.
 */
public final class LookaheadPlayer implements Player {
    private static final int SHORTLIST = 5;
    private static final int SAMPLES = 4;

    /** The weight of the second move's progress. Progress on the first move is certain, and may end the game sooner. */
    private static final double DISCOUNT = 0.8;

    private final GreedyPlayer greedy;
    private final GameState reseeded;
    private final GameState sampled;
    private final int[] replies;
    private final StopCheck stop;

    public LookaheadPlayer(CompiledLevel level, StopCheck stop) {
        this.stop = stop;
        greedy = new GreedyPlayer(level, stop);
        reseeded = level.blank();
        sampled = level.blank();
        replies = sampled.newList();
    }

    @Override
    public int choose(GameState game, SeededRandom random) {
        int count = greedy.evaluateMoves(game);
        long seed = random.nextLong();
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int n = Math.min(SHORTLIST, count); n > 0; n--) {
            int code = greedy.takeBest();
            double value = 0;
            for (int sample = 0; sample < SAMPLES && !stop.stopped(); sample++) {
                value += sampledValue(game, code, seed + sample);
            }
            if (value > most) {
                most = value;
                best = code;
            }
        }
        return best;
    }

    private double sampledValue(GameState game, int code, long seed) {
        reseeded.set(game);
        reseeded.reseed(seed);
        sampled.tryMove(reseeded, code, game.mechanics.refill(), stop);
        sampled.spreadBlockers(null);
        double now = greedy.value(sampled);
        double then = now;
        for (int i = sampled.list(replies) - 1; i >= 0 && !sampled.isCutOff() && !stop.stopped(); i--) {
            then = Math.max(then, greedy.visibleValue(sampled, replies[i]));
        }
        return now + DISCOUNT * (then - now);
    }
}
