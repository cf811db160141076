package dev.bestmove.pieces.cover.fewest;

import dev.bestmove.pieces.cover.problem.Budget;
import dev.bestmove.pieces.cover.problem.PieceSupply;
import dev.bestmove.pieces.cover.problem.Placement;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The inner loop of the fewest-first search. It finishes a branch in which at most 384 placements and 64 items are
 * left, so that a set of placements is six longs that are passed as arguments. Not thread-safe.
 */
final class SmallSearch {
    private static final int WORDS = 6;

    static final int MAX_ROWS = WORDS * Long.SIZE;

    private static final int COLUMN_BITS = 6;

    /** A column with at most this many rows is good enough to branch on, if it is next to the last piece. */
    private static final int FEW_ROWS = 3;

    /** A step, which is laying one piece, takes as long as this many nodes. */
    static final int NODES_PER_STEP = 4;

    private static final int STEPS_BETWEEN_CHECKS = 256;

    /** The rows that use one column, and the columns of the cells that touch it. */
    private static final class Column {
        long a;
        long b;
        long c;
        long d;
        long e;
        long f;
        long neighbours;
    }

    private final Placement[] placements;
    private final PieceSupply supply;
    private final Budget budget;

    /** The placements that were laid before this search took over, and the rows that it has laid since. */
    private final int[] chosen;

    private final int[] laidRows = new int[Long.SIZE];

    private final Column[] columns = new Column[Long.SIZE];
    private final int[] numbers = new int[MAX_ROWS];
    private final long[] masks = new long[MAX_ROWS];
    private final long[][] squares = new long[WORDS][Long.SIZE];

    /** For each depth, the set of the rows that are still to be tried. */
    private final long[] untried = new long[(Long.SIZE + 1) * WORDS];

    /** The columns of the kinds whose pieces must be counted in the supply. A bit is enough for any other kind. */
    private long counted;

    private int firstDepth;
    private @Nullable Predicate<int[]> visitor;
    private long covers;
    private int steps;
    private long earlierSteps;
    private boolean ended;

    SmallSearch(Placement[] placements, PieceSupply supply, int[] chosen, Budget budget) {
        this.placements = placements;
        this.supply = supply;
        this.chosen = chosen;
        this.budget = budget;
        Arrays.setAll(columns, column -> new Column());
    }

    /**
     * Counts the ways to use every {@code required} column once, with some rows of a narrow matrix. It passes each
     * cover to the visitor, if there is one. The count is a lower bound if the search {@link #ended} early.
     *
     * @param counted the columns of the kinds whose pieces must be counted in the supply
     * @param depth the number of placements laid so far
     */
    long count(
            Submatrix matrix, long[] rows, long required, long counted, int depth, @Nullable Predicate<int[]> visitor) {
        this.counted = counted;
        this.visitor = visitor;
        firstDepth = depth;
        covers = 0;
        int size = matrix.count(rows);
        long used = matrix.gather(rows, numbers, masks);
        ended = budget.spend(8 + size / 8);
        if (!ended && (required & ~used) == 0) {
            load(matrix, size, used);
            search(untried[0], untried[1], untried[2], untried[3], untried[4], untried[5], required, 0, 0);
            ended |= spendSteps();
        }
        return covers;
    }

    private void load(Submatrix matrix, int size, long used) {
        for (int word = 0; word * Long.SIZE < size; word++) {
            System.arraycopy(masks, word * Long.SIZE, squares[word], 0, Long.SIZE);
            BitSquare.transpose(squares[word]);
        }
        for (long rest = used; rest != 0; rest &= rest - 1) {
            int i = Long.numberOfTrailingZeros(rest);
            Column column = columns[i];
            column.a = squares[0][i];
            column.b = squares[1][i];
            column.c = squares[2][i];
            column.d = squares[3][i];
            column.e = squares[4][i];
            column.f = squares[5][i];
            column.neighbours = matrix.neighbours[i];
        }
        Submatrix.fill(untried, WORDS, size);
        budget.spend(32 + size / 3);
    }

    private boolean spendSteps() {
        int nodes = NODES_PER_STEP * steps;
        earlierSteps += steps;
        steps = 0;
        return budget.spend(nodes);
    }

    /** Returns the number of pieces laid in all the counts so far. */
    long steps() {
        return earlierSteps;
    }

