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
 * A game in progress, to be played move by move. For one thread; give each other thread a {@link #copy()}.
 *
 * <p>{@link #moveCount()} and {@link #set(Game)} allocate nothing, and {@link #apply(int)} only on its first call, to
 * shuffle, and to refuse a move. {@link #play(Swap)} also tells all that happened.
 */
public final class Game {
    final GameState state;
    final Coordinates coordinates;

    private final Rules rules;
    private final Symbols symbols;
    /** Made on first use. */
    private @Nullable MoveRollback rollback;

    private Game(Rules rules, Symbols symbols, GameState state) {
        this.rules = rules;
        this.symbols = symbols;
        this.state = state;
        coordinates = new Coordinates(state.grid.terrain);
    }

    /**
     * Starts from a board that is at rest. Any refill is drawn evenly from the colours on it.
     *
     * @param seed decides the refills and shuffles
     * @throws InputException if the board has a standing line or a floating piece
     */
    public static Game of(Rules rules, Board board, long seed) {
        board.check(rules, false);
        return new Game(rules, board.symbols, start(rules, board, seed));
    }

    /** Starts from any board: pieces fall and lines vanish first, and score nothing. */
    public static Game settled(Rules rules, Board board, long seed) {
        board.check(rules, true);
        GameState state = start(rules, board, seed);
        state.settle(true);
        return atRest(rules, board.symbols, state);
    }

    /** A game in this state, unless settling its first board was cut off. */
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

    /** The rules. */
    public Rules rules() {
        return rules;
    }

    /** The board as it stands. */
    public Board board() {
        return boardOf(state);
    }

    private Board boardOf(GameState game) {
        return new Board(game.grid.copy(), symbols, null);
    }

    /** The points so far. */
    public long score() {
        return state.score();
    }

    /** How often the board has been shuffled. */
    public int shuffles() {
        return state.shuffles();
    }

    /** An independent game in the same state, with the same refills to come. */
    public Game copy() {
        return new Game(rules, symbols, state.copy());
    }

    /** Takes the state of another game, of which this is a copy or the original. */
    public void set(Game other) {
        if (!state.isCopyOf(other.state)) {
            throw new IllegalArgumentException("the games are not copies of each other");
        }
        state.set(other.state);
    }

    /** Changes the refills and shuffles to come. A fair bot does this to a copy before it tries a move there. */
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
     * Makes the legal swap with this number, from 0, and returns its score.
     *
     * @throws InputException if its cascade passes the limit of 1,000 waves; the game is then unchanged
     */
    public int apply(int move) {
        int code = state.move(move);
        if (rollback == null) {
            rollback = new MoveRollback(state);
        }
        return rollback.make(code);
    }

    /**
     * Makes a swap, and tells what happened.
     *
     * @throws InputException if the swap is not legal, or its cascade passes the limit of 1,000 waves. The game is
     *     then unchanged, as it is after any other failure
     */
    public Turn play(Swap swap) {
        int code = coordinates.legalCode(swap, state);
        Board swapped = board();
        swapped.grid.swap(coordinates.bitIndex(swap.from()), coordinates.bitIndex(swap.to()), Grid.PIECE_PLANES);
        // The move is made on a copy, and first without the costly record of a cascade that may be too long.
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

    /** The account of a piece that has been swapped onto a cell. */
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
