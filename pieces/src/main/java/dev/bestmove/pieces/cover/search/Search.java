package dev.bestmove.pieces.cover.search;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceSupply;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A depth-first search for exact covers, for one thread. Subclasses differ in which cell they fill next. */
public abstract sealed class Search implements AutoCloseable permits ScanSearch, FrontierSearch, FewestFirstSearch {
    final CoverProblem problem;
    /** The placements laid so far, by depth. */
    final int[] chosen;

    final PieceSupply supply;
    final boolean[] filled;
    private final StopCheck stop;
    private Predicate<int[]> visitor = cover -> false;
    private int empty;
    /** The nodes left in a trial. */
    private long allowance = Long.MAX_VALUE;

    Search(CoverProblem problem, StopCheck stop) {
        this.problem = problem;
        this.stop = stop;
        chosen = new int[problem.cellCount];
        supply = new PieceSupply(problem);
        filled = new boolean[problem.cellCount];
        empty = problem.cellCount;
    }

    /** Visits the covers that begin with these placements. False if the visitor or the check stopped it. */
    public final boolean run(int[] prefix, Predicate<int[]> visitor) {
        this.visitor = visitor;
        mark(prefix, true);
        boolean finished = !stop.look() && (!supply.isPossible() || resume(prefix.length));
        mark(prefix, false);
        return finished;
    }

    /** Whether so many nodes are enough to find a first cover from these starts, or to show that there is none. */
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

    /** The placements that the search tries after these, in its order. They must leave a cell empty. */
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

    /** Whether the placements that are marked fill the board. */
    final boolean isFull() {
        return empty == 0;
    }

    /** Counts some nodes, and returns whether to stop. */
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
