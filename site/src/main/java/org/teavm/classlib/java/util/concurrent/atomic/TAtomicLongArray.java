package org.teavm.classlib.java.util.concurrent.atomic;

import org.jspecify.annotations.NullMarked;

/**
 * Supplies {@code AtomicLongArray} to TeaVM, for the packing cache. A Web Worker has one thread, so an array will do.
 */
@NullMarked
public class TAtomicLongArray {
    private final long[] items;

    public TAtomicLongArray(int length) {
        items = new long[length];
    }

    public long get(int index) {
        return items[index];
    }

    public void lazySet(int index, long item) {
        items[index] = item;
    }

    public boolean compareAndSet(int index, long expected, long item) {
        boolean same = items[index] == expected;
        if (same) {
            items[index] = item;
        }
        return same;
    }
}
