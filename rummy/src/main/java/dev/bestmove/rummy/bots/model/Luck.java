package dev.bestmove.rummy.bots.model;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.referee.SeatView;

/** The random choices of the bots. */
public final class Luck {
    private static final int RESOLUTION = 1 << 30;

    private Luck() {}

    /**
     * A generator that depends only on a seed and on what the seat knows, so that the same view always gets the same
     * move.
     */
    public static SeededRandom forView(SeatView view, long seed) {
        return new SeededRandom(SeededRandom.stream(
                SeededRandom.stream(seed, view.state().actions()), view.hand().once()));
    }

    /** A number from 0 up to {@code bound}. */
    public static double below(double bound, SeededRandom random) {
        return bound * random.below(RESOLUTION) / RESOLUTION;
    }

    /** Returns true with this probability. */
    public static boolean happens(double chance, SeededRandom random) {
        return below(1, random) < chance;
    }
}
