package dev.bestmove.match3;

import java.util.List;

/**
 * A simulation, with what a level's designer wants to know of the games that were lost.
 *
 * @param simulation the figures at the level's move limit
 * @param nearMisses the lost games that the bot went on to win within {@link #EXTRA_MOVES} more moves
 * @param board the level's board before it is dealt: rows of cells, in board symbols
 * @param jelly the layers under each of those cells
 * @param outlasting for each, the lost games that ended with jelly, a crate, a lock, moss or an item there
 */
public record Survey(
        Simulation simulation,
        long nearMisses,
        List<List<String>> board,
        List<List<Integer>> jelly,
        List<List<Long>> outlasting) {
    /** How near a miss must be. */
    public static final int EXTRA_MOVES = 3;

    /** Copies the lists. */
    public Survey {
        board = board.stream().map(List::copyOf).toList();
        jelly = jelly.stream().map(List::copyOf).toList();
        outlasting = outlasting.stream().map(List::copyOf).toList();
    }
}
