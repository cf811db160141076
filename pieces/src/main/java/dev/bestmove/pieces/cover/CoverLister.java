package dev.bestmove.pieces.cover;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.fewest.FewestFirstSearch;
import dev.bestmove.pieces.cover.frontier.FrontierCounter;
import dev.bestmove.pieces.cover.frontier.FrontierSearch;
import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.ReducedProblem;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.cover.symmetry.WeightedPart;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lists the covers of a problem in a fixed order, and can start at any position in that order. Not thread-safe.
 *
 * <p>The order is that of the {@link FrontierSearch} tree, turned so that the {@link CoverFinder}'s cover comes first.
 * The covers that differ from it only near the end of the board come next, and those are quick to find however hard the
 * problem is. The order does not depend on how the covers are found, so each branch can use whichever search suits it.
 * The frontier search visits them in order, and goes on for as long as it finds them quickly. Otherwise the
 * fewest-first search collects the branch's covers, which are then sorted.
 */
public final class CoverLister {
    /** Up to this many covers are quicker to skip by visiting them than by counting them. */
    private static final BigInteger MAX_SKIPPED_BY_VISITING = BigInteger.valueOf(32);

    /** The frontier search may take this many nodes at the start of a branch. */
    private static final int FIRST_TURN_NODES = 1 << 11;

    /** It may take this many more for each cover that it finds. */
    private static final int NODES_PER_COVER = 1 << 8;

    /** The fewest-first search's turn is this many times as long, and 8 times that unless the problem is repetitive. */
    private static final int COLLECTING_TURNS = 4;

    /** A branch is divided if it has many more covers than were listed before it, or more than the maximum. */
    private static final int MIN_COLLECTED = 1 << 8;

    private static final int MAX_COLLECTED = 1 << 12;

    /** The searches work on the reduced problem, and the visitor gets covers of the whole one. */
    private final ReducedProblem forms;

    private final CoverProblem problem;
    private final Effort effort;
    private final StopCheck stop;
    private final Budget budget;
    private final BitSet everyPlacement;
    private final Predicate<int[]> visitor;
    private @Nullable FewestFirstSearch collector;

    /** The covers that are still to be skipped. */
    private BigInteger skip;

    private int[] last = {};
    private long listed;
    private boolean ended;

    private CoverLister(
            ReducedProblem forms, BigInteger skip, Effort effort, StopCheck stop, Predicate<int[]> visitor) {
        this.forms = forms;
        problem = forms.reduced;
        this.skip = skip;
        this.effort = effort;
        this.stop = stop;
        this.visitor = visitor;
        budget = new Budget(stop);
        everyPlacement = problem.everyPlacement();
    }

    /**
     * Skips the first {@code skip} covers and visits the rest, until the visitor returns false or the work is stopped.
     * A cover is a sorted array of placement numbers, which the visitor must not change.
     *
     * @param symmetries gives the symmetries of the problem, without the identity
     * @param first the cover that the {@link CoverFinder} gave
     * @return how many covers it skipped, which is all of them if it visited none and was not stopped
     */
    public static BigInteger list(
            ReducedProblem forms,
            Supplier<List<Symmetry>> symmetries,
            int[] first,
            BigInteger skip,
            Effort effort,
            StopCheck stop,
            Predicate<int[]> visitor) {
        CoverProblem problem = forms.whole;
        if (skip.signum() == 0 && (!visitor.test(first) || stop.spend(problem.cellCount))) {
            return skip;
        }
        Optional<List<int[]>> all = skip.compareTo(MAX_SKIPPED_BY_VISITING) > 0
                ? SymmetricLister.toSkip(skip, problem, symmetries, first, effort.threads(), stop)
                : Optional.empty();
        if (all.isPresent()) {
            int at = skip.intValueExact();
            while (at < all.get().size() && visitor.test(all.get().get(at)) && !stop.spend(problem.cellCount)) {
                effort.report(++at / (double) all.get().size());
            }
            return skip.min(BigInteger.valueOf(all.get().size()));
        }
        if (stop.stopped()) {
            return BigInteger.ZERO;
        }
        BigInteger rest = skip.subtract(BigInteger.ONE).max(BigInteger.ZERO);
        CoverLister lister = new CoverLister(forms, rest, effort, stop, visitor);
        try (FrontierSearch scan = new FrontierSearch(lister.problem, lister.budget, false)) {
            scan.startAt(forms.inReduced(first));
            lister.listAfter(scan);
        }
        return skip.subtract(lister.skip);
    }

