package dev.bestmove.match3;

import java.util.List;

/**
 * All that one swap did.
 *
 * @param score its points
 * @param swapped the board just after the swap
 * @param credits how each of the two pieces scored, under rules without cascades; otherwise empty
 * @param waves the cascade; empty under rules without one
 * @param shuffled whether the board was then shuffled, for want of a move
 * @param board the board in the end
 * @param grown the cells that moss grew over, after the waves and before any shuffle
 */
public record Turn(
        int score,
        Board swapped,
        List<Credit> credits,
        List<Wave> waves,
        boolean shuffled,
        Board board,
        List<Cell> grown) {
    /** Copies the lists. */
    public Turn {
        credits = List.copyOf(credits);
        waves = List.copyOf(waves);
        grown = List.copyOf(grown);
    }

    /**
     * The score of one swapped piece.
     *
     * @param cell where it now stands
     * @param horizontal the length of its colour's line across, 1 if it stands alone
     * @param vertical the length of that line down
     * @param points what that is worth
     * @param line the cells of those of the two lines that are three or more long
     */
    public record Credit(Cell cell, int horizontal, int vertical, int points, List<Cell> line) {
        /** Copies the list. */
        public Credit {
            line = List.copyOf(line);
        }
    }
}
