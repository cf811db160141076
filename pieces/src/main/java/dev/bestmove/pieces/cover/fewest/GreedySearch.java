package dev.bestmove.pieces.cover.fewest;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.symmetry.WeightedPart;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Looks for any one cover, in a tree that may be far too large to search in full. Not thread-safe.
 *
 * <p>At each node it first tries the placement that leaves the most other placements. That lays the awkward pieces
 * early, and keeps the empty space compact. A search can spend very long below one bad early choice. So each attempt is
 * given up after a while, and the next starts again with a little random noise in its order. The attempts' lengths
 * follow Luby's sequence 1, 1, 2, 1, 1, 2, 4 and so on, and the seed is fixed.
 */
public final class GreedySearch {
    /** The shortest attempt may spend this many nodes after its first dead end, or as many as it took to get there. */
    private static final int MIN_ATTEMPT_NODES = 1 << 15;

    /** The noise raises a placement's cost by up to this share. */
    private static final double NOISE = 0.5;

    private static final int NOISE_STEPS = 64;

    private final SearchState state;
    private final Budget budget;
    private final WeightedPart whole;
    private final SeededRandom random = new SeededRandom(1);

    /** The two numbers from which Luby's sequence is computed. {@code length} is its current term. */
    private long counter = 1;

    private long length = 1;

    private long attemptBegan;
    private boolean limited;
    private int @Nullable [] cover;

    /** Creates a search that uses the tables and the budget of another. The two must take turns. */
    public GreedySearch(FewestFirstSearch other, WeightedPart whole) {
        state = other.state;
        budget = state.budget;
        this.whole = whole;
    }

    /** Starts attempts until they have taken {@code nodes} in total. Returns a cover if one is found. */
    public int @Nullable [] find(double nodes) {
        double end = budget.spent() + nodes;
        while (cover == null && budget.spent() < end && !budget.stop.stopped()) {
            attemptBegan = budget.allow(Budget.UNLIMITED).spent();
            limited = false;
            state.start(whole);
            search();
            boolean restarts = Long.lowestOneBit(counter) == length;
            counter += restarts ? 1 : 0;
            length = restarts ? 1 : 2 * length;
        }
        return cover;
    }

    private void search() {
        if (state.isFull()) {
            cover = state.laid();
        } else if (state.isSmall()) {
            limit();
            state.countSmall(found -> {
                cover = found;
                return false;
            });
        } else {
            int[] choices = inOrder(state.choices(false));
            for (int i = 0; i < choices.length && cover == null && !budget.isOver(); i++) {
                state.lay(choices[i]);
                search();
                state.liftFinished();
            }
            limit();
        }
    }

    /** Sets the attempt's limit, the first time that it gets to the end of a path. */
    private void limit() {
        if (!limited) {
            limited = true;
            budget.allow((double) length * Math.max(MIN_ATTEMPT_NODES, budget.spent() - attemptBegan));
        }
    }

    /**
     * Sorts rows by their cost, which is the number of placements that they rule out. A kind costs more as it runs low,
     * so that the awkward kinds are not all left to the end.
     */
    private int[] inOrder(int[] rows) {
        int before = state.size();
        long[] scored = new long[rows.length];
        for (int i = 0; i < rows.length && rows.length > 1 && !budget.isOver(); i++) {
            double cost = (1 + NOISE * random.below(NOISE_STEPS) / NOISE_STEPS) / state.shareLeft(rows[i]);
            state.lay(rows[i]);
            cost *= before - state.size();
            state.lift();
            scored[i] = (long) Float.floatToIntBits((float) cost) << Integer.SIZE | i;
        }
        Arrays.sort(scored);
        int[] sorted = new int[rows.length];
        Arrays.setAll(sorted, i -> rows[(int) scored[i]]);
        return sorted;
    }
}
