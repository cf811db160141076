package dev.bestmove.match3.engine;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Words;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A grid with its dice and its score, and the moves on it, as {@link SwapCode}s. It checks nothing: a swap must be one
 * that was listed. For one thread.
 */
public final class GameState {
    private static final int NODES_BETWEEN_LOOKS = 4096;

    public final Grid grid;
    public final Mechanics mechanics;

    /** Each colour that may enter, as often as its weight. */
    private final byte[] bag;

    private final Cascade cascade;
    private final Scan scan;
    private final Blasts blasts;
    private final Dice refills = new Dice(0);
    private final Dice shuffles = new Dice(0);

    /** The number of legal swaps, or -1 if the scan is out of date. */
    private int moveCount = -1;

    private long score;
    private int shuffleCount;

    /** It plays on a copy of the grid. */
    public GameState(Mechanics mechanics, Grid start, byte[] bag, long seed) {
        this.mechanics = mechanics;
        this.bag = bag;
        grid = start.copy();
        scan = Scan.of(grid.terrain);
        blasts = new Blasts(grid);
        cascade = new Cascade(grid, scan, blasts, mechanics.specials(), bag, refills);
        reseed(seed);
    }

    /** A check for the work on a game: a node is one wave on one word of the grid. */
    public static StopCheck stopCheck(Effort effort) {
        return new StopCheck(NODES_BETWEEN_LOOKS, effort);
    }

    /** The work of the last move. */
    public int nodes() {
        return (1 + cascade.waves) * grid.terrain.words;
    }

    public GameState copy() {
        GameState copy = new GameState(mechanics, grid, bag, 0);
        copy.set(this);
        return copy;
    }

    public boolean isCopyOf(GameState other) {
        return other.grid.terrain == grid.terrain && other.bag == bag;
    }

    public void set(GameState other) {
        assert isCopyOf(other);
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

    public void reseed(long seed) {
        refills.reseed(Dice.stream(seed, 0));
        shuffles.reseed(Dice.stream(seed, 1));
    }

    public long score() {
        return score;
    }

    public int shuffles() {
        return shuffleCount;
    }

    /** From now on, counts the pieces of a colour that vanish. */
    public void watch(int colour) {
        cascade.watched |= 1 << colour;
    }

    public int collected(int colour) {
        return cascade.collected[colour];
    }

    /** Unless the vanishing lines {@code count}, they collect nothing, and leave jelly and crates whole. */
    public void settle(boolean count) {
        if (mechanics.cascades()) {
            cascade.comeToRest(mechanics.refill(), count);
            moveCount = -1;
        }
    }

    /** Whether the last cascade was stopped at the limit. The board is then not at rest, and cannot be played on. */
    public boolean isCutOff() {
        return cascade.cutOff;
    }

    /** The error for a cascade that is cut off. */
    public static InputException endless(String what) {
        return InputException.limit(what + " sets off a cascade that is still going after the limit of "
                + Words.count(Cascade.MOST_WAVES, "wave") + "; a smaller board or more colours would end it");
    }

    public int moveCount() {
        if (moveCount < 0) {
            moveCount = scan.findSwaps(grid.planes);
            if (mechanics.specials()) {
                moveCount = blasts.addSwaps(scan.swaps);
            }
        }
        return moveCount;
    }

    public boolean isLegal(int code) {
        return moveCount() > 0 && Spot.isIn(scan.swaps, code);
    }

    /** The legal swap with this number. */
    public int move(int number) {
        int rest = Objects.checkIndex(number, moveCount());
        int mask = 0;
        while (rest >= Long.bitCount(scan.swaps[mask])) {
            rest -= Long.bitCount(scan.swaps[mask++]);
        }
        long bits = scan.swaps[mask];
        for (; rest > 0; rest--) {
            bits &= bits - 1;
        }
        return Spot.lowest(mask, bits);
    }

    public int[] moves() {
        int[] codes = new int[moveCount()];
        list(codes);
        return codes;
    }

    /** Writes the legal swaps, and returns their number. */
    public int list(int[] codes) {
        int count = moveCount();
        for (int mask = 0, i = 0; i < count; mask++) {
            for (long bits = scan.swaps[mask]; bits != 0; bits &= bits - 1) {
                codes[i++] = Spot.lowest(mask, bits);
            }
        }
        return count;
    }

    /** An array that holds the swaps of any position of this game. */
    public int[] newList() {
        return new int[2 * grid.terrain.rows * grid.terrain.columns];
    }

    /** Makes a swap, with no shuffle after it, and refuses one that is cut off. */
    public int wholeMove(int code) {
        int points = make(code, mechanics.refill(), null);
        if (isCutOff()) {
            throw endless("the move");
        }
        return points;
    }

    /** Makes a swap under the full rules. If the check says stop, a shuffle may be missing. */
    public int make(int code, StopCheck stop) {
        int points = make(code, mechanics.refill(), null);
        if (!stop.spend(nodes()) && !isCutOff()) {
            shuffleIfStuck(stop);
        }
        return points;
    }

    /** Takes another game's state and makes a swap in it, with no shuffle after it. */
    public int tryMove(GameState from, int code, boolean refill, StopCheck stop) {
        set(from);
        int points = make(code, refill, null);
        stop.spend(nodes());
        return points;
    }

    /** The least that a swap of another game scores, whatever enters. This game is spoilt by it. */
    public int sureScore(GameState from, int code) {
        if (!mechanics.cascades()) {
            return from.lineScore(code);
        }
        set(from);
        grid.swap(SwapCode.from(code), SwapCode.to(code, grid.terrain), Grid.PIECE_PLANES);
        return cascade.sureScore(SwapCode.from(code), SwapCode.to(code, grid.terrain));
    }

    /** What a swap would score under rules with no cascade. */
    public int lineScore(int code) {
        return LineScore.ofSwap(grid, SwapCode.from(code), SwapCode.to(code, grid.terrain));
    }

    /** Makes a swap, with no shuffle after it. */
    public int make(int code, boolean refill, @Nullable CascadeListener listener) {
        int from = SwapCode.from(code);
        int to = SwapCode.to(code, grid.terrain);
        int points = mechanics.cascades() ? 0 : LineScore.ofSwap(grid, from, to);
        grid.swap(from, to, mechanics.specials() ? Grid.PIECE_PLANES : Grid.COLOUR_PLANES);
        moveCount = -1;
        points += mechanics.cascades() ? cascade.run(from, to, refill, listener) : 0;
        score += points;
        return points;
    }

    public boolean shuffleIfStuck(StopCheck stop) {
        if (!mechanics.shuffle() || moveCount() > 0) {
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
