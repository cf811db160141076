package dev.bestmove.match3;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import java.util.Arrays;

/** A bot at play on one level. For one thread. */
final class Player {
    private static final int SHORTLIST = 5;
    private static final int SAMPLES = 4;
    /** Progress now is certain, and may end the game a move sooner. */
    private static final double LATER = 0.8;

    private static final double SPECIAL = 0.012;
    private static final double POINT = 0.0003;

    final Dice dice = new Dice(0);
    private final Bot bot;
    private final Goal[] goals;
    private final double[] shares;
    private final Game imagined;
    private final Game trial;
    private final int[] codes;
    private final int[] replies;
    private final double[] values;

    private final StopCheck stop;

    Player(Level level, Bot bot, StopCheck stop) {
        this.stop = stop;
        this.bot = bot;
        imagined = level.blank();
        trial = level.blank();
        goals = level.goals().toArray(Goal[]::new);
        shares = Arrays.stream(goals)
                .mapToDouble(goal -> 1.0 / goals.length / goal.left(trial))
                .toArray();
        codes = trial.newList();
        replies = trial.newList();
        values = new double[codes.length];
    }

    /** Chooses one of the game's swaps, of which there must be some. If the check says stop, the choice is void. */
    int choose(Game game) {
        int count = game.list(codes);
        if (bot == Bot.RANDOM) {
            return codes[dice.below(count)];
        }
        for (int i = 0; i < count && !stop.stopped(); i++) {
            values[i] = visibleValue(game, codes[i]);
        }
        if (bot == Bot.GREEDY) {
            return codes[takeBest(count)];
        }
        long seed = dice.nextLong();
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int n = Math.min(SHORTLIST, count); n > 0; n--) {
            int code = codes[takeBest(count)];
            double value = 0;
            for (int sample = 0; sample < SAMPLES && !stop.stopped(); sample++) {
                value += imaginedValue(game, code, seed + sample);
            }
            if (value > most) {
                most = value;
                best = code;
            }
        }
        return best;
    }

    /** Ties go to the lowest move on the board, which stirs the most pieces. */
    private int takeBest(int count) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            Terrain terrain = trial.grid.terrain;
            if (values[i] > values[best] || values[i] == values[best] && terrain.y(codes[i]) < terrain.y(codes[best])) {
                best = i;
            }
        }
        values[best] = Double.NEGATIVE_INFINITY;
        return best;
    }

    private double visibleValue(Game game, int code) {
        trial.tryMove(game, code, false, stop);
        return value(trial);
    }

    private double imaginedValue(Game game, int code, long seed) {
        trial.set(game);
        trial.reseed(seed);
        imagined.tryMove(trial, code, game.rules().refill(), stop);
        double now = value(imagined);
        double then = now;
        for (int i = imagined.list(replies) - 1; i >= 0 && !imagined.isCutOff() && !stop.stopped(); i--) {
            then = Math.max(then, visibleValue(imagined, replies[i]));
        }
        return now + LATER * (then - now);
    }

    /** Minus the share of the goals still to do, with a little for specials in hand and for points. */
    private double value(Game game) {
        double left = 0;
        for (int i = 0; i < goals.length; i++) {
            left += goals[i].left(game) * shares[i];
        }
        int specials = 0;
        for (int word = 0; word < game.grid.terrain.words; word++) {
            specials += Long.bitCount(game.grid.specials(word));
        }
        return (left == 0 ? 1 : SPECIAL * specials - left) + POINT * game.score();
    }
}
