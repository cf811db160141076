package dev.bestmove.pieces.cover;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.pieces.cover.fewest.FewestFirstSearch;
import dev.bestmove.pieces.cover.fewest.GreedySearch;
import dev.bestmove.pieces.cover.fewest.TreeSample;
import dev.bestmove.pieces.cover.frontier.FrontierCounter;
import dev.bestmove.pieces.cover.frontier.FrontierSearch;
import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.ColouringProof;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.ReducedProblem;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.cover.symmetry.WeightedPart;
import dev.bestmove.pieces.cover.symmetry.WeightedPrefix;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Finds one cover of a problem, or proves that there is none. Not thread-safe.
 *
 * <p>Each method below is far quicker than the others on some problems, so they take turns, with more nodes in each
 * round. Every one of them keeps its work from round to round.
 *
 * <pre>
 *   method                        is best when
 *   FrontierSearch                the problem is easy, or has many identical pieces on a narrow board
 *   GreedySearch                  covers are rare, but the tree is so large that it holds many
 *   FewestFirstSearch, in order   there are only a few covers, or none
 *   ColouringProof                there is none, for a reason that a search would take very long to exhaust
 *   FrontierCounter               there is none, and the proof needs a larger cache than FrontierSearch has
 * </pre>
 *
 * <p>The cover that is found does not depend on the clock, the heap or the threads. Turns are measured in nodes. The
 * only method whose work depends on the heap is the last, and it never supplies a cover. Threads share the search in
 * order, but only the earliest slice in which something happens counts.
 */
public final class CoverFinder {
    /** The frontier search goes first, with this many nodes for each placement of the problem, within two limits. */
    private static final int HEAD_START = 100;

    private static final int MIN_HEAD_START = 250_000;
    private static final int MAX_HEAD_START = 2_000_000;
    private static final int FIRST_ROUND_NODES = 1 << 16;

    /** The search in order gives up for the round at a job that takes more than the round's nodes divided by this. */
    private static final int JOBS_PER_ROUND = 16;

    /** Threads share the search in order once a job may take this many nodes. */
    private static final int MIN_SHARED_JOB_NODES = 12_000;

    /**
     * The size of the tree is estimated once a round has this many nodes, and a quarter of those that the sample takes.
     */
    private static final int SAMPLING_ROUND_NODES = 1 << 18;

    /** Once the whole tree is at most this many rounds long, the search in order may take as long as the tree needs. */
    private static final int TREE_SHARE = 32;

    private final CoverProblem problem;
    private final int threads;
    private final StopCheck stop;
    private final Budget budget;

    /** The frontier methods get the reduced problem. The others get the whole one, and a set of usable placements. */
    private final ReducedProblem forms;

    /** The search in order has done the slices before this one. */
    private long slice;

    /** What one thread of the search in order came to: a cover, or else a job that is too long, or else the end. */
    private record Halt(long slice, FirstCover found) {}

    private CoverFinder(ReducedProblem forms, int threads, StopCheck stop) {
        this.forms = forms;
        problem = forms.whole;
        this.threads = threads;
        this.stop = stop;
        budget = new Budget(stop);
    }

    /** Searches a problem. It asks for the symmetries, without the identity, only if the problem is not easy. */
    public static FirstCover find(
            ReducedProblem forms, Supplier<List<Symmetry>> symmetries, int threads, StopCheck stop) {
        CoverFinder finder = new CoverFinder(forms, threads, stop);
        try (FrontierSearch scan = new FrontierSearch(forms.reduced, finder.budget, true)) {
            FirstCover early = new FirstCover();
            double nodes = Math.min(
                    MAX_HEAD_START, Math.max(MIN_HEAD_START, (double) HEAD_START * forms.whole.placements.length));
            return finder.scanFor(scan, nodes, early)
                    ? early
                    : Workers.once(stop, FirstCover::new, result -> finder.race(scan, symmetries.get(), result));
        }
    }

