package dev.bestmove.pieces.challenge;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.DeadRegions;
import dev.bestmove.pieces.cover.problem.PieceSupply;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.Arrays;

/**
 * Grades a position by solving it as a careful person would, and counting the wrong tries.
 *
 * <p>At each step, the person looks for the cell or the piece with the fewest possibilities. A possibility is a
 * placement that fits, and does not shut in a pocket that no pieces could fill. The person tries each possibility in
 * turn, and follows it until it fails. A wrong try is a piece that is laid and has to be taken off again. Every
 * possibility is followed, so that luck in the order plays no part. Not thread-safe.
 */
final class Reasoner {
    /** For grades 1 to 4, the most wrong tries that they may have. */
    private static final int[] MAX_WRONG_TRIES = {0, 5, 20, 80};

    static final int MAX_GRADE = MAX_WRONG_TRIES.length + 1;

    /** A person notices that a pocket cannot be filled only if it is this small. */
    private static final int MAX_POCKET = 12;

    /** Counting ends here, far above the highest grade's limit. */
    static final int MAX_COUNTED = 10_000;

    private final CoverProblem problem;
    private final int pieceKinds;
    private final StopCheck stop;
    private final PieceSupply supply;
    private final DeadRegions regions;
    private final boolean[] filled;
    private int wrongTries;

    /** Prepares for a problem, whose kinds from {@code pieceKinds} on are blanks. */
    Reasoner(CoverProblem problem, int pieceKinds, StopCheck stop) {
        this.problem = problem;
        this.pieceKinds = pieceKinds;
        this.stop = stop;
        supply = new PieceSupply(problem);
        regions = new DeadRegions(problem);
        filled = new boolean[problem.cellCount];
    }

    static int grade(int wrongTries) {
        int grade = 1;
        while (grade < MAX_GRADE && wrongTries > MAX_WRONG_TRIES[grade - 1]) {
            grade++;
        }
        return grade;
    }

    /** Returns the wrong tries on the way from some placements to the solution, up to {@link #MAX_COUNTED}. */
    int wrongTries(int[] laid) {
        wrongTries = 0;
        int empty = problem.cellCount;
        for (int number : laid) {
            lay(number);
            empty -= problem.placements[number].size();
        }
        solve(problem.everyPlacement().stream().toArray(), empty);
        for (int number : laid) {
            lift(number);
        }
        return Math.min(wrongTries, MAX_COUNTED);
    }

    /** Follows every possibility, among placements that were possible one step ago. Returns whether one succeeds. */
    private boolean solve(int[] candidates, int empty) {
        if (empty == 0 || wrongTries >= MAX_COUNTED || stop.spend(4 * candidates.length)) {
            return empty == 0;
        }
        int[] possible = Arrays.stream(candidates).filter(this::isPossible).toArray();
        int item = tightest(possible);
        boolean solved = false;
        for (int number : possible) {
            Placement placement = problem.placements[number];
            if (item < problem.cellCount
                    ? Arrays.binarySearch(placement.cells, item) >= 0
                    : placement.kind == item - problem.cellCount) {
                lay(number);
                boolean right = solve(possible, empty - placement.size());
                lift(number);
                wrongTries += right || placement.kind >= pieceKinds ? 0 : 1;
                solved |= right;
            }
        }
        return solved;
    }

    private boolean isPossible(int number) {
        Placement placement = problem.placements[number];
        if (!placement.avoids(filled) || !supply.allows(placement)) {
            return false;
        }
        fill(placement, true);
        boolean dead = regions.deadBeside(placement.cells, filled, MAX_POCKET);
        fill(placement, false);
        return !dead;
    }

    /** Returns the empty cell or the required piece with the fewest possibilities. The kinds come after the cells. */
    private int tightest(int[] possible) {
        int[] ways = new int[problem.cellCount + problem.kinds.size()];
        for (int number : possible) {
            ways[problem.cellCount + problem.placements[number].kind]++;
            for (int cell : problem.placements[number].cells) {
                ways[cell]++;
            }
        }
        int best = -1;
        for (int item = 0; item < ways.length; item++) {
            boolean open = item < problem.cellCount ? !filled[item] : supply.needsOneMore(item - problem.cellCount);
            best = open && (best < 0 || ways[item] < ways[best]) ? item : best;
        }
        return best;
    }

    private void lay(int number) {
        supply.take(problem.placements[number]);
        fill(problem.placements[number], true);
    }

    private void lift(int number) {
        supply.giveBack(problem.placements[number]);
        fill(problem.placements[number], false);
    }

    private void fill(Placement placement, boolean value) {
        for (int cell : placement.cells) {
            filled[cell] = value;
        }
    }
}
