package dev.bestmove.api.operation;

/** The reply of an operation that runs a search, and so may have run out of time. */
public interface SearchReply {
    /** Returns whether the answer is proven to be the best one, or the exact one. */
    boolean optimal();

    /**
     * Returns whether the search ran to its end, so that more time would not change the reply. An estimate can be
     * finished, although it is never optimal.
     */
    default boolean finished() {
        return optimal();
    }
}
