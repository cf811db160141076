package dev.bestmove.match3.engine;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Blocker;
import dev.bestmove.match3.grid.Blockers;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.SwapCode;
import dev.bestmove.match3.scan.Scan;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Plays the waves that follow a swap, on any board. It allocates no memory, and is not thread-safe. Where
 * {@link EngineSelector} allows it, the work goes to the faster {@link SmallCascade}.
 */
final class Cascade {
    static final int MAX_WAVES = 1000;
    static final int ENDED = -1;

    private static final int NO_SWAP = -1;
    private static final byte[] BLANKS = {CellCode.BLANK};

    /** Whether the last run was stopped at its limit, with lines still standing. */
    boolean cutOff;
    /** The number of waves in the last run. */
    int waves;
    /** Bit n is set if the last run broke a blocker of kind n. */
    int broken;

    /** The cells that the current wave empties. */
    final long[] gone;

    private final Grid grid;
    private final Scan scan;
    private final Blasts blasts;
    private final ClearedCounts counts;
    private final GameConfig config;
    private final boolean specials;
    private final SeededRandom random;
    private final EarnedSpecials earned;
    private final FallResolver fallResolver;
    /** The fast path, or null if it cannot play this board. */
    private final @Nullable SmallCascade small;

    private final long[] lines;

    Cascade(GameConfig config, Grid grid, Scan scan, Blasts blasts, ClearedCounts counts, SeededRandom random) {
        this.config = config;
        this.grid = grid;
        this.scan = scan;
        this.blasts = blasts;
        this.counts = counts;
        this.random = random;
        specials = config.mechanics.specials();
        earned = new EarnedSpecials(grid, scan);
        fallResolver = new FallResolver(grid, config.routes, config.mechanics.refill(), counts);
        small = config.smallCascade ? new SmallCascade(this, config, grid, counts, random) : null;
        gone = new long[grid.terrain.words];
        lines = new long[gone.length];
    }

    /** Makes a swap, and returns the score. */
    int run(int code, boolean refill, @Nullable CascadeListener listener) {
        byte[] bag = refill ? config.bag : null;
        return small != null && listener == null ? small.run(code, bag) : run(code, bag, listener, MAX_WAVES, true);
    }

    /** Exchanges two pieces, and returns whether they go off together. */
    boolean swap(int code) {
        int from = SwapCode.from(code);
        int to = SwapCode.to(code, grid.terrain);
        grid.swap(from, to, specials ? Grid.PIECE_PLANES : Grid.COLOUR_PLANES);
        return specials && blasts.combine(from, to);
    }

    /**
     * Lets floating pieces land and existing lines vanish. If {@code count} is false, the lines count for no goal and
     * leave crates, jelly and moss alone, but locks still break and items still leave.
     */
    void comeToRest(boolean refill, boolean count) {
        byte[] bag = refill ? config.bag : null;
        Arrays.fill(gone, 0);
        settle(bag, null);
        run(NO_SWAP, bag, null, MAX_WAVES, count);
    }

    /**
     * A lower bound on a swap's score that holds for any refill. It counts the first wave, and the second wave's lines
     * and blasts among the pieces already on the board.
     *
     * <p>Nothing more is certain, because new pieces can break up a later line, or change the target of a colour bomb
     * or a flyer. The refill is made of blanks, which fall and slide as real pieces would.
     */
    int sureScore(int code) {
        int score = run(code, config.mechanics.refill() ? BLANKS : null, null, 1, true);
        if (!cutOff) {
            return score;
        }
        Arrays.setAll(gone, scan::matched);
        if (specials) {
            blasts.disableColourless();
            blasts.chain(gone, null);
            blasts.clear();
        }
        for (int word = 0; word < gone.length; word++) {
            score += Long.bitCount(gone[word] & grid.loose(word) & (grid.plain(word) | grid.specials(word)));
        }
        return score;
    }

    /**
     * Plays one wave for {@link SmallCascade}, up to but not including the fall. Returns its score, or {@link #ENDED}
     * if the cascade is over.
     */
    int vanishAny(boolean combined, int code) {
        boolean lined = scan.findLines(grid.planes);
        if (!lined && !combined || waves == MAX_WAVES) {
            cutOff = lined;
            return ENDED;
        }
        return vanish(lined, waves++ == 0 ? code : NO_SWAP, null, true);
    }

