package dev.bestmove.pieces.apart;

import dev.bestmove.core.internal.SeededRandom;
import java.util.Arrays;

/**
 * The positions that a {@link ShiftSearch} has reached, numbered in the order in which they were added. A position is
 * the shift of each piece against piece 0. Its hash is a weighted sum of the shifts, so that a move changes it by a
 * simple product. Not thread-safe.
 */
final class Positions {
    /** All the positions together may take this many bytes, or an eighth of the heap if that is less. */
    private static final long MAX_BYTES = Math.min(1 << 27, Runtime.getRuntime().maxMemory() / 8);

    private static final int FIRST_CAPACITY = 16;

    private final int pieces;
    private final long[] weights;

    /** For each position, the shift of each piece. Piece 0 has none, so its place holds the hash. */
    private long[] shifts;

    private int[] parents = new int[FIRST_CAPACITY];

    /** A hash table with linear probing. An entry is 1 more than a position's number, or 0 if it is free. */
    private int[] table = new int[2 * FIRST_CAPACITY];

    private int size = 1;
    private boolean full;

    /** Starts with one position. */
    Positions(long[] first) {
        pieces = first.length;
        weights = new long[pieces];
        shifts = new long[FIRST_CAPACITY * pieces];
        for (int piece = 1; piece < pieces; piece++) {
            weights[piece] = SeededRandom.mix(piece) | 1;
            shifts[piece] = first[piece] - first[0];
        }
        table[firstSlot(0)] = 1;
    }

    int size() {
        return size;
    }

    /** Returns whether a position had to be left out for lack of room. */
    boolean isFull() {
        return full;
    }

    long shift(int position, int piece) {
        return piece == 0 ? 0 : shifts[position * pieces + piece];
    }

    /** Returns the position from which this one was first reached. */
    int parent(int position) {
        return parents[position];
    }

    /** Adds the position after some pieces have moved, unless it is known already. Piece 0 is not among them. */
    void add(int parent, long moved, long shift) {
        if (size == parents.length && !grow()) {
            return;
        }
        int from = parent * pieces;
        long hash = shifts[from];
        for (long rest = moved; rest != 0; rest &= rest - 1) {
            hash += weights[Long.numberOfTrailingZeros(rest)] * shift;
        }
        int slot = firstSlot(hash);
        for (; table[slot] != 0; slot = slot + 1 & table.length - 1) {
            int known = (table[slot] - 1) * pieces;
            long differences = shifts[known] ^ hash;
            for (int piece = 1; piece < pieces && differences == 0; piece++) {
                differences = shifts[known + piece] ^ shifts[from + piece] + (shift & -(moved >>> piece & 1));
            }
            if (differences == 0) {
                return;
            }
        }
        shifts[size * pieces] = hash;
        for (int piece = 1; piece < pieces; piece++) {
            shifts[size * pieces + piece] = shifts[from + piece] + (shift & -(moved >>> piece & 1));
        }
        parents[size] = parent;
        table[slot] = ++size;
    }

    private int firstSlot(long hash) {
        return (int) (hash >>> 1 + Integer.numberOfLeadingZeros(table.length) + Integer.SIZE);
    }

    private boolean grow() {
        full = 2L * size * (pieces * Long.BYTES + 3 * Integer.BYTES) > MAX_BYTES;
        if (!full) {
            shifts = Arrays.copyOf(shifts, 2 * shifts.length);
            parents = Arrays.copyOf(parents, 2 * size);
            table = new int[4 * size];
            for (int position = 0; position < size; position++) {
                int slot = firstSlot(shifts[position * pieces]);
                while (table[slot] != 0) {
                    slot = slot + 1 & table.length - 1;
                }
                table[slot] = position + 1;
            }
        }
        return !full;
    }
}
