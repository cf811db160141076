package dev.bestmove.pieces.cover.bitboard;

import java.util.Arrays;

/**
 * One layer of a breadth-first count: the states of a {@link Bitboard} after the same number of pieces.
 *
 * <p>The states are grouped by <i>shape</i>, which is the bit mask of the filled cells. A state is one long. Its low 16
 * bits are the counters of the pieces used, and the higher bits are the number of ways to reach it. A 0 follows the
 * last state of each shape.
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

    /** Empties the layer, and makes room for {@code maxShapes} shapes. */
    void reset(int maxShapes) {
        shapes = 0;
        if (filled.length < maxShapes) {
            filled = new long[maxShapes];
            alwaysUsed = new int[maxShapes];
            firstState = new int[maxShapes + 1];
        }
    }

    /** Makes room for {@code maxStates} states in total, and returns the array of states. */
    long[] room(int maxStates) {
        if (states.length < maxStates) {
            states = Arrays.copyOf(states, 2 * maxStates);
        }
        return states;
    }

    /** Adds a shape, whose states have already been written up to index {@code end}. */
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
