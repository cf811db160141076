package dev.bestmove.match3.play;

import dev.bestmove.match3.engine.GameState;
import java.util.Arrays;
import java.util.List;

/** The running totals of a simulation. Its size is fixed, and adding tallies in any order gives the same. */
public final class Tally {
    private static final int BINS = 24;

    private long games;
    private final Objective[] goals;
    private final long[] winsByMoves;
    private final long[] unmet;
    private final long[] left;
    /** Bin i holds the scores whose value shifted right by {@link #shift} is i. */
    private long[] scores = new long[BINS];

    private int shift;
    private long shuffles;
    private long stuck;
    private long cutOff;

    Tally(CompiledLevel level, int limit) {
        goals = level.objectives;
        winsByMoves = new long[limit + 1];
        unmet = new long[goals.length];
        left = new long[goals.length];
    }

    void add(GameState game, int moves, boolean won) {
        games++;
        shuffles += game.shuffles();
        winsByMoves[moves] += won ? 1 : 0;
        cutOff += game.isCutOff() ? 1 : 0;
        stuck += !won && !game.isCutOff() && moves < winsByMoves.length - 1 ? 1 : 0;
        for (int i = 0; i < unmet.length; i++) {
            unmet[i] += Long.signum(goals[i].left(game));
            left[i] += goals[i].left(game);
        }
        addScore(game.score(), 1);
    }

    private void addScore(long score, long count) {
        while (score >> shift >= BINS) {
            widen();
        }
        scores[(int) (score >> shift)] += count;
    }

    private void widen() {
        long[] wider = new long[BINS];
        for (int i = 0; i < BINS; i++) {
            wider[i / 2] += scores[i];
        }
        scores = wider;
        shift++;
    }

    void merge(Tally other) {
        games += other.games;
        shuffles += other.shuffles;
        stuck += other.stuck;
        cutOff += other.cutOff;
        Arrays.setAll(winsByMoves, i -> winsByMoves[i] + other.winsByMoves[i]);
        Arrays.setAll(unmet, i -> unmet[i] + other.unmet[i]);
        Arrays.setAll(left, i -> left[i] + other.left[i]);
        for (int i = BINS - 1; i >= 0; i--) {
            if (other.scores[i] > 0) {
                addScore((long) i << other.shift, other.scores[i]);
            }
        }
    }

    public long games() {
        return games;
    }

    /** At index n, the games won with exactly n moves. */
    public List<Long> winsByMoves() {
        return Arrays.stream(winsByMoves).boxed().toList();
    }

    /** The games in each bin of scores, from a score of 0. */
    public long[] scores() {
        return scores.clone();
    }

    public long binWidth() {
        return 1L << shift;
    }

    /** The games that left the objective with this index unmet. */
    public long unmet(int objective) {
        return unmet[objective];
    }

    /** How much of it they left in all. */
    public long left(int objective) {
        return left[objective];
    }

    public long shuffles() {
        return shuffles;
    }

    public long stuck() {
        return stuck;
    }

    public long cutOff() {
        return cutOff;
    }
}
