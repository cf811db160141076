package dev.bestmove.pieces.cover;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.bitboard.Bitboard;
import dev.bestmove.pieces.cover.bitboard.LayerCounter;
import dev.bestmove.pieces.cover.bitboard.PlacementIndex;
import dev.bestmove.pieces.cover.fewest.FewestFirstSearch;
import dev.bestmove.pieces.cover.fewest.TreeSample;
import dev.bestmove.pieces.cover.frontier.FrontierCounter;
import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.ColouringProof;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.DeadRegions;
import dev.bestmove.pieces.cover.problem.SharedCount;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.cover.symmetry.SymmetryBreaker;
import dev.bestmove.pieces.cover.symmetry.WeightedPart;
import dev.bestmove.pieces.cover.symmetry.WeightedPrefix;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Counts the covers of one problem by whichever method is quickest on it. Not thread-safe.
 *
 * <p>The methods can differ by orders of magnitude, so the choice rests on trials and estimates of the problem itself.
 * A trial keeps its work if its method is chosen. The problem's shape decides only which method is tried first.
 *
 * <pre>
 *   method              is quickest when                                its cost is known from
 *   FewestFirstSearch   the board is thick or irregular                 a TreeSample
 *   LayerCounter        the board is thin, and the pieces all differ    a sample of each layer
 *   FrontierCounter     there are many identical or tiny pieces         trials, which fill its cache
 *   ColouringProof      there is no cover, for a colouring's reason     the size of the problem
 * </pre>
 */
final class SolverChoice {
    /** A count of up to this many nodes, about 15 ms, is too short to be worth estimating or sharing among threads. */
    static final int SHORT_NODES = 1_500_000;

    /** A first trial of this many nodes decides the easiest problems. */
    static final int GLANCE_NODES = 100_000;

    private final CoverProblem problem;
    private final BitSet usable;
    private final List<Symmetry> closed;
    private final @Nullable BigInteger enough;
    private final int threads;
    private final StopCheck stop;
    private final Budget budget;
    private final DoubleConsumer progress;

    /**
     * Prepares one count.
     *
     * @param closed the closed symmetries, without the identity
     * @param enough the count may end early once it has found this many covers
     */
    SolverChoice(
            CoverProblem problem,
            BitSet usable,
            List<Symmetry> closed,
            @Nullable BigInteger enough,
            int threads,
            StopCheck stop,
            DoubleConsumer progress) {
        this.problem = problem;
        this.usable = usable;
        this.closed = closed;
        this.enough = enough;
        this.threads = threads;
        this.stop = stop;
        this.progress = progress;
        budget = new Budget(stop);
    }

    /** Returns the number of covers, or a lower bound if the work is stopped. */
    BigInteger count() {
        if (stop.spend(problem.placements.length)) {
            return BigInteger.ZERO;
        }
        if (!problem.isRepetitive() && Bitboard.supports(problem)) {
            return BigInteger.valueOf(layersOrSearch());
        }
        try (FrontierCounter frontier = newFrontier()) {
            return frontierOrSearch(frontier);
        }
    }

    private long layersOrSearch() {
        LayerCounter layers = problem.thin ? newLayers() : null;
        if (layers != null && layers.countSmallLayers()) {
            return layers.covers();
        }
        double layerNodes = layers == null ? Double.POSITIVE_INFINITY : layers.estimateRest(Budget.UNLIMITED);
        if (layers != null && layerNodes < SHORT_NODES) {
            layers.finish(1, progress);
            return layers.covers();
        }
        FewestFirstSearch search = newSearch();
        if (layers == null && isShort(search)) {
            return search.covers();
        }
        TreeSample sample = new TreeSample(search);
        if (isRefutedByColouring(Math.min(layerNodes, sample.nodes()))) {
            return 0;
        }
        double searchNodes = sample.nodes();
        if (layers == null && searchNodes > 4 * SHORT_NODES) {
            layers = newLayers();
            layerNodes = layers.estimateRest(searchNodes);
        }
        if (layers == null || searchNodes < layerNodes) {
            return finish(search, searchNodes);
        }
        layers.finish(threadsFor(layerNodes), progress);
        return Math.max(layers.covers(), search.covers());
    }

