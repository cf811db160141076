package dev.bestmove.rummy.search.mask;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.search.model.Layout;

/**
 * The choices of the best play that a {@link MaskSweep} has found. They are noted on the way back from it, so that a
 * branch that fails notes nothing. Every tile that is neither left over nor in a set is in a run.
 */
final class MaskPath {
    private final int[] setChoices = new int[TileBits.RANKS];
    /** By column, the tiles that the sets chose from: the suits with one or more, and above them those with two. */
    private final int[] setTiles = new int[TileBits.RANKS];
    /** Each has one bit: where a wild card stands in a run. */
    private final long[] standIns = new long[MaskSweep.MAX_WILDS];

    private int standInCount;
    private int setColumns;
    private long leftOnce;
    private long leftTwice;
    private int spareWilds;
    private boolean laysRun;

    /** Begins at the end of a play. */
    void end(int spareWilds) {
        this.spareWilds = spareWilds;
        standInCount = setColumns = 0;
        leftOnce = leftTwice = 0;
        laysRun = false;
    }

    /** Tiles that are left over, or fill the slots of sets. */
    void leave(long once, long twice) {
        leftOnce |= once;
        leftTwice |= twice;
    }

    void sets(int column, int once, int twice, int choice) {
        setColumns |= 1 << column;
        setTiles[column] = twice << TileBits.SUITS | once;
        setChoices[column] = choice;
    }

    /** A run is begun or carried on, with wild cards in some cells. */
    void run(long wilds) {
        laysRun = true;
        for (long rest = wilds; rest != 0; rest &= rest - 1) {
            standIns[standInCount++] = rest & -rest;
        }
    }

    /**
     * Whether the wild cards that no meld needs surely have room: in the sets, or in a run, which can always grow or
     * split.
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

    /** Writes the play, for a pool with no discard. Its spare wild cards may have no room. */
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
