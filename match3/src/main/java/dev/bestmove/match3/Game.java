package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.match3.engine.GameConfig;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.engine.LineScore;
import dev.bestmove.match3.engine.MoveRollback;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Routes;
import dev.bestmove.match3.text.Symbols;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A match-3 game in progress: a board, its score, and the random state that decides the refills. It has no goals and no
 * move limit; {@link Attempt} adds those. It is not thread-safe, so give each thread its own {@link #copy()}.
 *
 * <p>{@link #play(Swap)} makes a move and reports everything that happened, for display. A search should use
 * {@link #moveCount()}, {@link #apply(int)} and {@link #set(Game)} instead. Of these, only {@code apply} allocates
 * memory, and only in three cases: on its first call, when it shuffles the board, and when it throws.
 */
public final class Game {
    final GameState state;
    final Coordinates coordinates;

    private final Rules rules;
    private final Symbols symbols;
    /** Created by the first call of {@link #apply}. */
    private @Nullable MoveRollback rollback;

    private Game(Rules rules, Symbols symbols, GameState state) {
        this.rules = rules;
        this.symbols = symbols;
        this.state = state;
        coordinates = new Coordinates(state.grid.terrain);
    }

    /**
     * Starts a game on a stable board, where nothing would vanish or fall. If the rules have refill, new pieces are
     * drawn with equal chances from the colours on this board.
     *
     * @param seed the seed for the refills and shuffles
     * @throws InputException if the board already has a line of three, or a piece that would fall
     */
    public static Game of(Rules rules, Board board, long seed) {
        board.check(rules, false);
        return new Game(rules, board.symbols, start(rules, board, seed));
    }

    /** Starts a game after letting the board settle: pieces fall and lines vanish, without scoring any points. */
    public static Game settled(Rules rules, Board board, long seed) {
        board.check(rules, true);
        GameState state = start(rules, board, seed);
        state.settle(true);
        return atRest(rules, board.symbols, state);
    }

    /** Wraps an engine state as a game. Throws if settling its starting board was cut off at the limit on waves. */
    static Game atRest(Rules rules, Symbols symbols, GameState state) {
        if (state.isCutOff()) {
            throw GameState.cutOffError("settling this board").in("board");
        }
        return new Game(rules, symbols, state);
    }

    private static GameState start(Rules rules, Board board, long seed) {
        ByteArrayOutputStream bag = new ByteArrayOutputStream();
        for (int colour = 1; rules.refill() && colour <= 9; colour++) {
            if (board.grid.count(colour) > 0) {
                bag.write(colour);
            }
        }
        if (rules.refill() && bag.size() == 0) {
            throw InputException.invalid("refill uses the colours on the board, and it has none")
                    .in("board");
        }
        return new GameState(
                new GameConfig(
                        rules.mechanics,
                        new Routes(board.grid.terrain, rules.spawners(), rules.diagonalFalls()),
                        board.grid,
                        bag.toByteArray(),
                        List.of()),
                board.grid,
                seed);
    }

    /** The rules that this game is played under. */
    public Rules rules() {
        return rules;
    }

    /** The current board. Later moves do not change the returned value. */
    public Board board() {
        return boardOf(state);
    }

    private Board boardOf(GameState game) {
        return new Board(game.grid.copy(), symbols, null);
    }

    /** The points scored so far. */
    public long score() {
        return state.score();
    }

    /** The number of times that the board has been shuffled because it had no legal move. */
    public int shuffles() {
        return state.shuffles();
    }

    /** Returns an independent copy. Given the same moves, the copy gets the same refills as this game. */
    public Game copy() {
        return new Game(rules, symbols, state.copy());
    }

    /**
     * Overwrites this game with the state of another, without allocating memory.
     *
     * @throws IllegalArgumentException unless the two games are copies of one game, or both come from
     *     {@link Level#start} on the same {@code Level} object
     */
    public void set(Game other) {
        if (!state.isCopyOf(other.state)) {
            throw new IllegalArgumentException("the games are not copies of each other");
        }
        state.set(other.state);
    }

    /**
     * Changes the seed for future refills and shuffles. A bot should reseed a copy before it tries moves on it, so that
     * it does not learn the real refills.
     */
    public void reseed(long seed) {
        state.reseed(seed);
    }

    /** The number of legal swaps. */
    public int moveCount() {
        return state.moveCount();
    }

    /** The legal swaps, in the order in which {@link #apply(int)} numbers them. */
    public List<Swap> moves() {
        return Arrays.stream(state.moves()).mapToObj(coordinates::swap).toList();
    }

    /**
     * Makes a move, and returns the points that it scored.
     *
     * @param move the index of the swap in {@link #moves()}, from 0 to {@code moveCount() - 1}
     * @throws InputException if the cascade passes the limit of 1,000 waves. The game is then unchanged
     */
    public int apply(int move) {
        int code = state.move(move);
        if (rollback == null) {
            rollback = new MoveRollback(state);
        }
        return rollback.make(code);
    }

    /**
     * Makes a swap, and returns everything that happened. If this method throws, the game is unchanged.
     *
     * @throws InputException if the swap is not legal, or if its cascade passes the limit of 1,000 waves
     */
    public Turn play(Swap swap) {
        int code = coordinates.legalCode(swap, state);
        Board swapped = board();
        swapped.grid.swap(coordinates.bitIndex(swap.from()), coordinates.bitIndex(swap.to()), Grid.PIECE_PLANES);
        // Work on a copy. Try the move without recording first, since recording an endless cascade is expensive.
        GameState trial = state.copy();
        trial.makeOrThrow(code);
        trial.set(state);
        WaveRecorder recorder = new WaveRecorder(trial.grid, state.config.routes, symbols);
        int points = trial.make(code, rules.refill(), recorder);
        List<Turn.Credit> credits =
                rules.cascades() ? List.of() : List.of(credit(trial.grid, swap.from()), credit(trial.grid, swap.to()));
        long[] grown = new long[trial.grid.terrain.words];
        trial.spreadBlockers(grown);
        boolean shuffled = trial.shuffleIfStuck(GameState.stopCheck(Effort.FULL));
        Turn turn =
                new Turn(points, swapped, credits, recorder.waves, shuffled, boardOf(trial), coordinates.cells(grown));
        state.set(trial);
        return turn;
    }

    /** Works out the lines and the points of the piece that was just swapped onto a cell. */
    private Turn.Credit credit(Grid grid, Cell cell) {
        int bitIndex = coordinates.bitIndex(cell);
        int left = LineScore.reach(grid, bitIndex, -1, 0);
        int above = LineScore.reach(grid, bitIndex, 0, 1);
        int horizontal = left + 1 + LineScore.reach(grid, bitIndex, 1, 0);
        int vertical = above + 1 + LineScore.reach(grid, bitIndex, 0, -1);
        Set<Cell> line = new TreeSet<>();
        for (int i = 0; horizontal >= 3 && i < horizontal; i++) {
            line.add(new Cell(cell.row(), cell.column() - left + i));
        }
        for (int i = 0; vertical >= 3 && i < vertical; i++) {
            line.add(new Cell(cell.row() - above + i, cell.column()));
        }
        return new Turn.Credit(cell, horizontal, vertical, LineScore.points(horizontal, vertical), List.copyOf(line));
    }
}
