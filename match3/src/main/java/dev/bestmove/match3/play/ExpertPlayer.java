package dev.bestmove.match3.play;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameState;
import java.util.Arrays;

/**
 * Plays each promising move a few moves on, against refills of its own imagining that are the same for all. After each
 * round the worse half drops out, and the rest meet more refills.
 */
public final class ExpertPlayer implements Player {
    private static final int WIDTH = 24;
    private static final int DEPTH = 3;
    private static final int FIRST_SAMPLES = 2;
    /** What progress is worth for each move that it lies ahead. */
    private static final double LATER = 0.95;

    private final CompiledLevel level;
    private final Prospects prospects;
    private final StopCheck stop;
    private final GameState imagined;
    private final GameState trial;
    private final int[] codes;
    private final double[] values;
    private final int[] replies;
    private int bestReply;

    public ExpertPlayer(CompiledLevel level, StopCheck stop) {
        this.level = level;
        this.stop = stop;
        prospects = new Prospects(level, stop);
        imagined = level.blank();
        trial = level.blank();
        codes = trial.newList();
        replies = trial.newList();
        values = new double[codes.length];
    }

    @Override
    public int choose(GameState game, Dice dice) {
        long seed = dice.nextLong();
        int count = game.list(codes);
        for (int i = 0; i < count && !stop.stopped(); i++) {
            values[i] = visibleValue(game, codes[i]);
        }
        count = keepBest(count, Math.min(count, WIDTH));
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
        return prospects.value(trial);
    }

    /** Brings the best of the first so many moves to the front, and returns how many those are. */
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

    /** The later moves are chosen by what they do with no refill, and the last is only valued so. */
    private double rollOut(GameState game, int first, long seed) {
        imagined.set(game);
        imagined.reseed(seed);
        imagined.make(first, stop);
        double now = prospects.value(imagined);
        double total = now;
        double weight = LATER;
        for (int toGo = DEPTH - 1; toGo > 0 && !stop.stopped() && !imagined.isCutOff(); toGo--, weight *= LATER) {
            if (level.isWon(imagined)) {
                return total + toGo;
            }
            if (imagined.moveCount() == 0) {
                return total - toGo;
            }
            double then = findBestReply();
            if (toGo > 1) {
                imagined.make(bestReply, stop);
                then = prospects.value(imagined);
            }
            total += weight * (then - now);
            now = then;
        }
        return total;
    }

    /** Returns its value. */
    private double findBestReply() {
        double most = Double.NEGATIVE_INFINITY;
        for (int i = imagined.list(replies) - 1; i >= 0 && !stop.stopped(); i--) {
            double value = visibleValue(imagined, replies[i]);
            if (value > most) {
                most = value;
                bestReply = replies[i];
            }
        }
        return most;
    }
}
