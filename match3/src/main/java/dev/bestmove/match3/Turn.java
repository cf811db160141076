package dev.bestmove.match3;

import java.util.List;

/**
 * Everything that happened as a result of one swap, in enough detail to animate it.
 *
 * @param score the points that the move scored
 * @param swapped the board just after the two pieces changed places
 * @param credits the score of each swapped piece under {@link Rules#TABLA}; empty under other rules
 * @param waves the waves of the cascade, in order; empty under {@link Rules#TABLA}
 * @param shuffled whether the board was shuffled at the end, because it had no legal move
 * @param board the board at the end of the turn
 * @param grown the cells that moss spread to, after the waves and before any shuffle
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
     * The score of one swapped piece under {@link Rules#TABLA}.
     *
     * @param cell the cell that the piece was moved to
     * @param horizontal the length of the horizontal run of its colour through that cell; 1 if the piece is alone
     * @param vertical the length of the vertical run
     * @param points the points for the two runs
     * @param line the cells of the runs, leaving out a run that is shorter than three
     */
    public record Credit(Cell cell, int horizontal, int vertical, int points, List<Cell> line) {
        /** Copies the list. */
        public Credit {
            line = List.copyOf(line);
        }
    }
}
