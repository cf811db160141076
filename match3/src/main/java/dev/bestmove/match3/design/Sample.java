package dev.bestmove.match3.design;

import dev.bestmove.core.internal.Totals;
import dev.bestmove.match3.play.GameRunner;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;

/** The totals of some games of one level. Merging samples in any order gives the same result. */
public final class Sample implements Totals {
    /** The percentages of the won games that should earn at least two stars, and three. */
    private static final int TWO_STARS = 50;

    private static final int THREE_STARS = 15;

    private long games;
    private long wins;
    private long nearMisses;
    private long shuffles;
    private long cutOff;

    /** For each of the first games, its score plus 1 if it was won, and otherwise 0. */
    private final long[] winningScores;

    /** Makes an empty sample, which keeps the scores of the games that are numbered below {@code scoresKept}. */
    Sample(int scoresKept) {
        winningScores = new long[scoresKept];
    }

    void add(long number, GameRunner runner, boolean nearMiss) {
        boolean won = runner.isWon();
        games++;
        wins += won ? 1 : 0;
        nearMisses += nearMiss ? 1 : 0;
        shuffles += runner.game.shuffles();
        cutOff += runner.game.isCutOff() ? 1 : 0;
        if (won && number < winningScores.length) {
            winningScores[(int) number] = runner.game.score() + 1;
        }
    }

    void merge(Sample other) {
        games += other.games;
        wins += other.wins;
        nearMisses += other.nearMisses;
        shuffles += other.shuffles;
        cutOff += other.cutOff;
        Arrays.setAll(winningScores, i -> winningScores[i] + other.winningScores[i]);
    }

    @Override
    public void exchange(LongUnaryOperator each) {
        games = each.applyAsLong(games);
        wins = each.applyAsLong(wins);
        nearMisses = each.applyAsLong(nearMisses);
        shuffles = each.applyAsLong(shuffles);
        cutOff = each.applyAsLong(cutOff);
        Totals.exchange(winningScores, each);
    }

    public long games() {
        return games;
    }

    public long wins() {
        return wins;
    }

    public long nearMisses() {
        return nearMisses;
    }

    public long cutOff() {
        return cutOff;
    }

    public double winRate() {
        return (double) wins / Math.max(1, games);
    }

    double shufflesPerGame() {
        return (double) shuffles / Math.max(1, games);
    }

    /**
     * Chooses rising scores for one, two and three stars from the games that were won, or returns an empty list if none
     * was. Every one of those games earns a star.
     */
    public List<Integer> stars() {
        long[] scores = Arrays.stream(winningScores)
                .filter(score -> score > 0)
                .map(score -> Math.min(score - 1, Integer.MAX_VALUE / 2))
                .sorted()
                .toArray();
        if (scores.length == 0) {
            return List.of();
        }
        int one = roundedDown(scores[0]);
        int two = Math.max(one + 1, roundedDown(scores[scores.length * (100 - TWO_STARS) / 100]));
        int three = Math.max(two + 1, roundedDown(scores[scores.length * (100 - THREE_STARS) / 100]));
        return List.of(one, two, three);
    }

    /** Rounds down by at most a twentieth, to a multiple of 5, 50, 500 and so on. */
    private static int roundedDown(long score) {
        long unit = score < 100 ? 1 : 5;
        while (unit * 10 <= score / 20) {
            unit *= 10;
        }
        return (int) (score - score % unit);
    }
}
