package dev.bestmove.match3.grid;

import java.util.Arrays;

/**
 * Stores which cells of a grid have which {@link Blocker}, as one mask for each kind. A board that starts with no
 * blockers does not allocate those masks.
 */
public final class BlockerLayer {
    private static final long[][] NONE = {};

    /** The cells that have a blocker of any kind. */
    public final long[] all;

    /** The mask of each kind, indexed by its number minus one. */
    private long[][] kinds = NONE;

    BlockerLayer(int words) {
        all = new long[words];
    }

    /** Whether the board started with any blockers. */
    public boolean exist() {
        return kinds.length > 0;
    }

    /** The cells with one kind of blocker. Call this only if blockers {@link #exist}, and do not change the array. */
    public long[] of(int number) {
        return kinds[number - 1];
    }

    public int count(int number) {
        return exist() ? BitIndex.count(of(number)) : 0;
    }

    public int count() {
        return BitIndex.count(all);
    }

    /** The number of the blocker on a cell, or 0 if there is none. */
    public int at(int bitIndex) {
        int number = BitIndex.isIn(all, bitIndex) ? Blockers.KINDS : 0;
        while (number > 0 && !BitIndex.isIn(of(number), bitIndex)) {
            number--;
        }
        return number;
    }

    void add(int number, int bitIndex) {
        makeRoom();
        BitIndex.add(all, bitIndex);
        BitIndex.add(of(number), bitIndex);
    }

    private void makeRoom() {
        if (!exist()) {
            kinds = new long[Blockers.KINDS][all.length];
        }
    }

    public void remove(int number, int word, long cells) {
        all[word] &= ~cells;
        of(number)[word] &= ~cells;
    }

    void clear() {
        Arrays.fill(all, 0);
        for (long[] mask : kinds) {
            Arrays.fill(mask, 0);
        }
    }

    /** Copies the blockers from another grid of the same game. */
    void set(BlockerLayer other) {
        if (other.exist()) {
            makeRoom();
            System.arraycopy(other.all, 0, all, 0, all.length);
            for (int i = 0; i < kinds.length; i++) {
                System.arraycopy(other.kinds[i], 0, kinds[i], 0, all.length);
            }
        }
    }

    int size() {
        return kinds.length * all.length;
    }

    /** Writes all the masks, {@link #size} words in total, into an array from index {@code start}. */
    void copyTo(long[] words, int start) {
        for (int i = 0; i < kinds.length; i++) {
            System.arraycopy(kinds[i], 0, words, start + i * all.length, all.length);
        }
    }
}
