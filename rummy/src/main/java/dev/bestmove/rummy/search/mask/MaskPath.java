package dev.bestmove.rummy.search.mask;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.search.model.Layout;

/**
 * Records the choices of the best play that a {@link MaskSweep} has found. The sweep records them as its recursion
 * unwinds, so a branch that fails records nothing. Runs are implicit: every tile that is neither left over nor in a set
 * is in a run.
 */
final class MaskPath {
    private final int[] setChoices = new int[TileBits.RANKS];
    /**
     * For each column, the tiles available to the sets: four bits for the suits with a tile, and above them four for
     * the suits with two.
     */
    private final int[] setTiles = new int[TileBits.RANKS];
    /** One single-bit mask for each wild card in a run, marking its cell. */
    private final long[] standIns = new long[MaskSweep.MAX_WILDS];

    private int standInCount;
    private int setColumns;
    private long leftOnce;
    private long leftTwice;
    private int spareWilds;
    private boolean laysRun;

    /** Starts a new record. The sweep calls this when it has placed the last tile of a play. */
    void end(int spareWilds) {
        this.spareWilds = spareWilds;
        standInCount = setColumns = 0;
        leftOnce = leftTwice = 0;
        laysRun = false;
    }

    /** Records tiles that are left over, or that fill the slots of kept sets. */
    void leave(long once, long twice) {
        leftOnce |= once;
        leftTwice |= twice;
    }

    void sets(int column, int once, int twice, int choice) {
        setColumns |= 1 << column;
        setTiles[column] = twice << TileBits.SUITS | once;
        setChoices[column] = choice;
    }

    /** Records that a run is started or extended, with wild cards in the cells of {@code wilds}. */
    void run(long wilds) {
        laysRun = true;
        for (long rest = wilds; rest != 0; rest &= rest - 1) {
            standIns[standInCount++] = rest & -rest;
        }
    }

    /**
     * Whether the spare wild cards are certain to fit. They fit if the sets have room, or if there is any run, because
     * a run can always grow or split.
     */
    boolean hasRoom(int suits) {
        int room = 0;
        for (int columns = laysRun ? 0 : setColumns; columns != 0 && room < spareWilds; columns &= columns - 1) {
            int column = Integer.numberOfTrailingZeros(columns);
            int choice = setChoices[column];
            int out = Long.bitCount(SetChoices.outOnce(choice)) + Long.bitCount(SetChoices.outTwice(choice));
            room += SetChoices.sets(choice) * suits
                    - (Integer.bitCount(setTiles[column]) - out + SetChoices.wilds(choice));
        }
        return laysRun || room >= spareWilds;
    }

    boolean leavesTile() {
        return leftOnce != 0;
    }

    /**
     * Writes the play as a layout. The pool must have no discard. The caller must check that the spare wild cards fit.
     */
    void write(MaskPool tiles, int suits, Layout layout) {
        layout.clear();
        layout.jokers = tiles.wilds;
        long laid = tiles.once & ~leftOnce | tiles.twice & ~leftTwice | tiles.slotOnce & leftOnce;
        for (long rest = laid; rest != 0; rest &= rest - 1) {
            long bit = rest & -rest;
            int left = TileBits.count(leftOnce, leftTwice, bit);
            int inSlots = Math.min(left, TileBits.count(tiles.slotOnce, tiles.slotTwice, bit));
            int melded = TileBits.count(tiles.once, tiles.twice, bit) - left;
            layout.put(TileBits.cell(bit), melded, 0, inSlots, melded + inSlots);
        }
        for (int columns = setColumns; columns != 0; columns &= columns - 1) {
            writeSets(Integer.numberOfTrailingZeros(columns), suits, layout);
        }
        for (int i = 0; i < standInCount; i++) {
            layout.addPlaces(TileBits.cell(standIns[i]), 1, 0);
        }
        layout.spare = spareWilds;
    }

    private void writeSets(int column, int suits, Layout layout) {
        int choice = setChoices[column];
        int sets = SetChoices.sets(choice);
        int fillers = SetChoices.wilds(choice);
        layout.putSets(column, sets);
        for (int suit = 0; suit < suits; suit++) {
            int reals = TileBits.count(setTiles[column], setTiles[column] >> TileBits.SUITS, 1 << suit)
                    - TileBits.count(SetChoices.outOnce(choice), SetChoices.outTwice(choice), 1 << suit);
            int filled = Math.min(fillers, sets - reals);
            fillers -= filled;
            layout.addPlaces(Cell.of(column, suit), -reals, reals + filled);
        }
    }
}
