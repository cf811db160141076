package dev.bestmove.pieces.cover.fewest;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceKind;
import dev.bestmove.pieces.cover.symmetry.WeightedPart;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Estimates the size of a {@link FewestFirstSearch} by walking a random part of its tree, as in Knuth's method. A node
 * that is kept with chance 1 in n counts n times, so the estimate is right on average. The seed is fixed.
 *
 * <p>Knuth follows single paths, but most paths in a packing puzzle end early, and miss the depths that hold nearly all
 * the work. So this goes down one depth at a time, and keeps the same number of nodes at each.
 */
public final class TreeSample {
    /** The number of nodes that are kept at each depth. */
    private static final int WIDTH = 24;

    /** No search of this many nodes would finish, so the sample ends there. */
    private static final double HOPELESS = 1e16;

    /** A small branch is searched in full if that takes at most this many nodes. */
    private static final int MAX_SMALL_NODES = 1 << 12;

    private final SearchState state;
    private final Budget budget;

    private double nodes;
    private double covers;

    /** A node of the sample, and the number of nodes of the tree that it stands for. */
    private record Node(WeightedPart part, double weight) {}

    /** Samples the parts with which the search was started. */
    public TreeSample(FewestFirstSearch search) {
        state = search.state;
        budget = state.budget.allow(Budget.UNLIMITED);
        SeededRandom random = new SeededRandom(WIDTH);
        List<Node> level = new ArrayList<>();
        for (int depth = 0, joined = 0;
                (joined < search.parts.size() || !level.isEmpty()) && nodes < HOPELESS;
                depth++) {
            for (WeightedPart part : search.parts) {
                if (part.start().prefix.length == depth) {
                    level.add(new Node(part, 1));
                    joined++;
                }
            }
            level = visitSome(level, random.below(1 << 20) / (double) (1 << 20));
        }
    }

    /**
     * Returns roughly how many nodes it takes to sample a problem. Each visit lays its pieces, and counts every cell.
     */
    public static double cost(CoverProblem problem) {
        double pieces = 0;
        for (PieceKind kind : problem.kinds) {
            pieces += Math.min(kind.most(), problem.area / (double) kind.area() / problem.kinds.size());
        }
        return WIDTH * pieces * (20 * pieces + 8 * problem.cellCount);
    }

    /** Visits nodes that are evenly spaced by weight, starting a fraction of a space in, and returns their children. */
    private List<Node> visitSome(List<Node> level, double fraction) {
        double space = 0;
        for (Node node : level) {
            space += node.weight / WIDTH;
        }
        List<Node> children = new ArrayList<>();
        double passed = fraction;
        for (Node node : level) {
            passed += Math.min(1, node.weight / space);
            if (passed >= 1 && !budget.isOver()) {
                passed--;
                visit(node.part, Math.max(node.weight, space), children);
            }
        }
        return children;
    }

    /** Returns the estimated work of the whole search, in nodes. */
    public double nodes() {
        return nodes;
    }

    /** Returns the estimated number of covers. It is too low if the search is hopelessly large. */
    public double covers() {
        return covers;
    }

    private void visit(WeightedPart node, double weight, List<Node> children) {
        state.start(node);
        double images = weight * node.start().weight;
        if (state.isFull()) {
            covers += images;
            return;
        }
        state.shorten();
        if (state.isSmall()) {
            long before = budget.allow(MAX_SMALL_NODES).spent();
            long found = state.countSmall(null);
            budget.allow(Budget.UNLIMITED);
            if (!state.endedSmall()) {
                nodes += weight * (budget.spent() - before);
                covers += images * found;
                return;
            }
        }
        boolean small = state.isSmall();
        long before = budget.spent();
        int[] choices = state.choices(false);
        nodes += weight * (small ? (long) SmallSearch.NODES_PER_STEP * choices.length : budget.spent() - before);
        BitSet fitting = state.fitting();
        for (int row : choices) {
            children.add(new Node(new WeightedPart(node.start().and(state.numberOf(row), 1), fitting), weight));
        }
    }
}
