package dev.bestmove.rummy.search.mask;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.search.model.PartialMeld;

/**
 * A {@link CardPool} in pairs of {@link TileBits} masks, for a {@link MaskSweep}. Heads, tails and slots are its open
 * ends.
 */
final class MaskPool {
    long once;
    long twice;
    /** The tiles of which one need not be laid, and of which two need not. */
    long spareOnce;

    long spareTwice;
    /** The cell after a run that is laid already. */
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
    /** Those of the wild cards that must be laid. */
    int tableWilds;

    boolean discard;
    /** What the loss is known not to be below, so that a sweep may stop there. */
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

    /** Adds one more of each of some tiles. */
    void add(long tiles) {
        twice |= once & tiles;
        once |= tiles;
    }

    /** Takes out one of each of some tiles: one that had to be laid, if there is one. */
    void take(long tiles) {
        once &= ~tiles | twice;
        twice &= ~tiles;
    }

    /** Takes out a meld that is to stay together. False if its tiles are not all there. */
    boolean keep(PartialMeld keptMeld) {
        long tiles =
                keptMeld.isRun() ? TileBits.run(keptMeld.cell(keptMeld.first()), keptMeld.size()) : TileBits.up(keptMeld.places, keptMeld.line);
        for (int places = keptMeld.wilds; places != 0; places &= places - 1) {
            tiles ^= TileBits.of(keptMeld.cell(Integer.numberOfTrailingZeros(places)));
            wilds--;
        }
        boolean there = (tiles & ~once) == 0 && wilds >= 0;
        take(tiles);
        open(keptMeld);
        return there;
    }

    /** How many of a card there are, which is {@link Cell#JOKER} for the wild ones. */
    int have(int card) {
        return card == Cell.JOKER ? wilds : TileBits.count(once, twice, TileBits.of(card));
    }

    /** Adds the open ends of a meld that stays together. A third at one cell could only take wild cards. */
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
