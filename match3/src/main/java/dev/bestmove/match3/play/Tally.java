package dev.bestmove.match3.play;

import dev.bestmove.core.internal.Totals;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.engine.Objective;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * The running totals of a simulation. Its size does not grow with the number of games, and merging tallies in any order
 * gives the same result.
 */
public final class Tally implements Totals {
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

    private final Options options;
    private final long[] stars;
    /**
     * For each bit index, the number of lost games that left jelly, a crate, a blocker or an item there. Empty unless
     * {@link Options#extraMoves} is above 0.
     */
    private final long[] outlasting;

    private long nearMisses;

    /**
     * What a simulation plays and counts.
     *
     * @param limit the move limit
     * @param extraMoves how many more moves a lost game gets, to see whether it was a near miss
     * @param stars the scores for one, two and three stars; empty if the level has none
     */
    public record Options(int limit, int extraMoves, List<Integer> stars) {}

    Tally(CompiledLevel level, Options options) {
        this.options = options;
        goals = level.objectives;
        winsByMoves = new long[options.limit + 1];
        unmet = new long[goals.length];
        left = new long[goals.length];
        stars = new long[options.stars.isEmpty() ? 0 : options.stars.size() + 1];
        outlasting = new long[options.extraMoves == 0 ? 0 : level.grid.terrain.words * BitIndex.PER_WORD];
    }

    /** The number of stars for a game that was won with this score. */
    public static int stars(List<Integer> scores, long score) {
        return (int) scores.stream().filter(least -> score >= least).count();
    }

    void add(GameState game, int moves, boolean won, boolean nearMiss) {
        games++;
        nearMisses += nearMiss ? 1 : 0;
        if (won && stars.length > 0) {
            stars[stars(options.stars, game.score())]++;
        }
        if (!won && outlasting.length > 0) {
            addOutlasting(game.grid);
        }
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

    private void addOutlasting(Grid grid) {
        long[] cells = new long[grid.terrain.words];
        Arrays.setAll(
                cells,
                word -> grid.layered(Grid.JELLY, word)
                        | grid.layered(Grid.CRATES, word)
                        | grid.held(word)
                        | grid.items(word));
        BitIndex.all(cells).forEach(bitIndex -> outlasting[bitIndex]++);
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
        nearMisses += other.nearMisses;
        Arrays.setAll(stars, i -> stars[i] + other.stars[i]);
        Arrays.setAll(outlasting, i -> outlasting[i] + other.outlasting[i]);
        Arrays.setAll(winsByMoves, i -> winsByMoves[i] + other.winsByMoves[i]);
        Arrays.setAll(unmet, i -> unmet[i] + other.unmet[i]);
        Arrays.setAll(left, i -> left[i] + other.left[i]);
        for (int i = BINS - 1; i >= 0; i--) {
            if (other.scores[i] > 0) {
                addScore((long) i << other.shift, other.scores[i]);
            }
        }
    }

    @Override
    public void exchange(LongUnaryOperator each) {
        games = each.applyAsLong(games);
        shuffles = each.applyAsLong(shuffles);
        stuck = each.applyAsLong(stuck);
        cutOff = each.applyAsLong(cutOff);
        nearMisses = each.applyAsLong(nearMisses);
        shift = (int) each.applyAsLong(shift);
        for (long[] counts : List.of(stars, outlasting, winsByMoves, unmet, left, scores)) {
            Totals.exchange(counts, each);
        }
    }

    public long games() {
        return games;
    }

    /** At index n, the games won with exactly n moves. */
    public List<Long> winsByMoves() {
        return Arrays.stream(winsByMoves).boxed().toList();
    }

    /** The number of games in each bin of scores. The bins start at 0, and each is {@link #binWidth} wide. */
    public long[] scores() {
        return scores.clone();
    }

    public long binWidth() {
        return 1L << shift;
    }

    /** The number of games that ended with this goal unmet. */
    public long unmet(int objective) {
        return unmet[objective];
    }

    /** The total of the points, pieces or layers that all the games still needed for this goal. */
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

    /** At index n, the games won with n stars. Empty if the level has none. */
    public List<Long> winsByStars() {
        return Arrays.stream(stars).boxed().toList();
    }

    public long nearMisses() {
        return nearMisses;
    }

    public long outlasting(int bitIndex) {
        return outlasting[bitIndex];
    }
}
