package dev.bestmove.pieces.cover.bitboard;

import java.util.Arrays;

/**
 * States of a {@link Bitboard} after the same number of pieces, grouped by shape: the cells that are filled. A state
 * is one word, with the number of ways to reach it above the counters of the pieces used. A 0 ends each shape's.
 */
final class FrontierLayer {
    static final int USED = (1 << Bitboard.MAX_USED_BITS) - 1;

    int shapes;
    long[] filled = new long[0];

    /** For each shape, the counter bits that are on in all its states. */
    int[] alwaysUsed = new int[0];

    /** A shape's states start at {@code firstState[shape]}. */
    int[] firstState = new int[1];

    long[] states = new long[0];

    static long state(long ways, int used) {
        return ways << Bitboard.MAX_USED_BITS | used;
    }

    static long ways(long state) {
        return state >>> Bitboard.MAX_USED_BITS;
    }

    /** Empties it, and makes room. */
    void reset(int maxShapes) {
        shapes = 0;
        if (filled.length < maxShapes) {
            filled = new long[maxShapes];
            alwaysUsed = new int[maxShapes];
            firstState = new int[maxShapes + 1];
        }
    }

    /** Makes room for so many states in all, and returns them. */
    long[] room(int maxStates) {
        if (states.length < maxStates) {
            states = Arrays.copyOf(states, 2 * maxStates);
        }
        return states;
    }

    /** Ends a shape, whose states have been written up to {@code end}. */
    void add(long cells, int end, int used) {
        filled[shapes] = cells;
        alwaysUsed[shapes] = used;
        states[end] = 0;
        firstState[++shapes] = end + 1;
    }

    int statesOf(int shape) {
        return firstState[shape + 1] - firstState[shape];
    }
}
