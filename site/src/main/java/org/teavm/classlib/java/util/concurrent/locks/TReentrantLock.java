package org.teavm.classlib.java.util.concurrent.locks;

/** For Jackson's caches. With one thread, a lock is always free. */
public class TReentrantLock {
    public void lock() {}

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
