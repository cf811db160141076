package dev.bestmove.match3.engine;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Blockers;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.SwapCode;
import dev.bestmove.match3.scan.Scan;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The engine's mutable state of one game: the grid, the score, and the random number generators. Moves are
 * {@link SwapCode}s. They are not validated, so a caller must pass only legal ones. It is not thread-safe.
 */
public final class GameState {
    private static final int NODES_BETWEEN_CHECKS = 4096;

    public final Grid grid;
    public final Mechanics mechanics;

    public final GameConfig config;

    final ClearedCounts counts = new ClearedCounts();
    final SeededRandom refills = new SeededRandom(0);
    /** The random numbers for shuffles, and for blockers that spread. */
    final SeededRandom shuffles = new SeededRandom(0);

    /** Increases with every change, so that {@link MoveRollback} can detect changes that it did not make. */
    long edits;

    private final Cascade cascade;
    private final Scan scan;
    private final Blasts blasts;

    /** The number of legal swaps, or -1 if the scan is out of date. */
    private int moveCount = -1;

    private long score;
    private int shuffleCount;

    /** Starts a game on a copy of the grid {@code start}. */
    public GameState(GameConfig config, Grid start, long seed) {
        this.config = config;
        mechanics = config.mechanics;
        grid = start.copy();
        scan = EngineSelector.scanFor(config);
        blasts = new Blasts(this);
        cascade = new Cascade(config, grid, scan, blasts, counts, refills);
        reseed(seed);
    }

    /** Makes a stop check for match-3 work, where one node is one wave on one word of the grid. */
    public static StopCheck stopCheck(Effort effort) {
        return new StopCheck(NODES_BETWEEN_CHECKS, effort);
    }

    /** The number of nodes that the last move cost. */
    public int nodes() {
        return (1 + cascade.waves) * grid.terrain.words;
    }

    public GameState copy() {
        GameState copy = new GameState(config, grid, 0);
        copy.set(this);
        return copy;
    }

    public boolean isCopyOf(GameState other) {
        return other.config == config;
    }

    public void set(GameState other) {
        assert isCopyOf(other);
        grid.set(other.grid);
        if (config.counted) {
            counts.set(other.counts);
        }
        cascade.cutOff = other.cascade.cutOff;
        refills.reseed(other.refills.seed());
        shuffles.reseed(other.shuffles.seed());
        score = other.score;
        shuffleCount = other.shuffleCount;
        changed();
    }

    /** Finishes loading a {@link Snapshot}, which writes the grid, the counts and the random state directly. */
    void resume(long score, int shuffleCount, boolean cutOff) {
        this.score = score;
        this.shuffleCount = shuffleCount;
        cascade.cutOff = cutOff;
        changed();
    }

    private void changed() {
        moveCount = -1;
        edits++;
    }

    public void reseed(long seed) {
        refills.reseed(SeededRandom.stream(seed, 0));
        shuffles.reseed(SeededRandom.stream(seed, 1));
        edits++;
    }

    public long score() {
        return score;
    }

    public int shuffles() {
        return shuffleCount;
    }

    /**
     * Lets pieces fall and lines vanish, for no score. If {@code count} is false, the lines also count for no goal, and
     * leave jelly, crates and moss alone.
     */
    public void settle(boolean count) {
        if (mechanics.cascades()) {
            cascade.comeToRest(mechanics.refill(), count);
            changed();
        }
    }

    /** Whether the last cascade was stopped at the limit. The board is then not at rest, and cannot be played on. */
    public boolean isCutOff() {
        return cascade.cutOff;
    }

    /** Makes the error for a cascade that passed the limit on waves. {@code what} names its cause. */
    public static InputException cutOffError(String what) {
        return InputException.limit(what + " sets off a cascade that is still going after the limit of "
                + Words.count(Cascade.MAX_WAVES, "wave") + "; a smaller board or more colours would end it");
    }

    public int moveCount() {
        if (moveCount < 0) {
            moveCount = scan.findSwaps(grid.planes);
            if (mechanics.specials() && grid.specialCount() > 0) {
                moveCount = blasts.addSwaps(scan.swaps);
            }
            if (grid.blockers.exist()) {
                moveCount = dropHeldSwaps();
            }
        }
        return moveCount;
    }

    private int dropHeldSwaps() {
        long[] held = grid.blockers.all;
        int count = 0;
        for (int word = 0; word < held.length; word++) {
            count += Long.bitCount(
                    scan.swaps[SwapCode.rightward(word)] &= ~(held[word] | grid.terrain.fromRight(held, word)));
            count += Long.bitCount(scan.swaps[SwapCode.upward(word)] &= ~(held[word] | held[word] >>> 1));
        }
        return count;
    }

