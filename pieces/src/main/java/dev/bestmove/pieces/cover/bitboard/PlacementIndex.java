package dev.bestmove.pieces.cover.bitboard;

/**
 * Lookup tables that tell which placements of a {@link Bitboard} fit on the first empty cell. Immutable.
 *
 * <p>The placements that start at a cell are split into buckets of up to 64, so that a set of them is one long. A
 * search state is split into the five parts below. For each bucket and each part, a table gives the placements that the
 * part does not rule out.
 *
 * <pre>
 *   | the 7 cells after the first empty one | the next 7 | the next 7 | 6 bits of the counters | the rest of them |
 * </pre>
 */
public final class PlacementIndex {
    private static final int CELL_BITS = 7;
    private static final int CELL_TABLE = 1 << CELL_BITS;
    private static final int CELL_PARTS = 3;
    private static final int SEEN_CELLS = CELL_PARTS * CELL_BITS;
    private static final int LOW_BITS = 6;
    private static final int LOW = CELL_PARTS * CELL_TABLE;
    private static final int HIGH = LOW + (1 << LOW_BITS);

    final Bitboard board;

    private final int bucketsPerCell;

    private final int highBits;
    private final int bucketSize;
    private final long[] tables;

    /** Builds the tables. It leaves out each placement that makes a dead region when laid alone. */
    public PlacementIndex(Bitboard board) {
        this.board = board;
        int cells = board.firstAt.length - 1;
        int most = 1;
        for (int cell = 0; cell < cells; cell++) {
            most = Math.max(most, board.firstAt[cell + 1] - board.firstAt[cell]);
        }
        bucketsPerCell = (most + Long.SIZE - 1) / Long.SIZE;
        highBits = Math.max(0, board.usedBits() - LOW_BITS);
        bucketSize = HIGH + (1 << highBits);
        tables = new long[cells * bucketsPerCell * bucketSize];
        long[] present = new long[cells * bucketsPerCell];
        for (int number : board.usable) {
            int cell = Long.numberOfTrailingZeros(board.masks[number]);
            int position = number - board.firstAt[cell];
            if (!board.regions.anyDead(board.outside | board.masks[number])) {
                present[cell * bucketsPerCell + position / Long.SIZE] |= 1L << position;
            }
        }
        for (int bucket = 0; bucket < present.length; bucket++) {
            if (present[bucket] != 0) {
                fillTables(bucket, present[bucket]);
            }
        }
    }

    private void fillTables(int bucket, long present) {
        int cell = bucket / bucketsPerCell;
        long[] ruledOutBy = new long[SEEN_CELLS + Bitboard.MAX_USED_BITS];
        for (long rest = present; rest != 0; rest &= rest - 1) {
            int number = board.firstAt[cell] + bucket % bucketsPerCell * Long.SIZE + Long.numberOfTrailingZeros(rest);
            long seen = board.masks[number] >>> cell >>> 1 & (1L << SEEN_CELLS) - 1;
            for (long bits = seen | 1L << SEEN_CELLS + board.usedUpBits[number]; bits != 0; bits &= bits - 1) {
                ruledOutBy[Long.numberOfTrailingZeros(bits)] |= Long.lowestOneBit(rest);
            }
        }
        for (int part = 0, table = bucket * bucketSize, firstBit = 0; part < CELL_PARTS + 2; part++) {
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

    /** A quick test. Returns 0 if it finds that nothing fits on the first empty cell, and otherwise 1. */
    int oneUnlessStuck(long filled, int used) {
        if (filled == -1 || bucketsPerCell > 1) {
            return 1;
        }
        long fitting = mayFit(Long.numberOfTrailingZeros(~filled), 0, filled, used);
        return (int) ((fitting | -fitting) >>> 63);
    }

    /**
     * Returns the placements of a bucket that may fit. The tables see only the next 21 cells, so the caller must still
     * check for a collision further on.
     */
    long mayFit(int cell, int bucketOfCell, long filled, int used) {
        int bucket = (cell * bucketsPerCell + bucketOfCell) * bucketSize;
        int ahead = (int) (filled >>> cell >>> 1);
        return tables[bucket + (ahead & CELL_TABLE - 1)]
                & tables[bucket + CELL_TABLE + (ahead >>> CELL_BITS & CELL_TABLE - 1)]
                & tables[bucket + 2 * CELL_TABLE + (ahead >>> 2 * CELL_BITS & CELL_TABLE - 1)]
                & tables[bucket + LOW + (used & (1 << LOW_BITS) - 1)]
                & tables[bucket + HIGH + (used >>> LOW_BITS)];
    }
}