    /** Returns whether the budget or the visitor ended the last count. */
    boolean ended() {
        return ended;
    }

    /** Removes the users of the {@code closing} columns from the set of rows, and searches on from there. */
    private void search(long a, long b, long c, long d, long e, long f, long required, long closing, int depth) {
        long near = 0;
        for (long rest = closing; rest != 0; rest &= rest - 1) {
            Column column = columns[Long.numberOfTrailingZeros(rest)];
            near |= column.neighbours;
            a &= ~column.a;
            b &= ~column.b;
            c &= ~column.c;
            d &= ~column.d;
            e &= ~column.e;
            f &= ~column.f;
        }
        // The cells next to the last piece usually have the fewest rows, so the others are checked only if necessary.
        int best = tightest(a, b, c, d, e, f, required & near, Integer.MAX_VALUE);
        if (best >> COLUMN_BITS > FEW_ROWS) {
            best = tightest(a, b, c, d, e, f, required & ~near, best);
        }
        if (best >> COLUMN_BITS == 0) {
            return;
        }
        steps += best >> COLUMN_BITS;
        if (steps > STEPS_BETWEEN_CHECKS) {
            ended = spendSteps();
        }
        Column column = columns[best & Long.SIZE - 1];
        int at = depth * WORDS;
        long words = keep(at, a & column.a)
                | keep(at + 1, b & column.b) << 1
                | keep(at + 2, c & column.c) << 2
                | keep(at + 3, d & column.d) << 3
                | keep(at + 4, e & column.e) << 4
                | keep(at + 5, f & column.f) << 5;
        // One loop runs through all six longs, because the end of each loop is a branch that the processor mispredicts.
        while (words != 0 && !ended) {
            int word = Long.numberOfTrailingZeros(words);
            long rows = untried[at + word];
            int row = word * Long.SIZE + Long.numberOfTrailingZeros(rows);
            words &= words - 1 + keep(at + word, rows & rows - 1);
            long mask = masks[row];
            laidRows[depth] = row;
            if ((mask & counted) != 0) {
                layCounted(a, b, c, d, e, f, required, row, depth);
            } else if ((required & ~mask) == 0) {
                found(depth + 1);
            } else {
                search(a, b, c, d, e, f, required & ~mask, mask, depth + 1);
            }
        }
    }

    /** Lays a piece whose kind is counted in the supply, if the supply allows it, and searches on. */
    private void layCounted(long a, long b, long c, long d, long e, long f, long required, int row, int depth) {
        Placement placement = placements[numbers[row]];
        if (!supply.allows(placement)) {
            return;
        }
        supply.take(placement);
        long closing = supply.left(placement.kind) == 0 ? masks[row] : masks[row] & ~counted;
        if ((required & ~closing) == 0) {
            found(depth + 1);
        } else {
            search(a, b, c, d, e, f, required & ~closing, closing, depth + 1);
        }
        supply.giveBack(placement);
    }

    /** Stores one long of untried rows. Returns 0 if it is empty, and otherwise 1. */
    private long keep(int at, long rows) {
        untried[at] = rows;
        return (rows | -rows) >>> Long.SIZE - 1;
    }

    /**
     * Finds the column with the fewest rows, but stops at one that has fewer than two. Returns {@code count <<
     * COLUMN_BITS | column}, or {@code least} if that is smaller. The six longs are laid over each other and counted
     * once. That can count two rows as one, but it never gives 0 for a column that has a row.
     */
    private int tightest(long a, long b, long c, long d, long e, long f, long among, int least) {
        int best = least;
        for (long rest = among; rest != 0; rest &= rest - 1) {
            int i = Long.numberOfTrailingZeros(rest);
            Column column = columns[i];
            int count = Long.bitCount(
                    column.a & a | column.b & b | column.c & c | column.d & d | column.e & e | column.f & f);
            best = Math.min(best, count << COLUMN_BITS | i);
            if (count < 2) {
                break;
            }
        }
        return best;
    }

    private void found(int depth) {
        covers++;
        Predicate<int[]> each = visitor;
        if (each != null) {
            int[] cover = Arrays.copyOf(chosen, firstDepth + depth);
            for (int i = 0; i < depth; i++) {
                cover[firstDepth + i] = numbers[laidRows[i]];
            }
            ended |= !each.test(cover);
        }
    }
}
