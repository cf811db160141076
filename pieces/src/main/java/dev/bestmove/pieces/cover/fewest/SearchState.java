package dev.bestmove.pieces.cover.fewest;

import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.PieceKind;
import dev.bestmove.pieces.cover.problem.PieceSupply;
import dev.bestmove.pieces.cover.problem.Placement;
import dev.bestmove.pieces.cover.symmetry.WeightedPart;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A node of the fewest-first search tree, with the path that leads to it. The classes that walk the tree call {@link
 * #choices}, {@link #lay} and {@link #lift}, and hand small branches to {@link #countSmall}. Not thread-safe.
 *
 * <p>The tree branches on the <i>required</i> item that has the fewest placements left, as Knuth's Algorithm X does. An
 * item is required if it is an empty cell, or the last piece of a kind that must be laid. Every cover uses exactly one
 * placement of such an item, so no cover is missed or found twice.
 *
 * <p>A node holds the bit set of the placements that still fit. Each piece laid rules out many of them, so the rest are
 * renumbered into a shorter {@link Submatrix} from time to time.
 */
final class SearchState {
    private static final int[] NONE = {};
    private static final int UNKNOWN = -2;

    /** The rows are renumbered when fewer than this share of them are left. */
    private static final double SHRINK = 0.45;

    /** A larger set is neither renumbered nor pruned. That would take much memory, and the set shrinks only slowly. */
    private static final int MAX_TENDED_ROWS = 1 << 16;

    /** Pruning a node pays if its branch takes at least one step for this many of its rows. */
    private static final int ROWS_PER_STEP_TO_PRUNE = 8;

    /** The same for renumbering, which is cheaper if the matrix is narrow. */
    private static final int ROWS_PER_STEP_NARROW = 60;

    private static final int ROWS_PER_STEP_WIDE = 20;

    final Budget budget;
    final BranchSizes learned;

    private final CoverProblem problem;
    private final PieceSupply supply;
    private final ItemCounts counts;
    private final SmallSearch small;
    private final boolean anyOwed;

    /** For each item, whether the placements laid have used it up. */
    private final boolean[] closed;

    /** The matrices, from the whole problem's to the shortest. */
    private final List<Submatrix> matrices = new ArrayList<>();

    private final List<HopelessRows> pruners = new ArrayList<>();

    /** For each depth: the index of its matrix, its set of rows, the size of that set, and the placement laid. */
    private final int[] levels;

    private final long[][] sets;
    private final int[] sizes;
    private final int[] chosen;

    /** For each depth, the item to branch on. It is -1 at a dead end, and {@link #UNKNOWN} until it is needed. */
    private final int[] bestItems;

    /** For each depth, the size of its set before any pruning, and the steps that were taken before its branch. */
    private final int[] laidSizes;

    private final long[] stepsBefore;
    private long steps;
    private int depth;
    private int emptyCells;
    private int openItems;

    SearchState(Submatrix whole, BranchSizes learned, Budget budget) {
        this.learned = learned;
        this.budget = budget;
        problem = whole.problem;
        supply = new PieceSupply(problem);
        closed = new boolean[problem.cellCount + problem.kinds.size()];
        levels = new int[problem.cellCount + 1];
        sets = new long[levels.length][];
        Arrays.fill(sets, new long[0]);
        sizes = new int[levels.length];
        laidSizes = new int[levels.length];
        stepsBefore = new long[levels.length];
        counts = new ItemCounts(problem, supply, closed, budget);
        bestItems = new int[levels.length];
        chosen = new int[levels.length];
        small = new SmallSearch(problem.placements, supply, chosen, budget);
        emptyCells = problem.cellCount;
        openItems = closed.length;
        boolean owed = false;
        for (PieceKind kind : problem.kinds) {
            owed |= kind.least() > 0;
        }
        anyOwed = owed;
        add(whole);
    }

    private void add(Submatrix matrix) {
        matrices.add(matrix);
        pruners.add(new HopelessRows(matrix));
    }

    private Submatrix matrix() {
        return matrices.get(levels[depth]);
    }

    /** Moves to the root of a part's tree. */
    void start(WeightedPart part) {
        while (depth > 0) {
            lift();
        }
        levels[0] = 0;
        counts.forget(0);
        bestItems[0] = UNKNOWN;
        sets[0] = Arrays.copyOf(part.usable().toLongArray(), matrix().words);
        sizes[0] = part.usable().cardinality();
        budget.spend(8 + sets[0].length / ItemCounts.WORDS_PER_NODE);
        for (int number : part.start().prefix) {
            lay(number);
        }
    }

    boolean isFull() {
        return emptyCells == 0 && supply.isPossible();
    }

    /** Returns the placements laid. */
    int[] laid() {
        return Arrays.copyOf(chosen, depth);
    }

    /** Returns the number of placements that still fit. */
    int size() {
        return sizes[depth];
    }

    /** Returns the numbers of the placements that still fit. */
    BitSet fitting() {
        BitSet rows = BitSet.valueOf(Arrays.copyOf(sets[depth], matrix().words));
        BitSet numbers = new BitSet();
        for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
            numbers.set(numberOf(row));
        }
        return numbers;
    }

    /** Returns the share of the pieces of a row's kind that have not been laid. */
    double shareLeft(int row) {
        int kind = matrix().placementOf(row).kind;
        return supply.left(kind) / (double) problem.kinds.get(kind).most();
    }

    int numberOf(int row) {
        return matrix().numbers[row];
    }

    /** Lays one of the {@link #choices}. Before any choices were asked for, a row is a placement's number. */
    void lay(int row) {
        Submatrix matrix = matrix();
        chosen[depth] = matrix.numbers[row];
        Placement placement = problem.placements[chosen[depth]];
        supply.take(placement);
        boolean usedUp = supply.left(placement.kind) == 0;
        mark(placement, usedUp, true);
        if (sets[depth + 1].length < matrix.words) {
            sets[depth + 1] = new long[matrix.words];
        }
        levels[depth + 1] = levels[depth];
        System.arraycopy(sets[depth], 0, sets[depth + 1], 0, matrix.words);
        matrix.removeConflicts(placement, usedUp, sets[++depth]);
        counts.forget(depth);
        bestItems[depth] = UNKNOWN;
        measure();
        laidSizes[depth] = sizes[depth];
        steps++;
        stepsBefore[depth] = steps();
        budget.spend(8 + (2 * matrix.words + matrix.wordsOf(placement)) / ItemCounts.WORDS_PER_NODE);
    }

    /** Takes back the last placement, and learns from its branch, unless the budget cut the branch short. */
    void liftFinished() {
        if (!budget.isOver()) {
            learned.add(laidSizes[depth], steps() - stepsBefore[depth]);
        }
        lift();
    }

    private long steps() {
        return steps + small.steps();
    }

    /** Takes back the placement that was laid last. */
    void lift() {
        Placement placement = problem.placements[chosen[--depth]];
        mark(placement, supply.left(placement.kind) == 0, false);
        supply.giveBack(placement);
    }

    private void mark(Placement placement, boolean withKind, boolean laid) {
        for (int cell : placement.cells) {
            assert closed[cell] != laid : "two placements overlap";
            closed[cell] = laid;
        }
        closed[problem.cellCount + placement.kind] = laid && withKind;
        int sign = laid ? -1 : 1;
        emptyCells += sign * placement.size();
        openItems += sign * (placement.size() + (withKind ? 1 : 0));
    }

    private void measure() {
        sizes[depth] = matrix().count(sets[depth]);
    }

    /**
     * Returns the rows to branch on, which are none at a dead end. The board must not be full.
     *
     * @param large whether to treat the branch as large, whatever has been learned. The choices then depend only on the
     *     path, so all threads agree on them
     */
    int[] choices(boolean large) {
        int item = bestItem();
        if (item >= 0 && counts.of(item, depth) > 1 && prune(large)) {
            item = tightest();
        }
        if (item < 0) {
            return NONE;
        }
        if (counts.of(item, depth) > 1) {
            shorten();
        }
        int[] rows = new int[counts.of(item, depth)];
        Submatrix matrix = matrix();
        matrix.list(matrix.columnOf(item), sets[depth], rows);
        int allowed = 0;
        for (int row : rows) {
            rows[allowed] = row;
            allowed += supply.allows(matrix.placementOf(row)) ? 1 : 0;
        }
        return allowed == rows.length ? rows : Arrays.copyOf(rows, allowed);
    }

    private int tightest() {
        int[] lastCells = depth == 0 ? NONE : problem.placements[chosen[depth - 1]].cells;
        return counts.tightest(matrix(), sets[depth], depth, lastCells);
    }

    /** Removes hopeless rows if that is likely to pay, and returns whether there were any. */
    private boolean prune(boolean large) {
        int before = sizes[depth];
        if (before <= MAX_TENDED_ROWS && (large || learned.takesStepPer(ROWS_PER_STEP_TO_PRUNE, before))) {
            counts.prune(matrix(), sets[depth], before, depth, pruners.get(levels[depth]));
            measure();
        }
        return sizes[depth] < before;
    }

    /** Renumbers the rows, if that makes the sets much shorter, or lets a set of columns fit in one long. */
    void shorten() {
        boolean narrows = openItems <= Long.SIZE && !matrix().isNarrow();
        boolean shrinks = narrows || sizes[depth] < SHRINK * matrix().size;
        if (shrinks && sizes[depth] <= MAX_TENDED_ROWS && isWorthRenumbering()) {
            renumber();
        }
    }

    private boolean isWorthRenumbering() {
        return learned.takesStepPer(matrix().isNarrow() ? ROWS_PER_STEP_NARROW : ROWS_PER_STEP_WIDE, sizes[depth]);
    }

    private void renumber() {
        Submatrix from = matrix();
        int level = ++levels[depth];
        if (level == matrices.size()) {
            add(new Submatrix(problem));
        }
        Submatrix shorter = matrices.get(level);
        shorter.take(from, sets[depth], openItems, closed);
        pruners.get(level).forget();
        Submatrix.fill(sets[depth], shorter.words, shorter.size);
        budget.spend(16 + shorter.size * (from.maskWords == 0 ? 8 : 2 * from.maskWords - 1) / 2);
    }

    /** Returns whether to finish this branch with {@link #countSmall}. */
    boolean isSmall() {
        if (sizes[depth] > SmallSearch.MAX_ROWS || openItems > Long.SIZE || emptyCells == 0 || !supply.isPossible()) {
            return false;
        }
        // Leaving a wide matrix costs as much as several nodes, so first make sure that this is no dead end.
        return isWorthRenumbering() && (matrix().isNarrow() || bestItem() >= 0);
    }

    private int bestItem() {
        if (bestItems[depth] == UNKNOWN) {
            bestItems[depth] = supply.isPossible() ? tightest() : -1;
        }
        return bestItems[depth];
    }

    /** Counts the covers of a small branch, and passes each to the visitor if there is one. */
    long countSmall(@Nullable Predicate<int[]> visitor) {
        if (!matrix().isNarrow()) {
            renumber();
        }
        Submatrix matrix = matrix();
        long required = 0;
        long counted = 0;
        for (int column = 0; column < matrix.columns; column++) {
            int item = matrix.items[column];
            int kind = item - problem.cellCount;
            long bit = closed[item] ? 0 : 1L << column;
            if (kind < 0 || supply.needsOneMore(kind) && problem.area == problem.cellCount) {
                required |= bit;
            } else if (anyOwed || supply.left(kind) != 1 || problem.area != problem.cellCount) {
                counted |= bit;
            }
        }
        return small.count(matrix, sets[depth], required, counted, depth, visitor);
    }

    /** Returns whether the budget or the visitor ended the last {@link #countSmall}. */
    boolean endedSmall() {
        return small.ended();
    }
}