    private int run(int code, byte @Nullable [] bag, @Nullable CascadeListener listener, int maxWaves, boolean count) {
        int score = 0;
        broken = 0;
        boolean combined = code != NO_SWAP && swap(code);
        for (int wave = 0; ; wave++) {
            boolean lined = scan.findLines(grid.planes);
            if (!lined && !combined || wave == maxWaves) {
                cutOff = lined;
                waves = wave;
                return score;
            }
            score += vanish(lined, wave == 0 ? code : NO_SWAP, listener, count);
            settle(bag, listener);
            combined = false;
        }
    }

    /**
     * Plays one wave up to but not including the fall, and returns its score. The cells to empty are left in
     * {@link #gone}.
     */
    private int vanish(boolean lined, int code, @Nullable CascadeListener listener, boolean count) {
        // 1. Find the lines, what they earn, and what the blasts reach.
        long setOff = 0;
        for (int word = 0; word < gone.length; word++) {
            gone[word] = lines[word] = lined ? scan.matched(word) : 0;
            setOff |= specials ? (gone[word] | blasts.reached[word]) & grid.specials(word) : 0;
        }
        earned.count = 0;
        if (specials && lined && scan.bigLine) {
            earned.find(
                    code == NO_SWAP ? BitIndex.NONE : SwapCode.from(code),
                    code == NO_SWAP ? BitIndex.NONE : SwapCode.to(code, grid.terrain));
        }
        if (setOff != 0) {
            blasts.chain(gone, listener);
        }
        for (int word = 0; !config.simpleFalls && word < gone.length; word++) {
            gone[word] &= ~(grid.held(word) | grid.items(word));
        }
        if (listener != null) {
            listener.begin(gone);
        }
        // 2. Count what vanishes, and break what is hit.
        int score = 0;
        for (int word = 0; word < gone.length; word++) {
            score += Long.bitCount(gone[word]);
            if (!config.scoreOnly) {
                strike(word, count);
            }
        }
        if (setOff != 0) {
            blasts.clear();
        }
        // 3. Place the new special pieces.
        for (int i = 0; i < earned.count; i++) {
            int bitIndex = earned.bitIndexes[i];
            assert BitIndex.isIn(gone, bitIndex) : "a special is left where nothing vanished";
            grid.put(bitIndex, earned.pieces[i]);
            BitIndex.remove(gone, bitIndex);
        }
        if (listener != null) {
            listener.vanished(gone);
        }
        return score;
    }

    /**
     * Counts what vanishes in one word, and damages what the wave hits. Jelly loses a layer under a vanished piece, a
     * crate loses one beside a line or in a blast, and blockers break by their own rules.
     */
    private void strike(int word, boolean count) {
        long beside = grid.terrain.beside(lines, word);
        if (count) {
            counts.addVanished(grid, word, gone[word], config.goalColours);
            counts.addSpecials(gone[word] & grid.specials(word));
            removeLayer(Grid.CRATES, word, beside | blasts.reached[word]);
            removeLayer(Grid.JELLY, word, gone[word]);
        }
        for (int number = 1; grid.held(word) != 0 && number <= Blockers.KINDS; number++) {
            Blocker blocker = Blockers.numbered(number);
            long hit = grid.blockers.of(number)[word] & blocker.breaksAt(lines[word], beside, blasts.reached[word]);
            // Locks break even when nothing is counted. Otherwise a line of locked pieces would never vanish.
            if (hit != 0 && (count || blocker.coversAPiece())) {
                grid.blockers.remove(number, word, hit);
                counts.addBroken(number, hit);
                broken |= 1 << number;
            }
        }
    }

    private void removeLayer(int plane, int word, long cells) {
        if ((cells & grid.layered(plane, word)) != 0) {
            grid.removeLayer(plane, word, cells);
        }
    }

    private void settle(byte @Nullable [] bag, @Nullable CascadeListener listener) {
        if (config.simpleFalls && listener == null) {
            fallResolver.settleColumns(gone, bag, random);
            return;
        }
        fallResolver.settle(gone, bag, random, listener);
        if (listener != null) {
            listener.end();
        }
    }
}
