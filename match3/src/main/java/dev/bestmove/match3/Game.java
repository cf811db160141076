package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A game in progress, to be played move by move. For one thread; give each other thread a {@link #copy()}.
 *
 * <p>{@link #moveCount()} and {@link #set(Game)} allocate nothing, and {@link #apply(int)} only on its first call and
 * to shuffle. {@link #play(Swap)} also tells all that happened.
 */
public final class Game {
    final Grid grid;
    final Cascade cascade;
    private final Rules rules;
    private final Notation notation;
    /** Each colour that may enter, as often as its weight. */
    private final byte[] bag;

    private final Scan scan;
    private final Blasts blasts;
    private final Dice refills = new Dice(0);
    private final Dice shuffles = new Dice(0);
    /** The number of legal swaps, or -1 if the scan is out of date. */
    private int moveCount = -1;

    private long score;
    private int shuffleCount;
    /** The state before the caller's move, to go back to if that move fails; made on first use. */
    private @Nullable Game before;

    private final StopCheck unlimited = Match3.stopCheck(Effort.FULL);

    Game(Rules rules, Board board, byte[] bag, long seed) {
        this.rules = rules;
        this.bag = bag;
        notation = board.notation;
        grid = board.grid.copy();
        scan = Scan.of(grid.terrain);
        blasts = new Blasts(grid);
        cascade = new Cascade(grid, scan, blasts, rules.specials(), bag, refills);
        reseed(seed);
    }

    /**
     * Starts from a board that is at rest. Any refill is drawn evenly from the colours on it.
     *
     * @param seed decides the refills and shuffles
     * @throws InputException if the board has a standing line or a floating piece
     */
    public static Game of(Rules rules, Board board, long seed) {
        board.check(rules, false);
        return new Game(rules, board, bagOf(rules, board), seed);
    }

    /** Starts from any board: pieces fall and lines vanish first, and score nothing. */
    public static Game settled(Rules rules, Board board, long seed) {
        board.check(rules, true);
        Game game = new Game(rules, board, bagOf(rules, board), seed);
        game.settle(true);
        return game.atRest();
    }

    /** This game, unless settling its first board was cut off. */
    Game atRest() {
        if (isCutOff()) {
            throw Cascade.endless("settling this board").in("board");
        }
        return this;
    }

    /** Unless the vanishing lines {@code count}, they collect nothing, and leave jelly and crates whole. */
    void settle(boolean count) {
        if (rules.cascades()) {
            cascade.comeToRest(rules.refill(), count);
            moveCount = -1;
        }
    }

    /** Whether the last cascade was stopped at the limit. The board is then not at rest, and cannot be played on. */
    boolean isCutOff() {
        return cascade.cutOff;
    }

    /** The work of the last move, for a {@link StopCheck}: a node is one wave on one word of the grid. */
    int nodes() {
        return (1 + cascade.waves) * grid.terrain.words;
    }

    private static byte[] bagOf(Rules rules, Board board) {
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
        return bag.toByteArray();
    }

    /** The rules. */
    public Rules rules() {
        return rules;
    }

    /** The board as it stands. */
    public Board board() {
        return new Board(grid.copy(), notation);
    }

    /** The points so far. */
    public long score() {
        return score;
    }

    /** How often the board has been shuffled. */
    public int shuffles() {
        return shuffleCount;
    }

    /** An independent game in the same state, with the same refills to come. */
    public Game copy() {
        Game copy = new Game(rules, new Board(grid, notation), bag, 0);
        copy.set(this);
        return copy;
    }

    /** Takes the state of another game, of which this is a copy or the original. */
    public void set(Game other) {
        if (other.grid.terrain != grid.terrain || other.bag != bag) {
            throw new IllegalArgumentException("the games are not copies of each other");
        }
        grid.set(other.grid);
        System.arraycopy(other.cascade.collected, 0, cascade.collected, 0, cascade.collected.length);
        cascade.watched = other.cascade.watched;
        cascade.cutOff = other.cascade.cutOff;
        refills.reseed(other.refills.seed());
        shuffles.reseed(other.shuffles.seed());
        score = other.score;
        shuffleCount = other.shuffleCount;
        moveCount = -1;
    }

    /** Changes the refills and shuffles to come. A fair bot does this to a copy before it tries a move there. */
    public void reseed(long seed) {
        refills.reseed(Dice.stream(seed, 0));
        shuffles.reseed(Dice.stream(seed, 1));
    }

    /** The number of legal swaps. */
    public int moveCount() {
        if (moveCount < 0) {
            moveCount = scan.findSwaps(grid.planes);
            if (rules.specials()) {
                moveCount = blasts.addSwaps(scan.swaps);
            }
        }
        return moveCount;
    }

    /** The legal swaps, in the order in which {@link #apply(int)} numbers them. */
    public List<Swap> moves() {
        int[] codes = new int[moveCount()];
        list(codes);
        return Arrays.stream(codes).mapToObj(this::swap).toList();
    }

    /**
     * Makes the legal swap with this number, from 0, and returns its score.
     *
     * @throws InputException if its cascade passes the limit of 1,000 waves; the game is then unchanged
     */
    public int apply(int move) {
        int rest = Objects.checkIndex(move, moveCount());
        int mask = 0;
        while (rest >= Long.bitCount(scan.swaps[mask])) {
            rest -= Long.bitCount(scan.swaps[mask++]);
        }
        long bits = scan.swaps[mask];
        for (; rest > 0; rest--) {
            bits &= bits - 1;
        }
        int code = mask << 6 | Long.numberOfTrailingZeros(bits);
        Game saved = saved();
        boolean done = false;
        try {
            int points = wholeMove(code);
            shuffleIfStuck(unlimited);
            done = true;
            return points;
        } finally {
            if (!done) {
                set(saved);
            }
        }
    }

    private Game saved() {
        if (before == null) {
            before = copy();
        }
        before.set(this);
        return before;
    }

    /** Makes a listed swap, with no shuffle after it, and refuses one that is cut off. */
    int wholeMove(int code) {
        int points = make(code, rules.refill(), null);
        if (isCutOff()) {
            throw Cascade.endless("the move");
        }
        return points;
    }

    /**
     * Makes a swap, and tells what happened.
     *
     * @throws InputException if the swap is not legal, or its cascade passes the limit of 1,000 waves. The game is
     *     then unchanged, as it is after any other failure
     */
    public Turn play(Swap swap) {
        Board swapped = board();
        int from = swapped.spot(swap.from(), "from");
        int to = swapped.spot(swap.to(), "to");
        int code = swap.from().row() == swap.to().row() ? (from >> 6) << 7 | from & 63 : (to >> 6) << 7 | 64 | to & 63;
        if (moveCount() == 0 || !Terrain.has(scan.swaps, code)) {
            String why = grid.piece(from) == 0 || grid.piece(to) == 0
                    ? "only two pieces can be swapped"
                    : "it makes no line of three";
            throw InputException.invalid("cannot swap " + swap.from() + " with " + swap.to() + ": " + why)
                    .in("from");
        }
        swapped.grid.swap(from, to, 6);
        // The move is made on a copy, and first without the costly record of a cascade that may be too long.
        Game trial = saved();
        trial.wholeMove(code);
        trial.set(this);
        Film film = new Film(trial.grid, notation);
        int points = trial.make(code, rules.refill(), film);
        List<Turn.Credit> credits = rules.cascades()
                ? List.of()
                : List.of(LineScore.credit(trial.grid, swap.from()), LineScore.credit(trial.grid, swap.to()));
        boolean shuffled = trial.shuffleIfStuck(unlimited);
        Turn turn = new Turn(points, swapped, credits, film.waves, shuffled, trial.board());
        set(trial);
        return turn;
    }

    /** Writes a code for each legal swap, its bit's index in {@link Scan#swaps}, and returns their number. */
    int list(int[] codes) {
        int count = moveCount();
        for (int mask = 0, i = 0; i < count; mask++) {
            for (long bits = scan.swaps[mask]; bits != 0; bits &= bits - 1) {
                codes[i++] = mask << 6 | Long.numberOfTrailingZeros(bits);
            }
        }
        return count;
    }

    /** An array that holds the swaps of any position of this game. */
    int[] newList() {
        return new int[2 * grid.terrain.rows * grid.terrain.columns];
    }

    Swap swap(int code) {
        return new Swap(grid.terrain.cell(from(code)), grid.terrain.cell(to(code)));
    }

    int from(int code) {
        return ((code >> 7) << 6 | code & 63) + (code >> 6 & 1);
    }

    int to(int code) {
        int spot = (code >> 7) << 6 | code & 63;
        int right =
                grid.terrain.small && (spot & 63) < 4 * Terrain.STRIDE ? Terrain.STRIDE : grid.terrain.small ? 20 : 64;
        return spot + (right & (code >> 6 & 1) - 1);
    }

    /** Makes a listed swap under the full rules. If the check says stop, a shuffle may be missing. */
    int make(int code, StopCheck stop) {
        int points = make(code, rules.refill(), null);
        if (!stop.spend(nodes()) && !isCutOff()) {
            shuffleIfStuck(stop);
        }
        return points;
    }

    /** Takes another game's state and makes a listed swap in it, with no shuffle after it. */
    int tryMove(Game from, int code, boolean refill, StopCheck stop) {
        set(from);
        int points = make(code, refill, null);
        stop.spend(nodes());
        return points;
    }

    /** The least that a listed swap of another game scores, whatever enters. This game is spoilt by it. */
    int sureScore(Game from, int code) {
        set(from);
        grid.swap(from(code), to(code), 6);
        return cascade.sureScore(from(code), to(code));
    }

    /** Makes a listed swap, with no shuffle after it. */
    private int make(int code, boolean refill, @Nullable Film film) {
        int from = from(code);
        int to = to(code);
        int points = rules.cascades() ? 0 : LineScore.ofSwap(grid, from, to);
        grid.swap(from, to, rules.specials() ? 6 : 4);
        moveCount = -1;
        points += rules.cascades() ? cascade.run(from, to, refill, film) : 0;
        score += points;
        return points;
    }

    boolean shuffleIfStuck(StopCheck stop) {
        if (!rules.shuffle() || moveCount() > 0) {
            return false;
        }
        boolean done = Shuffle.run(grid, scan, shuffles, stop, () -> {
            moveCount = -1;
            return moveCount() > 0;
        });
        moveCount = -1;
        shuffleCount += done ? 1 : 0;
        return done;
    }
}