    private BigInteger frontierOrSearch(FrontierCounter frontier) {
        FrontierTrial trial = new FrontierTrial(frontier, WeightedPrefix.NONE.prefix, enough, threads, stop, progress);
        if (problem.isRepetitive() && trial.outrunsVisiting(problem) || stop.stopped()) {
            return frontier.covers();
        }
        FewestFirstSearch search;
        try {
            search = newSearch();
        } catch (InputException tooLarge) {
            // The search's tables do not fit in memory, but the frontier count can work with any size of cache.
            trial.runFor(Budget.UNLIMITED);
            return frontier.covers();
        }
        if (problem.isRepetitive() ? tryFor(search, 2 * GLANCE_NODES) : isShort(search)) {
            return BigInteger.valueOf(search.covers());
        }
        TreeSample sample = new TreeSample(search);
        if (isRefutedByColouring(sample.nodes())) {
            return BigInteger.ZERO;
        }
        // The frontier count cannot be estimated. It gets a share of the search's cost, by how often it wins on such a
        // problem. It then goes on only if it has found more than that share of the covers.
        double nodes = sample.nodes() / (!problem.isRepetitive() ? 32 : problem.thin ? 2 : 8);
        if (trial.runFor(nodes)) {
            return frontier.covers();
        }
        double done =
                frontier.covers().doubleValue() / Math.max(1, Math.max(sample.covers(), (double) search.covers()));
        if (done > nodes / sample.nodes() && !stop.stopped() && trial.runFor(sample.nodes())) {
            return frontier.covers();
        }
        return frontier.covers().max(BigInteger.valueOf(finish(search, sample.nodes())));
    }

    /** Gives a search some more nodes on this thread, and returns whether it has ended. */
    private boolean tryFor(FewestFirstSearch search, int nodes) {
        budget.allow(nodes);
        return search.advance();
    }

    /**
     * Runs a search for a short while, and once more if it then seems well on its way. Returns whether it has ended.
     */
    private boolean isShort(FewestFirstSearch search) {
        return tryFor(search, SHORT_NODES) || search.progress() > 0.3 && tryFor(search, 2 * SHORT_NODES);
    }

    static boolean isWorthSharing(double nodes) {
        return nodes > 2 * SHORT_NODES;
    }

    private int threadsFor(double nodes) {
        return isWorthSharing(nodes) ? threads : 1;
    }

    /** Looks for a colouring proof, if that costs little beside the nodes that a count would take. */
    private boolean isRefutedByColouring(double nodes) {
        return ColouringProof.cost(problem) < nodes / 32
                && ColouringProof.exists(problem, usable, budget.allow(Budget.UNLIMITED));
    }

    /** Does the rest of a search, whose whole cost is estimated at {@code nodes}, and returns its count. */
    private long finish(FewestFirstSearch search, double nodes) {
        if (stop.stopped()) {
            return search.covers();
        }
        SharedCount rest = SharedCount.of(threadsFor(nodes), stop, (share, tickets, own) -> {
            FewestFirstSearch fork = search.fork(new Budget(own), null);
            boolean ended = fork.doSlices(tickets, Budget.UNLIMITED, progress);
            share.add(BigInteger.valueOf(fork.covers()), ended);
        });
        return Math.max(search.covers(), search.coversDone() + rest.covers().longValueExact());
    }

    private FewestFirstSearch newSearch() {
        FewestFirstSearch search = new FewestFirstSearch(problem, budget);
        search.start(WeightedPart.split(problem, usable, closed, stop), enoughAsLong(), null);
        return search;
    }

    private LayerCounter newLayers() {
        PlacementIndex index = new PlacementIndex(new Bitboard(problem, usable));
        return new LayerCounter(index, layerPrefixes(), enoughAsLong(), stop);
    }

    private List<WeightedPrefix> layerPrefixes() {
        Optional<SymmetryBreaker> breaker =
                closed.isEmpty() ? Optional.empty() : SymmetryBreaker.of(problem, closed, stop);
        if (breaker.isEmpty()) {
            return List.of(WeightedPrefix.NONE);
        }
        List<WeightedPrefix> prefixes = new ArrayList<>();
        breaker.get().places().forEach(place -> prefixes.addAll(place.extendAtFixedCell(problem, closed)));
        return prefixes;
    }

    /** Returns a counter that leaves out the placements with a dead region, and those that a symmetry stands for. */
    private FrontierCounter newFrontier() {
        int[] weights = SymmetryBreaker.of(problem, closed, stop)
                .map(breaker -> breaker.weights(problem))
                .orElseGet(() -> FrontierCounter.ones(problem));
        BitSet kept = DeadRegions.withoutDeadRegion(problem, stop);
        kept.and(usable);
        int count = 0;
        for (int number = kept.nextSetBit(0); number >= 0; number = kept.nextSetBit(number + 1)) {
            kept.set(number, weights[number] > 0);
            weights[count] = weights[number];
            count += weights[number] > 0 ? 1 : 0;
        }
        return new FrontierCounter(problem.only(kept), weights, budget);
    }

    private long enoughAsLong() {
        return enough == null || enough.bitLength() >= Long.SIZE ? Long.MAX_VALUE : enough.longValue();
    }
}
