package dev.bestmove.match3.grid;

import java.util.Arrays;

/** The cells of a grid that each {@link Blocker} holds. A board that began with none has no masks for the kinds. */
public final class BlockerLayer {
    private static final long[][] NONE = {};

    /** The cells that any kind holds. */
    public final long[] all;

    /** By number, less one. */
    private long[][] kinds = NONE;

    BlockerLayer(int words) {
        all = new long[words];
    }

    /** Whether the board began with any. */
    public boolean exist() {
        return kinds.length > 0;
    }

    /** The cells of one kind, if any {@link #exist}. The mask is only lent. */
    public long[] of(int number) {
        return kinds[number - 1];
    }

    public int count(int number) {
        return exist() ? BitIndex.count(of(number)) : 0;
    }

    public int count() {
        return BitIndex.count(all);
    }

    /** The number of the blocker on a spot, or 0. */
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

    /** Takes the state of a copy. */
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

    /** Writes its {@link #size} words from an index on. */
    void copyTo(long[] words, int start) {
        for (int i = 0; i < kinds.length; i++) {
            System.arraycopy(kinds[i], 0, words, start + i * all.length, all.length);
        }
    }
}
