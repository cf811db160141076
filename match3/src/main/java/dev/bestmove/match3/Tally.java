package dev.bestmove.match3;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The running totals of a simulation. Its size is fixed, and adding tallies in any order gives the same. */
final class Tally {
    private static final int BINS = 24;

    long games;
    private final List<Goal> goals;
    private final long[] winsByMoves;
    private final long[] unmet;
    private final long[] left;
    /** Bin i holds the scores whose value shifted right by {@link #shift} is i. */
    private long[] scores = new long[BINS];

    private int shift;
    private long shuffles;
    private long stuck;
    private long cutOff;

    Tally(Level level, int limit) {
        goals = level.goals();
        winsByMoves = new long[limit + 1];
        unmet = new long[goals.size()];
        left = new long[goals.size()];
    }

    void add(Game game, int moves, boolean won) {
        games++;
        shuffles += game.shuffles();
        winsByMoves[moves] += won ? 1 : 0;
        cutOff += game.isCutOff() ? 1 : 0;
        stuck += !won && !game.isCutOff() && moves < winsByMoves.length - 1 ? 1 : 0;
        for (int i = 0; i < unmet.length; i++) {
            unmet[i] += Long.signum(goals.get(i).left(game));
            left[i] += goals.get(i).left(game);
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

    Simulation result(boolean complete) {
        int[] used = IntStream.range(0, BINS).filter(i -> scores[i] > 0).toArray();
        List<Simulation.Bin> bins = used.length == 0
                ? List.of()
                : IntStream.rangeClosed(used[0], used[used.length - 1])
                        .mapToObj(i -> new Simulation.Bin((long) i << shift, (i + 1L << shift) - 1, scores[i]))
                        .toList();
        List<Simulation.Undone> undone = IntStream.range(0, unmet.length)
                .mapToObj(i -> new Simulation.Undone(
                        goals.get(i).toString(), unmet[i], (double) left[i] / Math.max(1, unmet[i])))
                .toList();
        return new Simulation(
                games,
                Arrays.stream(winsByMoves).boxed().toList(),
                bins,
                undone,
                shuffles,
                stuck,
                complete && cutOff == 0,
                cutOff);
    }
}
