package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.Routes;

/** Is told of each stage of each wave, while the grid is in that state. The masks are only lent. */
public interface CascadeListener {
    /** A flyer has chosen its cell, in the wave that is about to begin. */
    void flew(int from, int to);

    /** These pieces are about to vanish. */
    void begin(long[] gone);

    /** Layers and blockers have been broken. The new specials are on the grid, and are no longer in {@code gone}. */
    void vanished(long[] gone);

    /** Pieces have gone along their {@link Routes}, and none has passed another. */
    void fell();

    /** The item on a spot is about to leave the board. */
    void leaves(int bitIndex);

    /** New pieces have come, and are at rest. */
    void entered();

    void slid(int from, int to);

    void end();
}
