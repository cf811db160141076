package dev.bestmove.api.operation;

/** The reply of a search, which may have run out of time. */
public interface Searched {
    boolean optimal();
}
