package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.Routes;

/**
 * Receives an event at each stage of each wave, while the grid shows that stage. Cells are bit indexes. The engine
 * reuses the masks that it passes, so a listener must not keep or change them.
 */
public interface CascadeListener {
    /** A flyer has chosen its target, in the wave that is about to begin. */
    void flew(int from, int to);

    /** A wave begins, and the pieces in {@code gone} are about to vanish. */
    void begin(long[] gone);

    /**
     * Layers and blockers have been broken. The new special pieces are on the grid, and their cells have been removed
     * from {@code gone}.
     */
    void vanished(long[] gone);

    /** Pieces have fallen along their {@link Routes}. No piece has overtaken another. */
    void fell();

    /** The item on this cell is about to leave the board. */
    void leaves(int bitIndex);

    /** New pieces have entered, and have fallen as far as they can. */
    void entered();

    /** A piece has slid diagonally by one cell. */
    void slid(int from, int to);

    /** The wave is over, and no piece can move any further. */
    void end();
}
