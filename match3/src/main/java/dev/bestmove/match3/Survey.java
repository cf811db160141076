package dev.bestmove.match3;

import java.util.List;

/**
 * The result of {@link Match3#survey}: a simulation, and an analysis of its lost games for a level designer. The three
 * grids are lists of rows, top row first.
 *
 * @param simulation the figures at the level's move limit
 * @param nearMisses the number of lost games that the bot won when it was given up to {@link #EXTRA_MOVES} more moves
 * @param board each cell of the level in board notation, with {@code ?} for a random piece
 * @param jelly the number of layers of jelly under each cell at the start
 * @param outlasting for each cell, the number of lost games that ended with jelly, a crate, a lock, moss or an item on
 *     it
 */
public record Survey(
        Simulation simulation,
        long nearMisses,
        List<List<String>> board,
        List<List<Integer>> jelly,
        List<List<Long>> outlasting) {
    /** A lost game is a near miss if this many extra moves are enough to win it. */
    public static final int EXTRA_MOVES = 3;

    /** Copies the lists. */
    public Survey {
        board = board.stream().map(List::copyOf).toList();
        jelly = jelly.stream().map(List::copyOf).toList();
        outlasting = outlasting.stream().map(List::copyOf).toList();
    }
}
