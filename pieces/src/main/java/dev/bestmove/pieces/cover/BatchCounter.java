package dev.bestmove.pieces.cover;

import static dev.bestmove.pieces.cover.BatchTables.CELL_BITS;
import static dev.bestmove.pieces.cover.BatchTables.USED_BITS;

import dev.bestmove.core.internal.StopCheck;
import java.util.Arrays;

/**
 * Counts the covers of a small board by filling its first empty cell, for a batch of states at a time. For one thread.
 *
 * <p>A plain depth-first search spends most of its time on branches that the processor guesses wrong. Here each step
 * is a loop with none: every result is written, and the place to write moves on only if the result is of use.
 *
 * <p>The stack holds tasks: the filled cells, the pieces used, a shelf of {@link BatchTables}, and its placements that
 * are still to be tried, of which there is at least one. Every cover must put some piece's first cell on the first
 * empty cell, and the tables leave out only placements that do not fit, so nothing is lost.
 */
final class BatchCounter {
    private static final int BATCH = 256;
    private static final int CELL_PART = (1 << CELL_BITS) - 1;
    private static final int USED = (1 << USED_BITS) - 1;

    private final BatchTables tables;
    private final StopCheck stop;

    private long[] taskFilled = new long[0];
    private long[] taskUntried = new long[0];
    /** The shelf, above the pieces used. */
    private int[] taskShelfAndUsed = new int[0];

    private int tasks;

    /** The states that the last step made. */
    private final long[] newFilled = new long[BATCH];

    private final int[] newUsed = new int[BATCH];
    private long covers;

    BatchCounter(BatchTables tables, StopCheck stop) {
        this.tables = tables;
        this.stop = stop;
    }

    /** The covers from a state, by the placements allowed on each shelf. A lower bound if the check has stopped. */
    long count(long filled, int used, long[] allowed) {
        covers = 0;
        tasks = 0;
        newFilled[0] = filled | ~tables.board;
        newUsed[0] = used;
        for (int states = 1; !stop.spend(states + 1); states = layOneEach()) {
            makeRoom(states * tables.ranks);
            for (int rank = 0; rank < tables.ranks; rank++) {
                addTasks(states, rank, allowed);
            }
            if (tasks == 0) {
                break;
            }
        }
        return covers;
    }

    private void makeRoom(int more) {
        if (tasks + more > taskFilled.length) {
            int size = 2 * (tasks + more);
            taskFilled = Arrays.copyOf(taskFilled, size);
            taskUntried = Arrays.copyOf(taskUntried, size);
            taskShelfAndUsed = Arrays.copyOf(taskShelfAndUsed, size);
        }
    }

    /** Lays one placement for each of the top tasks, and drops those that have no more. Returns the states made. */
    private int layOneEach() {
        long[] masks = tables.masks;
        char[] steps = tables.steps;
        int end = tasks;
        int kept = Math.max(0, end - BATCH);
        int states = 0;
        for (int task = kept; task < end; task++) {
            long filled = taskFilled[task];
            long untried = taskUntried[task];
            int shelfAndUsed = taskShelfAndUsed[task];
            int slot = shelfAndUsed >>> USED_BITS << 6 | Long.numberOfTrailingZeros(untried);
            long mask = masks[slot];
            newFilled[states] = filled | mask;
            newUsed[states] = shelfAndUsed + steps[slot] & USED;
            // The tables do not see the far end of a long piece.
            states += 1 - oneUnlessZero(filled & mask);
            untried &= untried - 1;
            taskFilled[kept] = filled;
            taskUntried[kept] = untried;
            taskShelfAndUsed[kept] = shelfAndUsed;
            kept += oneUnlessZero(untried);
        }
        tasks = kept;
        return states;
    }

    /** Makes a task of each new state for which a shelf of this rank has a placement, and counts the full boards. */
    private void addTasks(int states, int rank, long[] allowed) {
        long[] fits = tables.fits;
        int[] tablesAt = tables.tablesAt;
        int usedPartBits = tables.usedPartBits;
        int usedPart = (1 << usedPartBits) - 1;
        int top = tasks;
        for (int state = 0; state < states; state++) {
            long filled = newFilled[state];
            if (filled == -1) {
                covers += rank == 0 ? 1 : 0;
                continue;
            }
            int used = newUsed[state];
            int cell = Long.numberOfTrailingZeros(~filled);
            int shelf = rank << 6 | cell;
            int table = tablesAt[shelf];
            int ahead = (int) (filled >>> cell >>> 1);
            long untried = allowed[shelf]
                    & fits[table + (ahead & CELL_PART)]
                    & fits[table + (1 << CELL_BITS) + (ahead >>> CELL_BITS & CELL_PART)]
                    & fits[table + (2 << CELL_BITS) + (ahead >>> 2 * CELL_BITS & CELL_PART)]
                    & fits[table + (3 << CELL_BITS) + (used & usedPart)]
                    & fits[table + (3 << CELL_BITS) + usedPart + 1 + (used >>> usedPartBits)];
            taskFilled[top] = filled;
            taskUntried[top] = untried;
            taskShelfAndUsed[top] = shelf << USED_BITS | used;
            top += oneUnlessZero(untried);
        }
        tasks = top;
    }

    private static int oneUnlessZero(long bits) {
        return (int) ((bits | -bits) >>> 63);
    }
}
