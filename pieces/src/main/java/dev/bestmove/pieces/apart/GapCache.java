package dev.bestmove.pieces.apart;

import java.util.List;

/**
 * Remembers how far two pieces can slide against each other, for each shift between them. A search meets the same few
 * shifts of a pair again and again. Each entry has one slot, and replaces what was there. Not thread-safe.
 */
final class GapCache {
    private static final int FIRST_BITS = 6;
    private static final int MAX_BITS = 16;

    private final List<Body> bodies;

    /** The numbers in an entry: for each axis, the gap forwards and the gap backwards. */
    private final int width;

    private int bits;
    private long[] keys = {};
    private int misses;

    /** The entries. A call of {@link #find} may replace the array. */
    int[] gaps = {};

    GapCache(List<Body> bodies) {
        this.bodies = bodies;
        width = 2 * bodies.get(0).lanes.length;
        resize(FIRST_BITS);
    }

    private void resize(int newBits) {
        bits = newBits;
        keys = new long[1 << bits];
        gaps = new int[width << bits];
        misses = 0;
    }

    /** Returns where {@link #gaps} holds how far a piece can slide against a later one, which is shifted against it. */
    int find(int piece, int later, long shift) {
        // The key is never 0, because the later piece is never piece 0.
        long key = (shift * Long.SIZE + piece) * Long.SIZE + later;
        int slot = (int) (key * 0x9E3779B97F4A7C15L >>> Long.SIZE - bits);
        if (keys[slot] != key) {
            if (++misses > keys.length / 4 && bits < MAX_BITS) {
                resize(bits + 2);
                return find(piece, later, shift);
            }
            keys[slot] = key;
            Lanes[] own = bodies.get(piece).lanes;
            for (int axis = 0; axis < own.length; axis++) {
                own[axis].measureGaps(bodies.get(later).lanes[axis], shift, gaps, slot * width + 2 * axis);
            }
        }
        return slot * width;
    }
}
