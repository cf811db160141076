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
 * One play of a {@link Level}: a game with a move limit, which can be saved as text and resumed. It is not thread-safe.
 *
 * <p>For machine learning, each swap also has a number, called an action. Count the cells from 0, row by row from the
 * top left. Action {@code 2 * i} swaps cell {@code i} with its right neighbour, and action {@code 2 * i + 1} swaps it
 * with the cell below.
 */
public final class Attempt {
    /**
     * The names of the planes that {@link #observe} writes, in order. A plane has one number for each cell. The
     * manual's page on training an agent explains the numbers.
     */
    public static final List<String> PLANES = List.copyOf(Observation.PLANES);

    /** The largest number of attempts that {@link #save} can put in one text. */
    public static final int MAX_SAVED = 4096;

    final Game game;

    private final Level level;
    private int movesLeft;

    Attempt(Level level, Game game, int movesLeft) {
        this.level = level;
        this.game = game;
        this.movesLeft = movesLeft;
    }

    /** Starts an attempt on the board that {@link Level#start} deals for this seed. */
    public static Attempt of(Level level, long seed) {
        return new Attempt(level, level.start(seed), level.moves());
    }

    /**
     * Saves attempts as one line of ASCII text. The text holds the level, the boards and the state of the random number
     * generators, so {@link #resume} needs nothing else.
     *
     * @param attempts 1 to {@link #MAX_SAVED} attempts, all started from the same {@code Level} object
     */
    public static String save(List<Attempt> attempts) {
        Bounds.check("attempts", attempts.size(), 1, MAX_SAVED);
        return SavedAttempts.write(attempts);
    }

    /**
     * Restores the attempts that {@link #save} wrote. Each gets the same future refills as the attempt that was saved.
     *
     * @throws InputException if the text is damaged
     */
    public static List<Attempt> resume(String state) {
        return List.copyOf(SavedAttempts.read(state.strip()));
    }

    /** The level that is being played. */
    public Level level() {
        return level;
    }

    /** Returns a copy of the current game. Moves on the copy do not affect this attempt. */
    public Game game() {
        return game.copy();
    }

    /** The points scored so far. */
    public long score() {
        return game.score();
    }

    /** How many points, pieces or layers are still needed for one of the level's goals; 0 once it is met. */
    public long left(Goal goal) {
        return goal.left(game);
    }

    /** The number of moves that may still be made. */
    public int movesLeft() {
        return movesLeft;
    }

    /** Whether every goal is met. */
    public boolean isWon() {
        return level.isWon(game);
    }

    /**
     * Whether the attempt has ended. It ends when it is won, when its moves run out, when no legal swap is left, or
     * when a cascade is cut off at the limit of 1,000 waves.
     */
    public boolean isOver() {
        return movesLeft == 0 || isWon() || game.state.isCutOff() || game.moveCount() == 0;
    }

    /** The stars earned, from 0 to 3. This is 0 until the attempt is won, and for a level with no star scores. */
    public int stars() {
        return isWon() ? Tally.stars(level.settings.stars(), game.score()) : 0;
    }

    /**
     * Makes a swap, uses up one move, and returns everything that happened.
     *
     * @throws InputException if the attempt is over, or if {@link Game#play} refuses the swap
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

    /**
     * Makes the swap with this action number, and uses up one move. This is faster than {@link #play}, because it
     * records nothing.
     *
     * @return false, with nothing changed, if the swap is not legal or the attempt is over
     * @throws InputException if the number is outside the board's range of actions
     */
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

    /**
     * Writes the board into an array as numbers, beginning at index {@code start}. The {@link #PLANES} follow one
     * another, and each has one byte for each cell, row by row.
     */
    public void observe(byte[] planes, int start) {
        Observation.writeCells(game.state.grid, planes, start);
    }

    /**
     * Writes one byte for each action into an array, beginning at index {@code start}. The byte is 1 if the action is
     * legal, and otherwise 0. A board has twice as many actions as cells.
     */
    public void markLegal(byte[] actions, int start) {
        Terrain terrain = game.coordinates.terrain();
        Arrays.fill(actions, start, start + 2 * terrain.cells(), (byte) 0);
        for (int code : isOver() ? new int[0] : game.state.moves()) {
            actions[start + SwapCode.readingOrder(code, terrain)] = 1;
        }
    }
}
