package dev.bestmove.api.operation;

/** What people keep in files. Written as an object, it may have a {@code format}. */
public interface Saved {
    int FORMAT = 1;

    /** Throws if it does not describe what it should. */
    void check();
}
