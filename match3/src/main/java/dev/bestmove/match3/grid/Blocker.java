package dev.bestmove.match3.grid;

import dev.bestmove.core.internal.Dice;

/**
 * A kind of thing that holds a cell until one hit breaks it. Nothing there is swapped, shuffled, set off or scored, and
 * nothing falls out of the cell or into it.
 *
 * <p>It has no state. Once it is listed in {@link Blockers}, the grid has a plane for it, and it is read, drawn, counted,
 * saved, reported and aimed at.
 */
public interface Blocker {
    /** In the singular. */
    String name();

    /** What a goal calls all of them. */
    String plural();

    /** A cell's whole text or, if it {@link #coversAPiece}, the suffix of that piece. */
    String symbol();

    default boolean coversAPiece() {
        return symbol().startsWith(":");
    }

    /** Whether it can be on a cell with this content. */
    default boolean goesOn(int content) {
        return coversAPiece()
                ? CellCode.isPiece(content) && content != CellCode.ITEM || content == CellCode.RANDOM
                : content == CellCode.EMPTY;
    }

    /** Of a word's cells in a wave's lines, beside them and in its blasts, those where it breaks. */
    long breaksAt(long lined, long beside, long blasted);

    /** Whether it does something by chance after a move that broke none of it. */
    default boolean spreads() {
        return false;
    }

    /** Does that, as the blocker with this number, and returns the spot that changed or {@link BitIndex#NONE}. */
    default int spread(Grid grid, int number, Dice dice) {
        return BitIndex.NONE;
    }
}