    /** Gives the frontier search a turn. Returns whether the problem is decided, or the work is stopped. */
    private boolean scanFor(FrontierSearch scan, double nodes, FirstCover result) {
        budget.allow(nodes);
        FrontierSearch.Step step = stop.stopped() ? FrontierSearch.Step.DONE : scan.search(0);
        if (step == FrontierSearch.Step.COVER) {
            result.setCover(forms.inWhole(scan.path()));
        }
        return step != FrontierSearch.Step.PAUSED || stop.stopped();
    }

    private void race(FrontierSearch scan, List<Symmetry> symmetries, FirstCover result) {
        BitSet usable = forms.usable;
        FewestFirstSearch ordered = new FewestFirstSearch(problem, budget);
        ordered.start(WeightedPart.split(problem, usable, Symmetry.closed(symmetries), stop), Long.MAX_VALUE, null);
        GreedySearch greedy = new GreedySearch(ordered, new WeightedPart(WeightedPrefix.NONE, usable));
        boolean repetitive = problem.isRepetitive();
        boolean coloured = false;
        double treeNodes = Double.POSITIVE_INFINITY;
        try (FrontierCounter counter = repetitive ? new FrontierCounter(forms.reduced, new Budget(stop)) : null) {
            for (double nodes = FIRST_ROUND_NODES; !stop.stopped(); nodes *= 2) {
                int[] cover = greedy.find(nodes);
                if (cover != null) {
                    result.setCover(cover);
                    return;
                }
                if (!coloured && ColouringProof.cost(problem) < 2 * nodes) {
                    coloured = true;
                    if (ColouringProof.exists(problem, usable, budget.allow(Budget.UNLIMITED))) {
                        result.setRefutedByColouring();
                        return;
                    }
                }
                if (Double.isInfinite(treeNodes)
                        && nodes >= Math.max(SAMPLING_ROUND_NODES, TreeSample.cost(problem) / 4)) {
                    treeNodes = new TreeSample(ordered).nodes();
                }
                double perJob = TREE_SHARE * nodes > treeNodes ? nodes + treeNodes : nodes / JOBS_PER_ROUND;
                if (searchInOrder(ordered, perJob, result) || scanFor(scan, repetitive ? nodes : nodes / 8, result)) {
                    return;
                }
                if (counter != null
                        && scan.hasFullTable()
                        && counter.covers().signum() == 0
                        && counter.count(WeightedPrefix.NONE.prefix, BigInteger.ONE, nodes)
                        && counter.covers().signum() == 0) {
                    return;
                }
            }
        }
    }

    /** Gives the search in order a turn. Returns whether the problem is decided, or the work is stopped. */
    private boolean searchInOrder(FewestFirstSearch ordered, double perJob, FirstCover result) {
        AtomicLong next = new AtomicLong(slice);
        List<Halt> halts = Workers.run(perJob > MIN_SHARED_JOB_NODES ? threads : 1, stop, own -> {
            FirstCover found = new FirstCover();
            FewestFirstSearch fork = ordered.fork(new Budget(own), cover -> {
                found.setCover(cover);
                return false;
            });
            boolean ended = fork.doSlices(next::getAndIncrement, perJob, share -> {});
            // The other threads finish their slices, which may be earlier, but they start no more.
            next.set(FewestFirstSearch.SLICES);
            return new Halt(ended && found.cover().isEmpty() ? FewestFirstSearch.SLICES : fork.ticket(), found);
        });
        Halt first = halts.get(0);
        for (Halt halt : halts) {
            first = halt.slice < first.slice ? halt : first;
        }
        slice = first.slice;
        // A thread that was stopped may have missed an earlier cover.
        if (!stop.poll()) {
            first.found.cover().ifPresent(result::setCover);
        }
        return result.cover().isPresent() || slice == FewestFirstSearch.SLICES || stop.stopped();
    }
}
