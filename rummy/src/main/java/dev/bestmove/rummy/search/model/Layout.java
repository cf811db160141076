package dev.bestmove.rummy.search.model;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import java.util.Arrays;

/**
 * How many places of each kind the melds have in each cell of a {@link CardPool}. Wild cards fill what real ones don't.
 */
public final class Layout {
    private static final int RUNS = 0;
    private static final int SETS = Cell.COUNT;
    private static final int SLOTS = 2 * Cell.COUNT;
    private static final int REALS = 3 * Cell.COUNT;
    private static final int SET_COUNTS = 4 * Cell.COUNT;

    private static final int EXTRA_WILDS = SET_COUNTS + Cell.MAX_COLUMNS;

    /** The discard's cell, if there is one. */
    public int discard = Cell.NONE;
    /** The wild cards laid, spare ones included. */
    public int jokers;
    /** Wild cards that no meld needs, and for which there is known to be room. */
    public int spare;

    private final byte[] counts = new byte[EXTRA_WILDS + Cell.MAX_COLUMNS];

    /** The {@link #runColumns} by suit, and then the {@link #setColumns}. */
    private final int[] columns = new int[Cell.MAX_SUITS + 1];

    public void clear() {
        Arrays.fill(columns, 0);
        Arrays.fill(counts, (byte) 0);
        discard = Cell.NONE;
        jokers = 0;
        spare = 0;
    }

    public void set(Layout other) {
        System.arraycopy(other.counts, 0, counts, 0, counts.length);
        System.arraycopy(other.columns, 0, columns, 0, columns.length);
        discard = other.discard;
        jokers = other.jokers;
        spare = other.spare;
    }

    public void put(int cell, int inRuns, int inSets, int inSlots, int reals) {
        counts[RUNS + cell] = (byte) inRuns;
        counts[SETS + cell] = (byte) inSets;
        counts[SLOTS + cell] = (byte) inSlots;
        counts[REALS + cell] = (byte) reals;
        columns[Cell.suit(cell)] |= Integer.signum(inRuns) << Cell.column(cell);
        columns[Cell.MAX_SUITS] |= Integer.signum(inSets + inSlots) << Cell.column(cell);
    }

    public void addPlaces(int cell, int inRuns, int inSets) {
        put(cell, inRuns(cell) + inRuns, inSets(cell) + inSets, inSlots(cell), reals(cell));
    }

    /** A bit for each column in which a suit may have a place in a run. */
    int runColumns(int suit) {
        return columns[suit];
    }

    /** The same for places in sets, in any suit. */
    int setColumns() {
        return columns[Cell.MAX_SUITS];
    }

    /** Puts in cards that are given as {@link HandBits}. Those that are not in {@code real} are stand-ins. */
    public void putAll(long inRuns, long inSets, long real) {
        assert (inRuns & inSets) == 0 : "a card is in two melds";
        for (long rest = inRuns | inSets; rest != 0; rest &= rest - 1) {
            int bit = Long.numberOfTrailingZeros(rest);
            put(HandBits.cell(bit), (int) (inRuns >>> bit & 1), (int) (inSets >>> bit & 1), 0, (int)
                    (real >>> bit & 1));
        }
        jokers = Long.bitCount((inRuns | inSets) & ~real);
    }

    public void putSets(int column, int sets) {
        counts[SET_COUNTS + column] = (byte) sets;
    }

    public void putExtraWilds(int column, int wilds) {
        counts[EXTRA_WILDS + column] = (byte) wilds;
        columns[Cell.MAX_SUITS] |= Integer.signum(wilds) << column;
    }

    /** The wild cards that a rank's sets hold beyond their places in the cells. */
    int extraWilds(int column) {
        return counts[EXTRA_WILDS + column];
    }

    public int inRuns(int cell) {
        return counts[RUNS + cell];
    }

    public int inSets(int cell) {
        return counts[SETS + cell];
    }

    /** The places in sets that were on the table and stay together. */
    public int inSlots(int cell) {
        return counts[SLOTS + cell];
    }

    public int reals(int cell) {
        return counts[REALS + cell];
    }

    /** The number of new sets of a rank. */
    public int sets(int column) {
        return counts[SET_COUNTS + column];
    }

    /** What the melds are worth, leaving out spare wild cards. */
    public int worth(CardPool pool) {
        int worth = 0;
        for (int cell = 0; cell < Cell.first(pool.rules.columns()); cell++) {
            worth += (inRuns(cell) + inSets(cell)) * pool.worth[Cell.column(cell)];
        }
        return worth;
    }
}
