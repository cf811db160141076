package org.teavm.classlib.java.util.concurrent.locks;

/**
 * Supplies {@code ReentrantLock} to TeaVM, for Jackson's caches. A Web Worker has one thread, so the lock is always
 * free.
 */
public class TReentrantLock {
    public void lock() {}

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
