package dev.bestmove.match3;

import java.util.List;

/**
 * One round of a cascade, with its events in the order in which to show them.
 *
 * @param vanished the pieces that vanished; each scores a point
 * @param jelly the cells that lost a layer of jelly
 * @param crates the crates that lost a layer
 * @param created the special pieces left behind, where they stood before the fall
 * @param fell the whole way of each piece that moved, lowest first in each column, and after any whose place it takes
 * @param entered the new pieces, where they came to rest
 * @param board the board after all that
 * @param broken the locks and moss that broke, as the crates did
 * @param steps the flights that began the wave, and then every stretch of the ways in {@code fell} and {@code entered}
 */
public record Wave(
        List<Placed> vanished,
        List<Cell> jelly,
        List<Cell> crates,
        List<Placed> created,
        List<Fall> fell,
        List<Placed> entered,
        Board board,
        List<Broken> broken,
        List<Step> steps) {
    /** Copies the lists. */
    public Wave {
        vanished = List.copyOf(vanished);
        jelly = List.copyOf(jelly);
        crates = List.copyOf(crates);
        created = List.copyOf(created);
        fell = List.copyOf(fell);
        entered = List.copyOf(entered);
        broken = List.copyOf(broken);
        steps = List.copyOf(steps);
    }

    /**
     * A blocker that broke.
     *
     * @param cell where
     * @param blocker {@code lock} or {@code moss}
     */
    public record Broken(Cell cell, String blocker) {}

    /**
     * One straight stretch of a piece's way. Taken in order, each finds its way clear.
     *
     * @param kind how it moves
     * @param from where it begins
     * @param to where it ends; the same cell, if it enters or leaves
     * @param piece the piece in board symbols
     */
    public record Step(Kind kind, Cell from, Cell to, String piece) {
        /** How a piece moves. */
        public enum Kind {
            /** A flyer goes to the cell that it hits. It is among the pieces that vanish, and fills no cell. */
            FLY,
            /** Straight down. */
            FALL,
            /** One cell down and one to the side. */
            SLIDE,
            /** Through a portal. */
            JUMP,
            /** A new piece appears. */
            ENTER,
            /** An item leaves the board. */
            EXIT
        }
    }

    /**
     * A piece on a cell.
     *
     * @param cell where
     * @param piece the piece in board symbols, such as {@code 3} or {@code 3:h}
     */
    public record Placed(Cell cell, String piece) {}

    /**
     * A piece's fall.
     *
     * @param from where it was
     * @param to where it landed
     */
    public record Fall(Cell from, Cell to) {}
}
