package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.Cell;

/** A {@link CardPool} in pairs of {@link TileBits} masks, for a {@link MaskSweep}. The fields mean the same. */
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
    int wilds;
    boolean discard;

    void clear() {
        once = twice = spareOnce = spareTwice = tailOnce = tailTwice = headOnce = headTwice = slotOnce = slotTwice = 0;
        wilds = 0;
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
        wilds = other.wilds;
        discard = other.discard;
    }

    /** Takes the counts of a pool. False if it has three of a tile. */
    boolean read(CardPool pool) {
        clear();
        wilds = pool.jokers();
        discard = pool.discard;
        int all = 0;
        for (int column = pool.rules.columns() - 1; column >= 0; column--) {
            for (int cell = Cell.of(column, TileBits.SUITS - 1); cell >= Cell.first(column); cell--) {
                int have = pool.have[cell];
                int spare = have - pool.must[cell];
                all |= have + 1;
                once = once << 1 | have + 1 >> 1;
                twice = twice << 1 | have >> 1;
                spareOnce = spareOnce << 1 | spare + 1 >> 1;
                spareTwice = spareTwice << 1 | spare >> 1;
            }
        }
        for (int i = 0; i < pool.openMelds(); i++) {
            open(pool.openMeld(i));
        }
        return all < 4;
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

    /** Adds the open ends of a meld that stays together. A third at one cell could only take wild cards. */
    void open(Draft core) {
        if (core.isRun()) {
            long head = TileBits.of(core.cell(core.first()));
            headTwice |= headOnce & head;
            headOnce |= head;
            long tail = TileBits.up(TileBits.of(core.cell(core.last())), 1);
            tailTwice |= tailOnce & tail;
            tailOnce |= tail;
        } else {
            long lacking = TileBits.up(~core.places & TileBits.COLUMN, core.line);
            slotTwice |= slotOnce & lacking;
            slotOnce |= lacking;
        }
    }
}
