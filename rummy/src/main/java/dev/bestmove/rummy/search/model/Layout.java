package dev.bestmove.rummy.search.model;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import java.util.Arrays;

/**
 * The output of a sweep: for each cell, how many times it appears in runs, in new sets and in kept sets. Each
 * appearance is called a <i>place</i>. Real cards fill {@link #reals} of a cell's places, and wild cards fill the rest.
 * {@link MeldBuilder} turns these counts into melds.
 */
public final class Layout {
    private static final int RUNS = 0;
    private static final int SETS = Cell.COUNT;
    private static final int SLOTS = 2 * Cell.COUNT;
    private static final int REALS = 3 * Cell.COUNT;
    private static final int SET_COUNTS = 4 * Cell.COUNT;

    private static final int EXTRA_WILDS = SET_COUNTS + Cell.MAX_COLUMNS;

    /** The cell of the discard, or {@link Cell#NONE}. */
    public int discard = Cell.NONE;
    /** The number of wild cards laid, including spare ones. */
    public int jokers;
    /** The number of wild cards that no meld needs, but that count as laid. They have no place yet. */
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

    /** Returns a bit mask that includes every column in which this suit has a place in a run. */
    int runColumns(int suit) {
        return columns[suit];
    }

    /** Returns a bit mask that includes every column with a place in a set. */
    int setColumns() {
        return columns[Cell.MAX_SUITS];
    }

    /** Adds cards given as {@link HandBits}. Wild cards fill the places that are not in {@code real}. */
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

    /** Returns how many wild cards a rank's sets hold beyond one card of each suit. */
    int extraWilds(int column) {
        return counts[EXTRA_WILDS + column];
    }

    public int inRuns(int cell) {
        return counts[RUNS + cell];
    }

    public int inSets(int cell) {
        return counts[SETS + cell];
    }

    /** Returns the number of places that a cell has in kept sets. */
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

    /** Returns the points that the melds count towards an opening, ignoring spare wild cards. */
    public int worth(CardPool pool) {
        int worth = 0;
        for (int cell = 0; cell < Cell.first(pool.rules.columns()); cell++) {
            worth += (inRuns(cell) + inSets(cell)) * pool.worth[Cell.column(cell)];
        }
        return worth;
    }
}
