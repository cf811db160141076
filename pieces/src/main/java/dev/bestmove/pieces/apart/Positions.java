package dev.bestmove.pieces.apart;

import java.util.Arrays;

/**
 * The positions that a {@link ShiftSearch} has reached, numbered in the order in which they were added. A position is
 * the shift of each piece. Not thread-safe.
 */
final class Positions {
    /** All the positions together may have this many shifts, which take 64 MiB, or less if the heap is small. */
    private static final long MAX_SHIFTS = Math.min(1 << 23, Runtime.getRuntime().maxMemory() / 128);

    private static final int FIRST_CAPACITY = 16;

    private final int pieces;
    private long[] shifts;
    private int[] parents = new int[FIRST_CAPACITY];

    /** A hash table with linear probing. An entry is 1 more than a position's number, or 0 if it is free. */
    private int[] table = new int[2 * FIRST_CAPACITY];

    private int size;
    private boolean full;

    Positions(int pieces) {
        this.pieces = pieces;
        shifts = new long[FIRST_CAPACITY * pieces];
    }

    int size() {
        return size;
    }

    /** Returns whether a position had to be left out for lack of room. */
    boolean isFull() {
        return full;
    }

    long shift(int position, int piece) {
        return shifts[position * pieces + piece];
    }

    /** Returns the position from which this one was first reached. */
    int parent(int position) {
        return parents[position];
    }

    /** Adds a copy of a position, unless it is known already. */
    void add(long[] position, int parent) {
        int slot = slot(position, 0);
        if (table[slot] != 0) {
            return;
        }
        if (size == parents.length) {
            full = 2L * shifts.length > MAX_SHIFTS;
            if (full) {
                return;
            }
            grow();
            slot = slot(position, 0);
        }
        System.arraycopy(position, 0, shifts, size * pieces, pieces);
        parents[size] = parent;
        table[slot] = ++size;
    }

    /** Returns the slot that holds the position at {@code from} in an array, or else the free slot where it belongs. */
    private int slot(long[] array, int from) {
        long hash = 0;
        for (int i = 0; i < pieces; i++) {
            hash = (Long.rotateLeft(hash, 23) + array[from + i]) * 0x9E3779B97F4A7C15L;
        }
        int slot = (int) (hash >>> 1 + Integer.numberOfLeadingZeros(table.length) + Integer.SIZE);
        while (table[slot] != 0 && !isAt(table[slot] - 1, array, from)) {
            slot = slot + 1 & table.length - 1;
        }
        return slot;
    }

    private boolean isAt(int position, long[] array, int from) {
        for (int piece = pieces - 1; piece >= 0; piece--) {
            if (shift(position, piece) != array[from + piece]) {
                return false;
            }
        }
        return true;
    }

    private void grow() {
        shifts = Arrays.copyOf(shifts, 2 * shifts.length);
        parents = Arrays.copyOf(parents, 2 * parents.length);
        table = new int[2 * parents.length];
        for (int position = 0; position < size; position++) {
            table[slot(shifts, position * pieces)] = position + 1;
        }
    }
}
