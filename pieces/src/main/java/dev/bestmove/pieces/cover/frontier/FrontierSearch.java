package dev.bestmove.pieces.cover.frontier;

import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import java.util.Arrays;

/**
 * A position in the tree that always fills the first empty cell, and a search that goes on from that position. The
 * search caches each {@link Frontier} state that led to no cover, so that it need not explore that dead end again. It
 * uses no recursion, so it can be paused anywhere. Not thread-safe.
 *
 * <p>A node's branches are in the order of their placements' numbers. The exception is the path of the first cover, if
 * one was {@linkplain #startAt given}: there, its own placement comes before the others.
 */
public final class FrontierSearch implements AutoCloseable {
    /** The size of the table of a search that must do the same work on every machine. */
    private static final int FIXED_TABLE_WORDS = 1 << 19;

    private static final long[] NOTHING = {};

    /** Why {@link #search} returned. */
    public enum Step {
        /** The position is a cover. */
        COVER,
        /** The branch has no more covers. The position is the branch's top node. */
        DONE,
        /** The budget is over. */
        PAUSED
    }

    private final Frontier frontier;
    private final FrontierTable deadEnds;
    private final Budget budget;
    private final int[] path;
    private final int rootPlacements;

    /** For each depth of the path, whether the node has a choice of placements and is worth caching. */
    private final boolean[] branching;

    private int[] firstCover = {};

    /** The path begins with this many placements of the first cover. */
    private int shared;

    /** The nodes of the path up to this depth have led to a cover. */
    private int fruitful = -1;

    /** Whether the search has already been through the node at the position. */
    private boolean visited;

    /** Creates a search at the root. If it is {@code repeatable}, its work does not depend on the heap. */
    public FrontierSearch(CoverProblem problem, Budget budget, boolean repeatable) {
        this.budget = budget;
        frontier = new Frontier(problem);
        deadEnds = new FrontierTable(
                frontier.width, 0, repeatable ? FIXED_TABLE_WORDS : FrontierTable.MAX_WORDS, repeatable);
        path = new int[problem.cellCount];
        rootPlacements = problem.firstAt[Math.min(1, problem.cellCount)];
        branching = new boolean[problem.cellCount + 1];
    }

    /** Moves from the root to a cover, whose placements are sorted, and makes it the first in the order. */
    public void startAt(int[] cover) {
        firstCover = cover;
        System.arraycopy(cover, 0, path, 0, cover.length);
        frontier.layAll(cover);
        shared = cover.length;
    }

    public int depth() {
        return frontier.depth();
    }

    /** Returns the placements that lead to the position. */
    public int[] path() {
        return Arrays.copyOf(path, depth());
    }

    /** Returns the share of the root's placements that come before the position's. */
    public double progress() {
        if (shared > 0) {
            return 0;
        }
        return (path[0] + (path[0] < firstCover[0] ? 1.0 : 0.0)) / rootPlacements;
    }

    /** Returns whether a larger table would have saved work. */
    public boolean hasFullTable() {
        return deadEnds.isFull();
    }

    private void lay(int number) {
        fruitful = Math.min(fruitful, depth());
        path[depth()] = number;
        frontier.lay(number);
        visited = false;
    }

    /** Moves up the path to the node at a depth. */
    public void ascendTo(int depth) {
        while (depth() > depth) {
            frontier.lift(path[depth() - 1]);
        }
    }

    /** Moves to the first branch of this node, which must have one. */
    public void descend() {
        lay(frontier.first());
    }

    /** Leaves this node for the branch that follows it in the order. Returns false if none does. */
    public boolean skip() {
        while (depth() > 0) {
            int last = path[depth() - 1];
            frontier.lift(last);
            int number = depth() < shared ? frontier.first() : frontier.next(last);
            shared = Math.min(shared, depth());
            if (depth() == shared && shared < firstCover.length && number == firstCover[shared]) {
                number = frontier.next(number);
            }
            if (number >= 0) {
                lay(number);
                return true;
            }
        }
        return false;
    }

    /** Goes on to the next cover in the branch whose top node is at depth {@code top} of the path. */
    public Step search(int top) {
        while (true) {
            int number;
            if (visited) {
                if (depth() == top) {
                    return Step.DONE;
                }
                int last = path[depth() - 1];
                frontier.lift(last);
                number = frontier.next(last);
            } else if (frontier.isFull()) {
                visited = true;
                fruitful = depth();
                return Step.COVER;
            } else {
                number = open();
            }
            if (number >= 0) {
                int cost = frontier.cost();
                lay(number);
                if (budget.spend(cost)) {
                    return Step.PAUSED;
                }
            } else {
                visited = true;
                if (branching[depth()] && depth() > fruitful) {
                    deadEnds.put(frontier, NOTHING, 0);
                }
            }
        }
    }

    /** Returns the first placement to try at a new node, or -1 if the node is a dead end. */
    private int open() {
        int first = frontier.first();
        boolean choice = first >= 0 && frontier.next(first) >= 0;
        boolean dead = choice && deadEnds.get(frontier, NOTHING, 0);
        branching[depth()] = choice && !dead;
        return dead ? -1 : first;
    }

    @Override
    public void close() {
        deadEnds.close();
    }
}