    /** Visits the covers from the first, on this thread, until the visitor returns false or the work is stopped. */
    public static void listAll(CoverProblem problem, StopCheck stop, Predicate<int[]> visitor) {
        ReducedProblem forms = new ReducedProblem(problem, stop);
        CoverFinder.find(forms, List::of, 1, stop)
                .cover()
                .ifPresent(first -> list(forms, List::of, first, BigInteger.ZERO, Effort.FULL, stop, visitor));
    }

    private void listAfter(FrontierSearch scan) {
        boolean more = scan.skip() && jump(scan);
        while (more && !ended && !stop.stopped()) {
            effort.report(scan.progress());
            more = !listBranch(scan) || scan.skip();
        }
        if (!more) {
            effort.report(1);
        }
    }

    /** Skips whole branches by counting their covers, until few are left to skip. Returns false at the tree's end. */
    private boolean jump(FrontierSearch scan) {
        if (skip.compareTo(MAX_SKIPPED_BY_VISITING) <= 0) {
            return true;
        }
        CoverCounter counter = new CoverCounter(effort.threads(), stop);
        try (FrontierCounter frontier = new FrontierCounter(problem, budget)) {
            while (skip.compareTo(MAX_SKIPPED_BY_VISITING) > 0 && !stop.spend(problem.cellCount)) {
                BigInteger covers = counter.coversAfter(problem, scan.path(), skip.add(BigInteger.ONE), frontier);
                if (stop.stopped()) {
                    break;
                } else if (covers.compareTo(skip) > 0) {
                    scan.descend();
                } else {
                    skip = skip.subtract(covers);
                    if (!scan.skip()) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /**
     * Lists the covers of the branch at the search's position, and returns true. If the branch has too many to collect,
     * it returns false, and the position is then the first of the smaller branches that are left of it.
     */
    private boolean listBranch(FrontierSearch scan) {
        int top = scan.depth();
        int[] prefix = scan.path();
        long limit = Math.min(MAX_COLLECTED, MIN_COLLECTED + listed);
        TreeSet<int[]> collected = new TreeSet<>(Arrays::compare);
        last = new int[0];
        for (double nodes = FIRST_TURN_NODES; !scanFor(scan, top, nodes); nodes *= 2) {
            FewestFirstSearch search = collector == null ? new FewestFirstSearch(problem, budget) : collector;
            collector = search;
            if (nodes == FIRST_TURN_NODES) {
                search.start(List.of(WeightedPart.after(prefix, everyPlacement)), Long.MAX_VALUE, cover -> {
                    Arrays.sort(cover);
                    collected.add(cover);
                    return collected.size() <= limit;
                });
            }
            budget.allow(nodes * COLLECTING_TURNS * (problem.isRepetitive() ? 1 : 8));
            boolean complete = search.advance();
            if (collected.size() > limit) {
                return false;
            }
            if (complete) {
                int[] scanned = last;
                for (int[] cover : collected) {
                    if (!ended && Arrays.compare(cover, scanned) > 0) {
                        pass(cover);
                    }
                }
                scan.ascendTo(top);
                break;
            }
        }
        return true;
    }

    /** Gives the frontier search a turn. Returns false if it has to pause before the end of its branch. */
    private boolean scanFor(FrontierSearch scan, int top, double nodes) {
        double end = budget.spent() + nodes;
        while (!ended && !stop.stopped()) {
            budget.allow(end - budget.spent());
            FrontierSearch.Step step = scan.search(top);
            if (step != FrontierSearch.Step.COVER) {
                return step == FrontierSearch.Step.DONE || stop.stopped();
            }
            pass(scan.path());
            end += NODES_PER_COVER;
        }
        return true;
    }

    /** Skips or visits the next cover of the order. */
    private void pass(int[] cover) {
        last = cover;
        if (skip.signum() > 0) {
            skip = skip.subtract(BigInteger.ONE);
        } else {
            listed++;
            ended = !visitor.test(forms.inWhole(cover)) || stop.spend(64 + problem.cellCount);
        }
    }
}
