package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.engine.Observation;
import dev.bestmove.match3.grid.SwapCode;
import dev.bestmove.match3.grid.Terrain;
import dev.bestmove.match3.play.Tally;
import java.util.Arrays;
import java.util.List;

/**
 * One try at a level: a game that ends when it is won or its moves run out, and that can be saved. For one thread.
 *
 * <p>For programs that learn, a swap is also an action: twice the index of its upper or left cell, in reading order
 * from 0, and one more if the other cell is below that one.
 */
public final class Attempt {
    /** What {@link #observe} writes, in order; the manual says what the numbers mean. */
    public static final List<String> PLANES = List.copyOf(Observation.PLANES);

    /** How many attempts one state may hold. */
    public static final int MAX_SAVED = 4096;

    final Game game;

    private final Level level;
    private int movesLeft;

    Attempt(Level level, Game game, int movesLeft) {
        this.level = level;
        this.game = game;
        this.movesLeft = movesLeft;
    }

    /** Begins with the game that {@link Level#start} deals. */
    public static Attempt of(Level level, long seed) {
        return new Attempt(level, level.start(seed), level.moves());
    }

    /** One line of ASCII that holds some attempts at one level whole: the level, the boards, and the dice. */
    public static String save(List<Attempt> attempts) {
        Bounds.check("attempts", attempts.size(), 1, MAX_SAVED);
        return SavedAttempts.write(attempts);
    }

    /**
     * The attempts that {@link #save} wrote, with the same refills to come.
     *
     * @throws InputException if the text is damaged
     */
    public static List<Attempt> resume(String state) {
        return List.copyOf(SavedAttempts.read(state.strip()));
    }

    /** The level. */
    public Level level() {
        return level;
    }

    /** A copy of the game as it stands. */
    public Game game() {
        return game.copy();
    }

    /** The points so far. */
    public long score() {
        return game.score();
    }

    /** What is still to go of one of the level's goals. */
    public long left(Goal goal) {
        return goal.left(game);
    }

    /** What remains of the move limit. */
    public int movesLeft() {
        return movesLeft;
    }

    /** Whether every goal is met. */
    public boolean isWon() {
        return level.isWon(game);
    }

    /** Whether it is won, out of moves, stuck with no legal one, or was ended by a cascade of over 1,000 waves. */
    public boolean isOver() {
        return movesLeft == 0 || isWon() || game.state.isCutOff() || game.moveCount() == 0;
    }

    /** How many of the level's star scores it has reached; 0 unless it is won. */
    public int stars() {
        return isWon() ? Tally.stars(level.settings.stars(), game.score()) : 0;
    }

    /**
     * Makes a swap, as {@link Game#play} does, for one of the moves.
     *
     * @throws InputException also if the attempt is over
     */
    public Turn play(Swap swap) {
        if (isOver()) {
            throw InputException.invalid("the game is over, and was " + (isWon() ? "won" : "lost"))
                    .in("state");
        }
        Turn turn = game.play(swap);
        movesLeft--;
        return turn;
    }

    /** Makes the swap of an action, with no account of it. If it is not legal, nothing changes, and this is false. */
    public boolean act(int action) {
        Terrain terrain = game.coordinates.terrain();
        int code = SwapCode.inReadingOrder(Bounds.check("action", action, 0, 2 * terrain.cells() - 1), terrain);
        if (isOver() || code < 0 || !game.state.isLegal(code)) {
            return false;
        }
        game.state.make(code, GameState.stopCheck(Effort.FULL));
        movesLeft--;
        return true;
    }

    /** Writes the {@link #PLANES} from an index on, each with a byte for each cell in reading order. */
    public void observe(byte[] planes, int start) {
        Observation.writeCells(game.state.grid, planes, start);
    }

    /** Writes a byte for each action from an index on: 1 if it is legal, and otherwise 0. */
    public void markLegal(byte[] actions, int start) {
        Terrain terrain = game.coordinates.terrain();
        Arrays.fill(actions, start, start + 2 * terrain.cells(), (byte) 0);
        for (int code : isOver() ? new int[0] : game.state.moves()) {
            actions[start + SwapCode.readingOrder(code, terrain)] = 1;
        }
    }
}
