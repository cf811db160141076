package dev.bestmove.match3.play;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;
import java.util.Arrays;

/**
 * The strongest bot. It compares its most promising moves by rollouts: short games on sampled refills, which are the
 * same for every move. After each round the worse half of the moves is dropped, and the rest get more samples. This is
 * known as successive halving.
 */
public final class ExpertPlayer implements Player {
    private static final int MAX_CANDIDATES = 24;
    private static final int DEPTH = 3;
    private static final int FIRST_SAMPLES = 2;
    /** The value of progress is multiplied by this for each move that it lies in the future. */
    private static final double DISCOUNT = 0.95;

    private final CompiledLevel level;
    private final ExpertEvaluator evaluator;
    private final StopCheck stop;
    private final GameState sampled;
    private final GameState trial;
    private final int[] codes;
    private final double[] values;
    private final int[] replies;
    private int bestReply;

    public ExpertPlayer(CompiledLevel level, StopCheck stop) {
        this.level = level;
        this.stop = stop;
        evaluator = new ExpertEvaluator(level, stop);
        sampled = level.blank();
        trial = level.blank();
        codes = trial.newList();
        replies = trial.newList();
        values = new double[codes.length];
    }

    @Override
    public int choose(GameState game, SeededRandom random) {
        long seed = random.nextLong();
        int count = game.list(codes);
        for (int i = 0; i < count && !stop.stopped(); i++) {
            values[i] = visibleValue(game, codes[i]);
        }
        count = keepBest(count, Math.min(count, MAX_CANDIDATES));
        Arrays.fill(values, 0, count, 0);
        for (int samples = FIRST_SAMPLES; count > 1; samples += samples / 2 + 1) {
            for (int n = 0; n < samples; n++, seed++) {
                for (int i = 0; i < count && !stop.stopped(); i++) {
                    values[i] += rollOut(game, codes[i], seed);
                }
            }
            count = keepBest(count, count / 2);
        }
        return codes[0];
    }

    private double visibleValue(GameState game, int code) {
        trial.tryMove(game, code, false, stop);
        return evaluator.value(trial);
    }

    /** Sorts the best {@code kept} of the first {@code count} moves to the front, and returns {@code kept}. */
    private int keepBest(int count, int kept) {
        for (int place = 0; place < kept; place++) {
            int best = place;
            for (int i = place + 1; i < count; i++) {
                best = values[i] > values[best] ? i : best;
            }
            int code = codes[best];
            double value = values[best];
            codes[best] = codes[place];
            values[best] = values[place];
            codes[place] = code;
            values[place] = value;
        }
        return kept;
    }

    /**
     * The value of a first move on one sampled refill. Each later move is the best one when played without refill, and
     * the last move is also valued without refill.
     */
    private double rollOut(GameState game, int first, long seed) {
        sampled.set(game);
        sampled.reseed(seed);
        sampled.make(first, stop);
        double now = evaluator.value(sampled);
        double total = now;
        double weight = DISCOUNT;
        for (int toGo = DEPTH - 1; toGo > 0 && !stop.stopped() && !sampled.isCutOff(); toGo--, weight *= DISCOUNT) {
            if (level.isWon(sampled)) {
                return total + toGo;
            }
            if (sampled.moveCount() == 0) {
                return total - toGo;
            }
            double then = findBestReply();
            if (toGo > 1) {
                sampled.make(bestReply, stop);
                then = evaluator.value(sampled);
            }
            total += weight * (then - now);
            now = then;
        }
        return total;
    }

    /** Stores the best next move in {@link #bestReply}, and returns its value. */
    private double findBestReply() {
        double most = Double.NEGATIVE_INFINITY;
        for (int i = sampled.list(replies) - 1; i >= 0 && !stop.stopped(); i--) {
            double value = visibleValue(sampled, replies[i]);
            if (value > most) {
                most = value;
                bestReply = replies[i];
            }
        }
        return most;
    }
}
