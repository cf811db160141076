package dev.bestmove.match3.engine;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Dice;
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
 * A grid with its dice and its score, and the moves on it, as {@link SwapCode}s. It checks nothing: a swap must be one
 * that was listed. For one thread.
 */
public final class GameState {
    private static final int NODES_BETWEEN_CHECKS = 4096;

    public final Grid grid;
    public final Mechanics mechanics;

    public final GameConfig config;

    final ClearedCounts counts = new ClearedCounts();
    final Dice refills = new Dice(0);
    /** For shuffles, and for what blockers do by chance. */
    final Dice shuffles = new Dice(0);

    /** Grows with every change. */
    long edits;

    private final Cascade cascade;
    private final Scan scan;
    private final Blasts blasts;

    /** The number of legal swaps, or -1 if the scan is out of date. */
    private int moveCount = -1;

    private long score;
    private int shuffleCount;

    /** It plays on a copy of the grid. */
    public GameState(GameConfig config, Grid start, long seed) {
        this.config = config;
        mechanics = config.mechanics;
        grid = start.copy();
        scan = EngineSelector.scanFor(config);
        blasts = new Blasts(this);
        cascade = new Cascade(config, grid, scan, blasts, counts, refills);
        reseed(seed);
    }

    /** A check for the work on a game: a node is one wave on one word of the grid. */
    public static StopCheck stopCheck(Effort effort) {
        return new StopCheck(NODES_BETWEEN_CHECKS, effort);
    }

    /** The work of the last move. */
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

    /** Goes on from a grid, counts and dice that have been written from outside. */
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
        refills.reseed(Dice.stream(seed, 0));
        shuffles.reseed(Dice.stream(seed, 1));
        edits++;
    }

    public long score() {
        return score;
    }

    public int shuffles() {
        return shuffleCount;
    }

    /** Unless the vanishing lines {@code count}, they collect nothing, and leave jelly, crates and moss whole. */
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

    /** The error for a cascade that is cut off. */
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

    /** The legal swap with this number. */
    public int move(int number) {
        return scan.nthSwap(Objects.checkIndex(number, moveCount()));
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
                codes[i++] = BitIndex.lowest(mask, bits);
            }
        }
        return count;
    }

    /** An array that holds the swaps of any position of this game. */
    public int[] newList() {
        return new int[2 * grid.terrain.rows * grid.terrain.columns];
    }

    /** Makes a swap, with no shuffle after it, and refuses one that is cut off. */
    public int makeOrThrow(int code) {
        int points = make(code, mechanics.refill(), null);
        if (isCutOff()) {
            throw cutOffError("the move");
        }
        return points;
    }

    /** Makes a swap under the full rules. If the check says stop, a shuffle may be missing. */
    public int make(int code, StopCheck stop) {
        int points = make(code, mechanics.refill(), null);
        if (!stop.spend(nodes()) && !isCutOff()) {
            spreadBlockers(null);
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
        return cascade.sureScore(code);
    }

    /** What a swap would score under rules with no cascade. */
    public int lineScore(int code) {
        return LineScore.ofSwap(grid, SwapCode.from(code), SwapCode.to(code, grid.terrain));
    }

    /** Makes a swap, with no shuffle after it. */
    public int make(int code, boolean refill, @Nullable CascadeListener listener) {
        changed();
        int points = mechanics.cascades() ? cascade.run(code, refill, listener) : lineScore(code);
        if (!mechanics.cascades()) {
            cascade.swap(code);
        }
        score += points;
        return points;
    }

    /** Whether some blocker is due to do something by chance, after the move just made. */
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

    /** Ends the move just made, but for any shuffle. It adds the cells that change to the mask, if there is one. */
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
