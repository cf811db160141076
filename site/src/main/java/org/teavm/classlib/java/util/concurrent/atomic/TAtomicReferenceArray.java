package org.teavm.classlib.java.util.concurrent.atomic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.jspecify.annotations.Nullable;

/**
 * Supplies {@code AtomicReferenceArray} to TeaVM, for Jackson's buffers. A Web Worker has one thread, so a list will
 * do.
 */
@NullMarked
public class TAtomicReferenceArray<T> {
    private final List<@Nullable T> items;

    public TAtomicReferenceArray(int length) {
        items = new ArrayList<>(Collections.nCopies(length, null));
    }

    public @Nullable T get(int index) {
        return items.get(index);
    }

    public void set(int index, @Nullable T item) {
        items.set(index, item);
    }

    public @Nullable T getAndSet(int index, @Nullable T item) {
        return items.set(index, item);
    }
}
