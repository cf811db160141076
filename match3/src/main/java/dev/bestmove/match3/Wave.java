package dev.bestmove.match3;

import java.util.List;

/**
 * One round of a cascade: pieces vanish, other pieces fall, and new pieces enter. To animate a wave, show the
 * components from {@code vanished} to {@code board} in the order listed.
 *
 * @param vanished the pieces that vanished, each of which scores a point
 * @param jelly the cells that lost a layer of jelly
 * @param crates the cells whose crates lost a layer
 * @param created the special pieces that were created, at their cells before the fall
 * @param fell where each piece that moved began and ended. The lowest piece in each column comes first, and a piece is
 *     listed after any piece whose cell it takes
 * @param entered the new pieces, at the cells where they came to rest
 * @param board the board at the end of the wave
 * @param broken the locks and moss that broke, at the same moment as the crates were hit
 * @param steps the movements in detail. Any {@link Step.Kind#FLY} steps come first, and happen before the pieces
 *     vanish. The other steps split the paths of {@code fell} and {@code entered} into straight segments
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
     * A lock or a patch of moss that broke.
     *
     * @param cell the cell that it was on
     * @param blocker {@code lock} or {@code moss}
     */
    public record Broken(Cell cell, String blocker) {}

    /**
     * One straight segment of a piece's path. If a wave's steps are animated in order, no piece runs into another.
     *
     * @param kind how the piece moves
     * @param from the cell where the step begins
     * @param to the cell where it ends, which equals {@code from} when a piece enters or leaves the board
     * @param piece the piece in board notation
     */
    public record Step(Kind kind, Cell from, Cell to, String piece) {
        /** How a piece moves. */
        public enum Kind {
            /**
             * A flyer, the special piece that a 2 x 2 square earns, flies to the cell that it hits. The flyer then
             * vanishes, so it does not fill that cell.
             */
            FLY,
            /** A piece falls straight down. */
            FALL,
            /** A piece moves one cell down and one cell to the side. */
            SLIDE,
            /** A piece goes through a portal. */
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
     * @param cell the cell
     * @param piece the piece in board notation, such as {@code 3} or {@code 3:h}
     */
    public record Placed(Cell cell, String piece) {}

    /**
     * The whole movement of one piece during a wave.
     *
     * @param from the cell where the piece began
     * @param to the cell where it came to rest, or where it left the board
     */
    public record Fall(Cell from, Cell to) {}
}
