package dev.bestmove.match3.grid;

import dev.bestmove.core.internal.SeededRandom;

/**
 * A kind of obstacle, such as a lock or moss, that occupies a cell until one hit breaks it. A piece on a blocked cell
 * cannot be swapped, shuffled, set off or scored, and no piece falls into or out of the cell.
 *
 * <p>An implementation has no state. To add one, list it in {@link Blockers}. The existing code then stores it in the
 * grid, parses, draws, counts, saves and reports it, and aims flyers at it.
 */
public interface Blocker {
    /** The name in the singular, such as {@code lock}. */
    String name();

    /** The name in the plural, as the description of a goal uses it. */
    String plural();

    /**
     * The blocker's notation. If it {@link #coversAPiece}, this is a suffix for that piece, and otherwise the whole
     * cell.
     */
    String symbol();

    default boolean coversAPiece() {
        return symbol().startsWith(":");
    }

    /** Whether this blocker may be on a cell with this {@link CellCode#content}. */
    default boolean goesOn(int content) {
        return coversAPiece()
                ? CellCode.isPiece(content) && content != CellCode.ITEM || content == CellCode.RANDOM
                : content == CellCode.EMPTY;
    }

    /**
     * Returns the cells at which this kind of blocker breaks in a wave. The arguments and the result are each one word
     * of a mask.
     *
     * @param lined the cells in the wave's lines
     * @param beside the cells next to those lines
     * @param blasted the cells that special pieces hit
     */
    long breaksAt(long lined, long beside, long blasted);

    /** Whether this blocker spreads at random after a move that broke none of its kind. */
    default boolean spreads() {
        return false;
    }

    /**
     * Spreads the blocker, and returns the bit index of the cell that changed, or {@link BitIndex#NONE}.
     *
     * @param number this blocker's number in {@link Blockers}
     */
    default int spread(Grid grid, int number, SeededRandom random) {
        return BitIndex.NONE;
    }
}
