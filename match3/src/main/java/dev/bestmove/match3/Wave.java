package dev.bestmove.match3;

import java.util.List;

/**
 * One round of a cascade, with its events in the order in which to show them.
 *
 * @param vanished the pieces that vanished; each scores a point
 * @param jelly the cells that lost a layer of jelly
 * @param crates the crates that lost a layer
 * @param created the special pieces left behind, where they stood before the fall
 * @param fell the pieces that fell, lowest first in each column
 * @param entered the new pieces, where they came to rest
 * @param board the board after all that
 */
public record Wave(
        List<Placed> vanished,
        List<Cell> jelly,
        List<Cell> crates,
        List<Placed> created,
        List<Fall> fell,
        List<Placed> entered,
        Board board) {
    /** Copies the lists. */
    public Wave {
        vanished = List.copyOf(vanished);
        jelly = List.copyOf(jelly);
        crates = List.copyOf(crates);
        created = List.copyOf(created);
        fell = List.copyOf(fell);
        entered = List.copyOf(entered);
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
