package dev.bestmove.pieces.challenge;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.fewest.FewestFirstSearch;
import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceSupply;
import dev.bestmove.pieces.cover.problem.Placement;
import dev.bestmove.pieces.cover.symmetry.WeightedPart;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * Makes varied covers of a problem quickly, and tells whether a partial cover can be finished in only one way. The
 * covers are not all equally likely, because that would need a full count. Not thread-safe.
 */
final class SolutionSampler {
    /** One attempt at a new cover may take this many nodes. */
    private static final int NODES_PER_ATTEMPT = 1 << 17;

    private static final int ATTEMPTS = 8;

    /** A position whose proof takes more nodes than this is beyond any person, so it makes no card. */
    private static final int NODES_PER_PROOF = 1 << 22;

    private final CoverProblem problem;
    private final BitSet every;
    private final Budget budget;
    private final FewestFirstSearch search;
    private final Predicate<int[]> acceptable;
    private final SeededRandom random;
    private int[] latest;

    /** Creates a sampler, given one acceptable cover. */
    SolutionSampler(
            CoverProblem problem, int[] first, Predicate<int[]> acceptable, SeededRandom random, StopCheck stop) {
        this.problem = problem;
        this.acceptable = acceptable;
        this.random = random;
        latest = first;
        every = problem.everyPlacement();
        budget = new Budget(stop);
        search = new FewestFirstSearch(problem, budget);
    }

    /**
     * Returns an acceptable cover in ascending order. It lays a piece at random, and searches for the rest. After each
     * failure it keeps more of the latest cover, which it returns again if nothing else is found.
     */
    int[] next() {
        int[] before = latest;
        for (int attempt = 0; attempt < ATTEMPTS && Arrays.equals(latest, before); attempt++) {
            int[] kept = before.clone();
            random.shuffle(kept);
            int keep = Math.max(0, 2 * attempt - ATTEMPTS + 2) * kept.length / (ATTEMPTS + 4);
            int[] prefix = withRandomPlacement(Arrays.copyOf(kept, keep));
            search.start(List.of(WeightedPart.after(prefix, every)), Long.MAX_VALUE, laid -> {
                int[] cover = laid.clone();
                Arrays.sort(cover);
                boolean wanted = acceptable.test(cover);
                latest = wanted ? cover : latest;
                return !wanted && !budget.spend(NODES_PER_ATTEMPT / 64);
            });
            budget.allow(NODES_PER_ATTEMPT);
            search.advance();
        }
        return latest;
    }

    private int[] withRandomPlacement(int[] laid) {
        PieceSupply supply = new PieceSupply(problem);
        boolean[] filled = new boolean[problem.cellCount];
        for (int number : laid) {
            supply.take(problem.placements[number]);
            for (int cell : problem.placements[number].cells) {
                filled[cell] = true;
            }
        }
        List<Integer> fitting = new ArrayList<>();
        for (int number = 0; number < problem.placements.length; number++) {
            Placement placement = problem.placements[number];
            if (placement.avoids(filled) && supply.allows(placement)) {
                fitting.add(number);
            }
        }
        budget.spend(problem.placements.length);
        int[] longer = Arrays.copyOf(laid, laid.length + 1);
        longer[laid.length] = fitting.get(random.below(fitting.size()));
        return longer;
    }

    /** Returns whether it is proved that exactly one cover has all these placements. */
    boolean isUnique(int[] laid) {
        search.start(List.of(WeightedPart.after(laid, every)), 2, null);
        budget.allow(NODES_PER_PROOF);
        return search.advance() && search.covers() == 1;
    }
}
