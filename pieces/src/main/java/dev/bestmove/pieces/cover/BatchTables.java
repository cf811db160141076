package dev.bestmove.pieces.cover;

import java.util.Arrays;
import java.util.BitSet;

/**
 * What the threads of a {@link BatchCounter} share. The board fits in a word, and the pieces used in 16 bits.
 *
 * <p>A shelf holds up to 64 placements that start at one cell, so a set of them is a word. For each shelf and each
 * small part of a state, a table gives the placements that this part does not rule out. The parts are the 21 cells that
 * follow the shelf's, and the pieces used. Each kind has a counter there, whose top bit comes on when it is used up.
 */
final class BatchTables {
    static final int CELL_BITS = 7;
    static final int CELL_PARTS = 3;
    static final int USED_BITS = 16;

    /** The cells of the board. */
    final long board;

    /** The most shelves that a cell needs. Shelf {@code rank * 64 + cell} is the cell's shelf of that rank. */
    final int ranks;

    /** How many of the bits for the pieces used make one part; there are two. */
    final int usedPartBits;

    /** The entries of one shelf's tables, and where each shelf's start in {@link #fits}. */
    final int[] tablesAt;

    final long[] fits;

    /** By shelf * 64 + position: a placement's cells, and what it adds to the pieces used. */
    final long[] masks;

    final char[] steps;

    /** The pieces used at the start. */
    final int noneUsed;

    private final CoverProblem problem;
    private final long[] present;
    private final long[] neighbours;
    private final BitSet fillable;
    private final int[] counterAt;

    BatchTables(CoverProblem problem) {
        this.problem = problem;
        board = -1L >>> Long.SIZE - problem.cellCount;
        counterAt = counters(problem);
        usedPartBits = (counterAt[problem.kinds.size()] + 1) / 2;
        int used = 0;
        for (int kind = 0; kind < problem.kinds.size(); kind++) {
            used += topBit(kind) - (problem.kinds.get(kind).most() << counterAt[kind]);
        }
        noneUsed = used;
        int most = 1;
        for (int cell = 0; cell < problem.cellCount; cell++) {
            most = Math.max(most, problem.firstAt[cell + 1] - problem.firstAt[cell]);
        }
        ranks = (most + 63) / 64;
        masks = new long[ranks << 12];
        steps = new char[masks.length];
        present = new long[ranks << 6];
        for (int number = 0; number < problem.all.length; number++) {
            int slot = slot(number);
            present[slot >> 6] |= 1L << slot;
            masks[slot] = mask(problem.all[number].cells);
            steps[slot] = (char) (1 << counterAt[problem.all[number].kind]);
        }
        // The empty shelves share the first tables, which are all zero.
        tablesAt = new int[present.length];
        int size = (CELL_PARTS << CELL_BITS) + (2 << usedPartBits);
        int end = size;
        for (int shelf = 0; shelf < present.length; shelf++) {
            tablesAt[shelf] = present[shelf] == 0 ? 0 : end;
            end += present[shelf] == 0 ? 0 : size;
        }
        fits = new long[end];
        for (int shelf = 0; shelf < present.length; shelf++) {
            if (present[shelf] != 0) {
                fillTables(shelf);
            }
        }
        neighbours = new long[problem.cellCount];
        Arrays.setAll(neighbours, cell -> mask(problem.neighbours[cell]));
        fillable = Regions.fillable(problem);
    }

    /** Whether it fits the tables, and a full board is all that a cover needs. */
    static boolean supports(CoverProblem problem) {
        return problem.cellCount > 0
                && problem.cellCount <= Long.SIZE
                && counters(problem)[problem.kinds.size()] <= USED_BITS
                && (problem.isExact() || problem.kinds.stream().allMatch(kind -> kind.least() == 0));
    }

    /** The bit at which each kind's counter starts, and last the number of bits. */
    private static int[] counters(CoverProblem problem) {
        int[] at = new int[problem.kinds.size() + 1];
        for (int kind = 0; kind < problem.kinds.size(); kind++) {
            int most = problem.kinds.get(kind).most();
            at[kind + 1] = at[kind] + (most == 0 ? 0 : 1 + Integer.SIZE - Integer.numberOfLeadingZeros(most - 1));
        }
        return at;
    }

    private int topBit(int kind) {
        return counterAt[kind + 1] == counterAt[kind] ? 0 : 1 << counterAt[kind + 1] - 1;
    }

    private static long mask(int[] cells) {
        long mask = 0;
        for (int cell : cells) {
            mask |= 1L << cell;
        }
        return mask;
    }

    /** Where a placement is in {@link #masks} and {@link #steps}. */
    int slot(int number) {
        int cell = problem.all[number].cells[0];
        int position = number - problem.firstAt[cell];
        return (position >> 6) << 12 | cell << 6 | position & 63;
    }

    private void fillTables(int shelf) {
        int cell = shelf & 63;
        int cellBits = CELL_PARTS * CELL_BITS;
        long[] ruledOutBy = new long[cellBits + USED_BITS];
        for (long rest = present[shelf]; rest != 0; rest &= rest - 1) {
            int position = Long.numberOfTrailingZeros(rest);
            int kind = problem.all[problem.firstAt[cell] + (shelf >> 6 << 6) + position].kind;
            long bits = masks[shelf << 6 | position] >>> cell >>> 1 & (1L << cellBits) - 1;
            for (bits |= (long) topBit(kind) << cellBits; bits != 0; bits &= bits - 1) {
                ruledOutBy[Long.numberOfTrailingZeros(bits)] |= 1L << position;
            }
        }
        for (int part = 0, table = tablesAt[shelf], first = 0; part < CELL_PARTS + 2; part++) {
            int bits = part < CELL_PARTS ? CELL_BITS : usedPartBits;
            fits[table] = present[shelf];
            for (int bit = 0; bit < bits; bit++) {
                long kept = ~ruledOutBy[first + bit];
                for (int entry = table, half = 1 << bit; entry < table + half; entry++) {
                    fits[entry + half] = fits[entry] & kept;
                }
            }
            table += 1 << bits;
            first += bits;
        }
    }

    /** For each shelf, the placements that neither overlap these cells nor cut off a dead region together with them. */
    long[] harmless(long filled) {
        long[] harmless = new long[present.length];
        if (hasDeadRegion(board & ~filled)) {
            return harmless;
        }
        for (int shelf = 0; shelf < present.length; shelf++) {
            for (long rest = present[shelf]; rest != 0; rest &= rest - 1) {
                long mask = masks[shelf << 6 | Long.numberOfTrailingZeros(rest)];
                if ((mask & filled) == 0 && !hasDeadRegion(board & ~filled & ~mask)) {
                    harmless[shelf] |= Long.lowestOneBit(rest);
                }
            }
        }
        return harmless;
    }

    private boolean hasDeadRegion(long empty) {
        for (long rest = empty; rest != 0; ) {
            long region = Long.lowestOneBit(rest);
            for (long edge = region; edge != 0; ) {
                long reached = 0;
                for (; edge != 0; edge &= edge - 1) {
                    reached |= neighbours[Long.numberOfTrailingZeros(edge)];
                }
                edge = reached & rest & ~region;
                region |= edge;
            }
            if (!fillable.get(Long.bitCount(region))) {
                return true;
            }
            rest &= ~region;
        }
        return false;
    }
}
