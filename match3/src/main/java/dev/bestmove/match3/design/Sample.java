package dev.bestmove.match3.design;

import dev.bestmove.core.internal.Totals;
import dev.bestmove.match3.play.GameRunner;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;

/** The totals of some games of one level. Merging samples in any order gives the same result. */
public final class Sample implements Totals {
    /** The percentages of the won games that should earn at least two stars, and three. */
    private static final int TWO_STARS = 50;

    private static final int THREE_STARS = 15;
    private static final int ROUNDING_SLACK = 6;

    private long games;
    private long wins;
    private long nearMisses;
    private long shuffles;
    private long cutOff;
    private long undealt;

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
        undealt += other.undealt;
        Arrays.setAll(winningScores, i -> winningScores[i] + other.winningScores[i]);
    }

    @Override
    public void exchange(LongUnaryOperator each) {
        games = each.applyAsLong(games);
        wins = each.applyAsLong(wins);
        nearMisses = each.applyAsLong(nearMisses);
        shuffles = each.applyAsLong(shuffles);
        cutOff = each.applyAsLong(cutOff);
        undealt = each.applyAsLong(undealt);
        Totals.exchange(winningScores, each);
    }

    void markUndealt() {
        undealt++;
    }

    /** Whether some game could not be dealt. The other totals then mean nothing. */
    boolean isUndealt() {
        return undealt > 0;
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
     * was. The first is well below the lowest of their scores, so that a win almost always earns a star.
     */
    public List<Integer> stars() {
        long[] scores = sortedScores();
        if (scores.length == 0) {
            return List.of();
        }
        int one = Math.max(1, roundedDown(scores[0] * 3 / 4));
        int two = Math.max(one + 1, reachedBy(scores, TWO_STARS));
        int three = Math.max(two + 1, reachedBy(scores, THREE_STARS));
        return List.of(one, two, three);
    }

    /** Whether about as many of the wins earn each of these stars as would earn those of {@link #stars}. */
    public boolean fits(List<Integer> stars) {
        long[] scores = sortedScores();
        int[] wanted = {100, TWO_STARS, THREE_STARS};
        int[] slack = {1, 15, 10};
        return stars.size() == wanted.length
                && IntStream.range(0, wanted.length).allMatch(star -> {
                    long earned = Arrays.stream(scores)
                            .filter(score -> score >= stars.get(star))
                            .count();
                    return Math.abs(100 * earned - (long) wanted[star] * scores.length)
                            <= (long) slack[star] * scores.length;
                });
    }

    private long[] sortedScores() {
        return Arrays.stream(winningScores)
                .filter(score -> score > 0)
                .map(score -> Math.min(score - 1, Integer.MAX_VALUE / 2))
                .sorted()
                .toArray();
    }

    /** The score that a percentage of the sorted scores reach. It is rounded, unless that lets many more reach it. */
    private static int reachedBy(long[] scores, int percent) {
        long exact = scores[scores.length * (100 - percent) / 100];
        long lowest = scores[scores.length * (100 - percent - ROUNDING_SLACK) / 100];
        return roundedDown(exact) > lowest ? roundedDown(exact) : (int) exact;
    }

    /** Rounds down slightly, to a multiple of 5, 50, 500 and so on. A small score stays as it is. */
    private static int roundedDown(long score) {
        long unit = score < 40 ? 1 : 5;
        while (unit * 10 <= score / 20) {
            unit *= 10;
        }
        return (int) (score - score % unit);
    }
}
