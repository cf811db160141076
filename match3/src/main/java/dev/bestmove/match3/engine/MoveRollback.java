package dev.bestmove.match3.engine;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;

/**
 * Makes moves in a game, and restores the game if a move throws. It is not thread-safe.
 *
 * <p>Copying the game before every move would add a large part of a move's cost. So this class copies it only every 64
 * moves, and restores it by replaying the moves since the last copy.
 */
public final class MoveRollback {
    private static final int MOVES_BETWEEN_COPIES = 64;

    private final GameState game;
    private final GameState copy;
    private final StopCheck unlimited = GameState.stopCheck(Effort.FULL);
    private final int[] since = new int[MOVES_BETWEEN_COPIES];
    private int count;
    /** The game's edit count after the last move made here. If the count differs, the copy is out of date. */
    private long edits = -1;

    public MoveRollback(GameState game) {
        this.game = game;
        copy = game.copy();
    }

    /** Makes a complete move and returns its score. If the cascade is cut off, restores the game and throws. */
    public int make(int code) {
        if (edits != game.edits || count == since.length) {
            copy.set(game);
            count = 0;
        }
        boolean done = false;
        try {
            int points = game.makeOrThrow(code);
            game.spreadBlockers(null);
            game.shuffleIfStuck(unlimited);
            since[count++] = code;
            edits = game.edits;
            done = true;
            return points;
        } finally {
            if (!done) {
                game.set(copy);
                for (int i = 0; i < count; i++) {
                    game.make(since[i], unlimited);
                }
            }
        }
    }
}
