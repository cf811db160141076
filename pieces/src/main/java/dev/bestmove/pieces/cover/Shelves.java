package dev.bestmove.pieces.cover;

/**
 * Tells which placements of a {@link WordBoard} fit on a cell. Immutable.
 *
 * <p>A shelf is up to 64 placements that start at one cell, so a set of them is a word. For each of five small parts
 * of a state, a table gives the shelf's placements that this part does not rule out.
 *
 * <pre>
 *   | the 7 cells after the shelf's | the next 7 | the next 7 | 6 bits of the counters | the rest of them |
 * </pre>
 */
final class Shelves {
    private static final int CELL_BITS = 7;
    private static final int CELL_TABLE = 1 << CELL_BITS;
    private static final int CELL_PARTS = 3;
    private static final int SEEN_CELLS = CELL_PARTS * CELL_BITS;
    private static final int LOW_BITS = 6;
    private static final int LOW = CELL_PARTS * CELL_TABLE;
    private static final int HIGH = LOW + (1 << LOW_BITS);

    final WordBoard board;

    /** How many shelves each cell has. */
    private final int ranks;

    private final int highBits;
    private final int shelfSize;
    private final long[] tables;

    /** Placements that cut off a dead region by themselves are left out. */
    Shelves(WordBoard board) {
        this.board = board;
        int cells = board.firstAt.length - 1;
        int most = 1;
        for (int cell = 0; cell < cells; cell++) {
            most = Math.max(most, board.firstAt[cell + 1] - board.firstAt[cell]);
        }
        ranks = (most + Long.SIZE - 1) / Long.SIZE;
        highBits = Math.max(0, board.usedBits() - LOW_BITS);
        shelfSize = HIGH + (1 << highBits);
        tables = new long[cells * ranks * shelfSize];
        long[] present = new long[cells * ranks];
        for (int number : board.usable) {
            int cell = Long.numberOfTrailingZeros(board.masks[number]);
            int position = number - board.firstAt[cell];
            if (!board.regions.anyDead(board.outside | board.masks[number])) {
                present[cell * ranks + position / Long.SIZE] |= 1L << position;
            }
        }
        for (int shelf = 0; shelf < present.length; shelf++) {
            if (present[shelf] != 0) {
                fillTables(shelf, present[shelf]);
            }
        }
    }

    private void fillTables(int shelf, long present) {
        int cell = shelf / ranks;
        long[] ruledOutBy = new long[SEEN_CELLS + WordBoard.MAX_USED_BITS];
        for (long rest = present; rest != 0; rest &= rest - 1) {
            int number = board.firstAt[cell] + shelf % ranks * Long.SIZE + Long.numberOfTrailingZeros(rest);
            long seen = board.masks[number] >>> cell >>> 1 & (1L << SEEN_CELLS) - 1;
            for (long bits = seen | 1L << SEEN_CELLS + board.usedUpBits[number]; bits != 0; bits &= bits - 1) {
                ruledOutBy[Long.numberOfTrailingZeros(bits)] |= Long.lowestOneBit(rest);
            }
        }
        for (int part = 0, table = shelf * shelfSize, firstBit = 0; part < CELL_PARTS + 2; part++) {
            int bits = part < CELL_PARTS ? CELL_BITS : part == CELL_PARTS ? LOW_BITS : highBits;
            tables[table] = present;
            for (int entry = 1; entry < 1 << bits; entry++) {
                tables[table + entry] = tables[table + (entry & entry - 1)]
                        & ~ruledOutBy[firstBit + Integer.numberOfTrailingZeros(entry)];
            }
            table += 1 << bits;
            firstBit += bits;
        }
    }

    /** A quick test: 0 if the board is not full and nothing fits on its first empty cell, and otherwise 1. */
    int oneUnlessStuck(long filled, int used) {
        if (filled == -1 || ranks > 1) {
            return 1;
        }
        long fitting = mayFit(Long.numberOfTrailingZeros(~filled), 0, filled, used);
        return (int) ((fitting | -fitting) >>> 63);
    }

    /** The placements of a shelf that fit, unless it is at their far end, which the tables do not see. */
    long mayFit(int cell, int rank, long filled, int used) {
        int shelf = (cell * ranks + rank) * shelfSize;
        int ahead = (int) (filled >>> cell >>> 1);
        return tables[shelf + (ahead & CELL_TABLE - 1)]
                & tables[shelf + CELL_TABLE + (ahead >>> CELL_BITS & CELL_TABLE - 1)]
                & tables[shelf + 2 * CELL_TABLE + (ahead >>> 2 * CELL_BITS & CELL_TABLE - 1)]
                & tables[shelf + LOW + (used & (1 << LOW_BITS) - 1)]
                & tables[shelf + HIGH + (used >>> LOW_BITS)];
    }
}
