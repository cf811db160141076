package dev.bestmove.api.operation;

/** The reply of a search, which may have run out of time. */
public interface Searched {
    boolean optimal();

    /** Whether more time would have made no difference. An estimate may be finished, though it is never optimal. */
    default boolean finished() {
        return optimal();
    }
}
