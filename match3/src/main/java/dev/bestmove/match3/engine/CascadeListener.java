package dev.bestmove.match3.engine;

/** Is told of each stage of each wave, while the grid is in that state. The masks are only lent. */
public interface CascadeListener {
    /** These pieces are about to vanish. */
    void begin(long[] gone);

    /** Layers have been peeled. The new specials are on the grid, and are no longer in {@code gone}. */
    void vanished(long[] gone);

    /** The pieces of a word have fallen, and none has entered it yet. */
    void landed(int word);

    void end();
}
