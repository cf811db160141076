package dev.bestmove.match3.engine;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;

/**
 * Makes whole moves in one game, and takes back any that fails. A copy before each move would cost a good part of the
 * move, so it copies the game now and then, and plays on from there. For one thread.
 */
public final class MoveRollback {
    private static final int MOVES_BETWEEN_COPIES = 64;

    private final GameState game;
    private final GameState copy;
    private final StopCheck unlimited = GameState.stopCheck(Effort.FULL);
    private final int[] since = new int[MOVES_BETWEEN_COPIES];
    private int count;
    /** The game's edits after the last move made here. If it has more, the copy is of no use. */
    private long edits = -1;

    public MoveRollback(GameState game) {
        this.game = game;
        copy = game.copy();
    }

    /** Makes a swap under the full rules, and refuses one that is cut off. */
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
