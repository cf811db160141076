package dev.bestmove.pieces.cover.fewest;

import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.symmetry.WeightedPart;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Walks the whole fewest-first tree, to count its covers or to visit them. The walk can be paused, and shared among
 * threads. Not thread-safe.
 *
 * <p>Both rely on giving each node an interval of positions. The root has all of them, and a node divides its interval
 * equally among its children. The positions are also cut into {@link #SLICES} equal slices. A node that is no longer
 * than a slice is a <i>job</i>, and belongs to the slice in which it starts. A paused walk goes on from the start of
 * the job that it was in, and a thread does the jobs of the slices for which it draws tickets.
 */
public final class FewestFirstSearch {
    public static final int SLICES = 1 << 11;

    private static final long SLICE = 1L << 40;
    private static final long END = SLICES * SLICE;

    final SearchState state;
    List<WeightedPart> parts = List.of();

    private final Submatrix whole;
    private final Budget budget;
    private @Nullable Predicate<int[]> visitor;
    private long enough = Long.MAX_VALUE;
    private DoubleConsumer progress = share -> {};

    /** Every job before this position is done, and {@code coversDone} is their weighted number of covers. */
    private long position;

    private long coversDone;
    private long covers;
    private int weight;
    private boolean ended;

    /** The source of this thread's slices, or null if it does them all. {@code ticket} is its current slice. */
    private @Nullable LongSupplier tickets;

    private long ticket;
    private double nodesPerJob;

    /** Creates a search. Throws a limit error if its tables would not fit in memory. */
    public FewestFirstSearch(CoverProblem problem, Budget budget) {
        this(Submatrix.of(problem), new BranchSizes(), budget);
    }

    private FewestFirstSearch(Submatrix whole, BranchSizes learned, Budget budget) {
        this.whole = whole;
        this.budget = budget;
        state = new SearchState(whole, learned, budget);
    }

    /**
     * Begins a new walk through some parts of the problem. It ends early when it has counted {@code enough} covers, or
     * when the visitor returns false. After a pause, the visitor may be given some covers again.
     */
    public void start(List<WeightedPart> parts, long enough, @Nullable Predicate<int[]> visitor) {
        this.parts = parts;
        this.enough = enough;
        this.visitor = visitor;
        position = 0;
        coversDone = 0;
        covers = 0;
    }

    /** Walks on until the budget is over. Returns true if the walk has ended, and false if it is only paused. */
    public boolean advance() {
        covers = coversDone;
        ended = false;
        long shares = 0;
        for (WeightedPart part : parts) {
            shares += share(part);
        }
        long start = 0;
        for (int i = 0; i < parts.size() && !ended; i++) {
            long length = END / shares * share(parts.get(i));
            if (isWanted(start, length)) {
                state.start(parts.get(i));
                weight = parts.get(i).start().weight;
                walk(start, length);
            }
            start += length;
        }
        return !budget.isOver();
    }

    /** Returns a part's share of the positions. Each placement of its prefix makes its tree about 16 times smaller. */
    private static long share(WeightedPart part) {
        return 1L << 4 * Math.max(0, 3 - part.start().prefix.length);
    }

    /** Returns the weighted number of covers found so far. */
    public long covers() {
        return covers;
    }

    /** Returns how many covers the one that is being visited stands for. */
    public int weight() {
        return weight;
    }

    /** Returns the part of {@link #covers} that is left out by a {@link #fork}. */
    public long coversDone() {
        return coversDone;
    }

    /** Returns the share of the positions that are done, which is a rough guide to the share of the work. */
    public double progress() {
        return position / (double) END;
    }

    /** Returns the slice that a thread is working on. */
    public long ticket() {
        return ticket;
    }

    /** Returns a search for another thread, which starts where this one is paused and has its own visitor. */
    public FewestFirstSearch fork(Budget own, @Nullable Predicate<int[]> ownVisitor) {
        FewestFirstSearch fork = new FewestFirstSearch(whole, state.learned.copy(), own);
        fork.start(parts, enough - coversDone, ownVisitor);
        fork.position = position;
        return fork;
    }

    /**
     * Does the jobs of the slices that {@code tickets} gives, which must rise. Returns false if it was stopped, or gave
     * up at a job that takes more than {@code nodesPerJob}. The work of a job is the same on any thread.
     */
    public boolean doSlices(LongSupplier tickets, double nodesPerJob, DoubleConsumer progress) {
        this.tickets = tickets;
        this.nodesPerJob = nodesPerJob;
        this.progress = progress;
        ticket = tickets.getAsLong();
        return advance();
    }

    /** Returns whether an interval holds a job that this thread still has to do. */
    private boolean isWanted(long start, long length) {
        LongSupplier source = tickets;
        if (start + length <= position || source == null) {
            return start + length > position;
        }
        while (ticket < start / SLICE) {
            ticket = source.getAsLong();
            progress.accept(Math.min(ticket, SLICES) / (double) SLICES);
        }
        return ticket <= (length <= SLICE ? start : start + length - 1) / SLICE;
    }

    private void walk(long start, long length) {
        // A small branch is quickest in one piece, but threads must divide it, because it can still take long.
        if (length <= SLICE || state.isFull() || tickets == null && state.isSmall()) {
            if (tickets == null) {
                searchAll();
            } else if (ticket == start / SLICE) {
                budget.allow(nodesPerJob);
                searchAll();
                ended |= budget.isOver();
                if (!ended) {
                    budget.allow(Budget.UNLIMITED);
                }
            }
            if (!ended) {
                position = start + length;
                coversDone = covers;
            }
            return;
        }
        int[] choices = state.choices(true);
        long each = length / Math.max(1, choices.length);
        ended = budget.isOver();
        for (int i = 0; i < choices.length && !ended; i++) {
            if (isWanted(start + i * each, each)) {
                state.lay(choices[i]);
                walk(start + i * each, each);
                lift();
            }
        }
    }

    /**
     * A thread learns only in a count. The cover that it visits first must not depend on the jobs that it did before.
     */
    private void lift() {
        if (tickets == null || visitor == null) {
            state.liftFinished();
        } else {
            state.lift();
        }
    }

    private void searchAll() {
        Predicate<int[]> each = visitor;
        if (state.isFull()) {
            covers += weight;
            ended = covers >= enough || each != null && !each.test(state.laid());
        } else if (state.isSmall()) {
            covers += weight * state.countSmall(each);
            ended = covers >= enough || state.endedSmall();
        } else {
            int[] choices = state.choices(false);
            ended = budget.isOver();
            for (int i = 0; i < choices.length && !ended; i++) {
                state.lay(choices[i]);
                searchAll();
                lift();
            }
        }
    }
}
