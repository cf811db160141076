package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Dice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Ranks first moves where pieces enter by chance: each meets the same sampled refills, and play goes on greedily. */
final class Forecast {
    private final Game start;
    private final Game game;
    private final Game trial;
    private final int[] codes;
    private final Effort effort;

    Forecast(Game start, Effort effort) {
        this.start = start;
        this.effort = effort;
        game = start.copy();
        trial = start.copy();
        codes = start.newList();
    }

    Plan plan(int depth, int samples, long seed) {
        int[] firsts = new int[start.moveCount()];
        start.list(firsts);
        double[] sums = new double[firsts.length];
        double[] squares = new double[firsts.length];
        int[] tried = new int[firsts.length];
        for (long n = 0;
                n < (long) samples * firsts.length
                        && (n < firsts.length || !effort.deadline().passed());
                n++) {
            int i = (int) (n % firsts.length);
            double total = rollOut(firsts[i], depth, Dice.stream(seed, tried[i]++));
            sums[i] += total;
            squares[i] += total * total;
            effort.report((n + 1.0) / samples / firsts.length);
        }
        List<Plan.Estimate> ranking = new ArrayList<>();
        for (int i = 0; i < firsts.length; i++) {
            double mean = sums[i] / tried[i];
            double variance = Math.max(0, squares[i] - mean * sums[i]) / Math.max(1, tried[i] - 1);
            ranking.add(new Plan.Estimate(start.swap(firsts[i]), mean, Math.sqrt(variance / tried[i]), tried[i]));
        }
        ranking.sort(Comparator.comparingDouble(Plan.Estimate::mean).reversed().thenComparing(Plan.Estimate::swap));
        if (ranking.isEmpty()) {
            return new Plan(0, List.of(), ranking, false);
        }
        Swap best = ranking.get(0).swap();
        return new Plan(
                ranking.get(0).mean(),
                List.of(new Move(best, visibleScore(start, firsts[start.moves().indexOf(best)]))),
                ranking,
                false);
    }

    private long rollOut(int first, int depth, long seed) {
        game.set(start);
        game.reseed(seed);
        long total = game.make(first);
        for (int move = 1;
                move < depth && game.moveCount() > 0 && !effort.deadline().passed();
                move++) {
            int best = 0;
            int most = -1;
            for (int i = game.list(codes) - 1; i >= 0; i--) {
                int score = visibleScore(game, codes[i]);
                best = score > most ? codes[i] : best;
                most = Math.max(most, score);
            }
            total += game.make(best);
        }
        return total;
    }

    private int visibleScore(Game from, int code) {
        trial.set(from);
        return trial.make(code, false, null);
    }
}
