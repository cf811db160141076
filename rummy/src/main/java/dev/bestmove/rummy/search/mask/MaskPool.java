package dev.bestmove.rummy.search.mask;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.search.model.PartialMeld;

/**
 * The input of a {@link MaskSweep}: the bit-mask version of a {@code CardPool}. Mutable.
 *
 * <p>Each count from 0 to 2 is a pair of {@link TileBits} masks. The "once" mask has the cells with a count of at least
 * one, and the "twice" mask has the cells with a count of two. {@link #once} and {@link #twice} count the tiles. The
 * heads, tails and slots count the open ends of kept melds.
 */
final class MaskPool {
    long once;
    long twice;
    /** With {@link #spareTwice}, counts the copies of each tile that may be left in the hand. */
    long spareOnce;

    long spareTwice;
    /** With {@link #tailTwice}, counts the runs already laid that end just before each cell. */
    long tailOnce;

    long tailTwice;
    long headOnce;
    long headTwice;
    long slotOnce;
    long slotTwice;
    /** The faces of the wild cards, which may play as themselves in a pure run. */
    long facesOnce;

    long facesTwice;
    int wilds;
    /** How many of the wild cards must be laid. */
    int tableWilds;

    boolean discard;
    /** A known lower bound on the loss. A sweep may stop when it reaches this. */
    int floor;

    void clear() {
        once = twice = spareOnce = spareTwice = tailOnce = tailTwice = headOnce = headTwice = slotOnce = slotTwice = 0;
        facesOnce = facesTwice = 0;
        wilds = tableWilds = floor = 0;
        discard = false;
    }

    void set(MaskPool other) {
        once = other.once;
        twice = other.twice;
        spareOnce = other.spareOnce;
        spareTwice = other.spareTwice;
        tailOnce = other.tailOnce;
        tailTwice = other.tailTwice;
        headOnce = other.headOnce;
        headTwice = other.headTwice;
        slotOnce = other.slotOnce;
        slotTwice = other.slotTwice;
        facesOnce = other.facesOnce;
        facesTwice = other.facesTwice;
        wilds = other.wilds;
        tableWilds = other.tableWilds;
        discard = other.discard;
        floor = other.floor;
    }

    /** Adds one copy of each tile in the mask. */
    void add(long tiles) {
        twice |= once & tiles;
        once |= tiles;
    }

    /** Removes one copy of each tile in the mask, preferring a copy that must be laid. */
    void take(long tiles) {
        once &= ~tiles | twice;
        twice &= ~tiles;
    }

    /** Removes the tiles of a kept meld, and adds its open ends. Returns false if the pool lacks any of the tiles. */
    boolean keep(PartialMeld keptMeld) {
        long tiles = keptMeld.isRun()
                ? TileBits.run(keptMeld.cell(keptMeld.first()), keptMeld.size())
                : TileBits.up(keptMeld.places, keptMeld.line);
        for (int places = keptMeld.wilds; places != 0; places &= places - 1) {
            tiles ^= TileBits.of(keptMeld.cell(Integer.numberOfTrailingZeros(places)));
            wilds--;
        }
        boolean there = (tiles & ~once) == 0 && wilds >= 0;
        take(tiles);
        open(keptMeld);
        return there;
    }

    /** Returns the number of copies of a card. Pass {@link Cell#JOKER} to count the wild cards. */
    int have(int card) {
        return card == Cell.JOKER ? wilds : TileBits.count(once, twice, TileBits.of(card));
    }

    /**
     * Adds the open ends of a kept meld. Two ends at one cell are enough, because a third could take only wild cards.
     */
    private void open(PartialMeld keptMeld) {
        if (keptMeld.isRun()) {
            long head = TileBits.of(keptMeld.cell(keptMeld.first()));
            headTwice |= headOnce & head;
            headOnce |= head;
            long tail = TileBits.up(TileBits.of(keptMeld.cell(keptMeld.last())), 1);
            tailTwice |= tailOnce & tail;
            tailOnce |= tail;
        } else {
            long lacking = TileBits.up(~keptMeld.places & TileBits.COLUMN, keptMeld.line);
            slotTwice |= slotOnce & lacking;
            slotOnce |= lacking;
        }
    }
}
