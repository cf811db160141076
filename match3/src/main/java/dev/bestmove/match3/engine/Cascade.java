package dev.bestmove.match3.engine;

import dev.bestmove.core.internal.Dice;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Plays out the waves that follow a swap, on one grid, with no allocation. For one thread. */
final class Cascade {
    static final int MOST_WAVES = 1000;

    /** How many pieces of each colour in {@link #watched} have vanished. */
    final int[] collected = new int[10];
    /** A bit for each colour that a goal asks for. */
    int watched;
    /** Whether the last run was stopped at its limit, with lines still standing. */
    boolean cutOff;
    /** The waves of the last run. */
    int waves;

    private final Grid grid;
    private final Scan scan;
    private final Blasts blasts;
    private final Rewards rewards;
    private final boolean specials;
    private final byte[] bag;
    private final Dice dice;
    private final long[] gone;
    private final long[] lines;

    Cascade(Grid grid, Scan scan, Blasts blasts, boolean specials, byte[] bag, Dice dice) {
        this.grid = grid;
        this.scan = scan;
        this.blasts = blasts;
        this.specials = specials;
        this.bag = bag;
        this.dice = dice;
        rewards = new Rewards(grid, scan);
        gone = new long[grid.terrain.words];
        lines = new long[gone.length];
    }

    /** Plays out the swap of two spots, and returns the score. */
    int run(int from, int to, boolean refill, @Nullable CascadeListener listener) {
        return run(from, to, refill, listener, MOST_WAVES, true);
    }

    /** Lets floating pieces land and lines vanish. Unless they {@code count}, no goal gets nearer. */
    void comeToRest(boolean refill, boolean count) {
        Arrays.fill(gone, 0);
        settle(refill, null);
        run(Spot.NONE, Spot.NONE, refill, null, MOST_WAVES, count);
    }

    /**
     * What the swap of two spots scores whatever enters: its first wave, and the lines and blasts of the second among
     * the pieces that are there already. New pieces can break up any later line, and change a colour bomb's target.
     */
    int sureScore(int from, int to) {
        int score = run(from, to, false, null, 1, true);
        if (!cutOff) {
            return score;
        }
        Arrays.setAll(gone, word -> scan.rowLines[word] | scan.columnLines[word]);
        if (specials) {
            blasts.defuseColourBombs();
            blasts.chain(gone);
            blasts.clear();
        }
        return score + Arrays.stream(gone).mapToInt(Long::bitCount).sum();
    }

    private int run(
            int from, int to, boolean refill, @Nullable CascadeListener listener, int mostWaves, boolean count) {
        int score = 0;
        boolean combined = specials && from != Spot.NONE && blasts.combine(from, to);
        for (int wave = 0; ; wave++) {
            boolean lined = scan.findLines(grid.planes);
            if (!lined && !combined || wave == mostWaves) {
                cutOff = lined;
                waves = wave;
                return score;
            }
            for (int word = 0; word < gone.length; word++) {
                gone[word] = lines[word] = lined ? scan.rowLines[word] | scan.columnLines[word] : 0;
            }
            rewards.count = 0;
            if (specials) {
                if (lined && scan.bigLine) {
                    rewards.find(wave == 0 ? from : Spot.NONE, wave == 0 ? to : Spot.NONE);
                }
                blasts.chain(gone);
            }
            score += vanish(listener, count);
            settle(refill, listener);
            combined = false;
        }
    }

    private int vanish(@Nullable CascadeListener listener, boolean count) {
        if (listener != null) {
            listener.begin(gone);
        }
        int score = 0;
        for (int word = 0; word < gone.length; word++) {
            score += Long.bitCount(gone[word]);
            for (int colours = count ? watched : 0; colours != 0; colours &= colours - 1) {
                int colour = Integer.numberOfTrailingZeros(colours);
                collected[colour] += Long.bitCount(gone[word] & grid.ofColour(word, colour));
            }
        }
        if (count && grid.crateLayers() + grid.jellyLayers() > 0) {
            peel();
        }
        if (specials) {
            blasts.clear();
        }
        for (int i = 0; i < rewards.count; i++) {
            int spot = rewards.spots[i];
            assert Spot.isIn(gone, spot) : "a special is left where nothing vanished";
            grid.put(spot, rewards.pieces[i]);
            Spot.remove(gone, spot);
        }
        if (listener != null) {
            listener.vanished(gone);
        }
        return score;
    }

    /** Jelly loses a layer under a vanished piece; a crate loses one beside a line or in a blast. */
    private void peel() {
        Terrain terrain = grid.terrain;
        for (int word = 0; word < gone.length; word++) {
            long beside = lines[word] << 1
                    | lines[word] >>> 1
                    | terrain.fromLeft(lines, word)
                    | terrain.fromRight(lines, word);
            peel(Grid.CRATES, word, beside | blasts.reached[word]);
            peel(Grid.JELLY, word, gone[word]);
        }
    }

    private void peel(int plane, int word, long hit) {
        for (long rest = hit & grid.planes[word * Grid.PLANES + plane]; rest != 0; rest &= rest - 1) {
            grid.addLayers(plane, Spot.lowest(word, rest), -1);
        }
    }

    private void settle(boolean refill, @Nullable CascadeListener listener) {
        for (int word = 0; word < gone.length; word++) {
            Gravity.collapse(grid, word, gone[word], specials);
            if (listener != null) {
                listener.landed(word);
            }
            if (refill) {
                Gravity.refill(grid, word, bag, dice);
            }
        }
        if (listener != null) {
            listener.end();
        }
    }
}
