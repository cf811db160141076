package dev.bestmove.pieces.cover.search;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceSupply;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A depth-first search for exact covers. The subclasses differ in how they choose the next cell to fill, and in what
 * they cache. Not thread-safe.
 */
public abstract sealed class Search implements AutoCloseable permits ScanSearch, FrontierSearch, FewestFirstSearch {
    final CoverProblem problem;
    /** The placements laid so far, by depth. */
    final int[] chosen;

    final PieceSupply supply;
    final boolean[] filled;
    private final StopCheck stop;
    private Predicate<int[]> visitor = cover -> false;
    private int empty;
    /** The nodes that {@link #decidesWithin} may still spend. */
    private long allowance = Long.MAX_VALUE;

    Search(CoverProblem problem, StopCheck stop) {
        this.problem = problem;
        this.stop = stop;
        chosen = new int[problem.cellCount];
        supply = new PieceSupply(problem);
        filled = new boolean[problem.cellCount];
        empty = problem.cellCount;
    }

    /** Visits the covers that begin with the prefix. Returns false if the visitor or a limit ended the search early. */
    public final boolean run(int[] prefix, Predicate<int[]> visitor) {
        this.visitor = visitor;
        mark(prefix, true);
        boolean finished = !stop.poll() && (!supply.isPossible() || resume(prefix.length));
        mark(prefix, false);
        return finished;
    }

    /**
     * Returns whether a budget of nodes is enough to find a cover from these prefixes, or to prove that none exists.
     */
    public final boolean decidesWithin(long nodes, Iterable<int[]> prefixes) {
        allowance = nodes;
        for (int[] prefix : prefixes) {
            if (!run(prefix, cover -> false)) {
                break;
            }
        }
        boolean settled = allowance >= 0;
        allowance = Long.MAX_VALUE;
        return settled;
    }

    /**
     * Returns the placements that can follow a prefix, in the order in which the search tries them. The prefix must
     * leave a cell empty. With {@code onFirstEmpty}, they cover the first empty cell instead of the search's own
     * choice.
     */
    final int[] branches(int[] prefix, boolean onFirstEmpty) {
        mark(prefix, true);
        int[] branches = onFirstEmpty ? onFirstEmpty() : choices(prefix.length);
        mark(prefix, false);
        return branches;
    }

    int[] choices(int depth) {
        return onFirstEmpty();
    }

    private int[] onFirstEmpty() {
        int first = 0;
        while (filled[first]) {
            first++;
        }
        return IntStream.range(problem.firstAt[first], problem.firstAt[first + 1])
                .filter(number -> supply.allows(problem.placements[number])
                        && Arrays.stream(problem.placements[number].cells).noneMatch(cell -> filled[cell]))
                .toArray();
    }

    /** Searches on from the first {@code depth} placements in {@code chosen}. Returns false if it ended early. */
    abstract boolean resume(int depth);

    private void mark(int[] prefix, boolean laid) {
        System.arraycopy(prefix, 0, chosen, 0, prefix.length);
        for (int number : prefix) {
            mark(number, laid);
        }
    }

    final void mark(int number, boolean laid) {
        Placement placement = problem.placements[number];
        if (laid) {
            supply.take(placement);
        } else {
            supply.giveBack(placement);
        }
        empty -= laid ? placement.size() : -placement.size();
        for (int cell : placement.cells) {
            assert filled[cell] != laid : "two placements overlap";
            filled[cell] = laid;
        }
    }

    /** Returns whether the marked placements fill the board. */
    final boolean isFull() {
        return empty == 0;
    }

    /** Records the work of some nodes, and returns whether the search must stop. */
    final boolean spend(int nodes) {
        allowance -= nodes;
        return stop.spend(nodes) || allowance < 0;
    }

    final boolean found(int depth) {
        return visitor.test(Arrays.copyOf(chosen, depth)) && !stop.spend(64 + filled.length);
    }

    @Override
    public void close() {}
}
