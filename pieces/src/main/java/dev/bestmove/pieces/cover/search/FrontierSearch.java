package dev.bestmove.pieces.cover.search;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;

/**
 * A search that always fills the first empty cell, and caches each {@link Frontier} state that led to no cover, so that
 * it need not explore that dead end again. It supports every problem, and lists covers in the same order as
 * {@link ScanSearch}.
 */
public final class FrontierSearch extends Search {
    private static final long[] NOTHING = {};

    private final Frontier frontier;
    private final FrontierTable deadEnds;
    private long covers;

    public FrontierSearch(CoverProblem problem, StopCheck stop) {
        super(problem, stop);
        frontier = new Frontier(problem);
        deadEnds = new FrontierTable(frontier, 0, FrontierTable.MAX_WORDS, stop);
    }

    @Override
    boolean resume(int depth) {
        for (int i = 0; i < depth; i++) {
            frontier.lay(chosen[i]);
        }
        boolean finished = fill();
        for (int i = depth - 1; i >= 0; i--) {
            frontier.lift(chosen[i]);
        }
        return finished;
    }

    private boolean fill() {
        if (frontier.isFull()) {
            covers++;
            return found(frontier.depth());
        }
        int first = frontier.first();
        boolean choice = first >= 0 && frontier.next(first) >= 0;
        if (choice && deadEnds.get(NOTHING, 0)) {
            return true;
        }
        long before = covers;
        for (int number = first; number >= 0; number = frontier.next(number)) {
            if (spend(frontier.cost())) {
                return false;
            }
            chosen[frontier.depth()] = number;
            frontier.lay(number);
            boolean goOn = fill();
            frontier.lift(number);
            if (!goOn) {
                return false;
            }
        }
        if (choice && covers == before) {
            deadEnds.put(NOTHING, 0);
        }
        return true;
    }

    @Override
    public void close() {
        deadEnds.close();
    }
}