    public boolean isLegal(int code) {
        return moveCount() > 0 && BitIndex.isIn(scan.swaps, code);
    }

    /** The code of the nth legal swap, from 0. */
    public int move(int number) {
        return scan.nthSwap(Objects.checkIndex(number, moveCount()));
    }

    public int[] moves() {
        int[] codes = new int[moveCount()];
        list(codes);
        return codes;
    }

    /** Writes the codes of the legal swaps into an array from {@link #newList}, and returns their number. */
    public int list(int[] codes) {
        int count = moveCount();
        for (int mask = 0, i = 0; i < count; mask++) {
            for (long bits = scan.swaps[mask]; bits != 0; bits &= bits - 1) {
                codes[i++] = BitIndex.lowest(mask, bits);
            }
        }
        return count;
    }

    /** Returns an array that is large enough for the legal swaps of any position of this game. */
    public int[] newList() {
        return new int[2 * grid.terrain.rows * grid.terrain.columns];
    }

    /**
     * Makes a swap and returns its score, or throws if its cascade is cut off. It does not spread blockers or shuffle.
     */
    public int makeOrThrow(int code) {
        int points = make(code, mechanics.refill(), null);
        if (isCutOff()) {
            throw cutOffError("the move");
        }
        return points;
    }

    /**
     * Makes a complete move, and returns its score: the swap, its cascade, the spreading of blockers, and any shuffle.
     * The last two may be skipped if {@code stop} ends the search.
     */
    public int make(int code, StopCheck stop) {
        int points = make(code, mechanics.refill(), null);
        if (!stop.spend(nodes()) && !isCutOff()) {
            spreadBlockers(null);
            shuffleIfStuck(stop);
        }
        return points;
    }

    /**
     * Overwrites this game with {@code from}, makes a swap, and returns its score. It does not spread blockers or
     * shuffle.
     */
    public int tryMove(GameState from, int code, boolean refill, StopCheck stop) {
        set(from);
        int points = make(code, refill, null);
        stop.spend(nodes());
        return points;
    }

    /**
     * A lower bound on the score of a swap in the game {@code from}, for any refill. This game is used as scratch
     * space, and must be {@link #set} again before it is played.
     */
    public int sureScore(GameState from, int code) {
        if (!mechanics.cascades()) {
            return from.lineScore(code);
        }
        set(from);
        return cascade.sureScore(code);
    }

    /** What a swap would score under rules with no cascade. */
    public int lineScore(int code) {
        return LineScore.ofSwap(grid, SwapCode.from(code), SwapCode.to(code, grid.terrain));
    }

    /** Makes a swap and plays its cascade, and returns the score. It does not spread blockers or shuffle. */
    public int make(int code, boolean refill, @Nullable CascadeListener listener) {
        changed();
        int points = mechanics.cascades() ? cascade.run(code, refill, listener) : lineScore(code);
        if (!mechanics.cascades()) {
            cascade.swap(code);
        }
        score += points;
        return points;
    }

    /** Whether any blocker is due to spread after the move just made. */
    public boolean willSpread() {
        for (int number = 1; grid.blockers.exist() && number <= Blockers.KINDS; number++) {
            if (willSpread(number)) {
                return true;
            }
        }
        return false;
    }

    private boolean willSpread(int blocker) {
        return Blockers.numbered(blocker).spreads()
                && (cascade.broken >> blocker & 1) == 0
                && grid.blockers.count(blocker) > 0;
    }

    /**
     * Spreads the blockers that are due to spread after the move just made. If {@code changed} is not null, the cells
     * that they take are added to it.
     */
    public void spreadBlockers(long @Nullable [] changed) {
        for (int number = 1; grid.blockers.exist() && number <= Blockers.KINDS; number++) {
            int bitIndex =
                    willSpread(number) ? Blockers.numbered(number).spread(grid, number, shuffles) : BitIndex.NONE;
            if (bitIndex != BitIndex.NONE && changed != null) {
                BitIndex.add(changed, bitIndex);
            }
            changed();
        }
    }

    /** Shuffles the board if it has no legal move and the rules allow that. Returns whether it did. */
    public boolean shuffleIfStuck(StopCheck stop) {
        if (!mechanics.shuffle() || moveCount() > 0) {
            return false;
        }
        boolean done = Shuffle.run(grid, scan, shuffles, stop, () -> {
            moveCount = -1;
            return moveCount() > 0;
        });
        changed();
        shuffleCount += done ? 1 : 0;
        return done;
    }
}
