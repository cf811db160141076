package dev.bestmove.match3.design;

import java.util.ArrayList;
import java.util.List;

/** Judges how good a new level is, apart from its win rate: how it plays, how it looks, and how new it looks. */
final class Appeal {
    /** A layout must be at least this {@link Layout#difference unlike} the template and each neighbour. */
    private static final double MIN_DIFFERENCE = 0.35;

    private static final double MAX_SHUFFLES_PER_GAME = 0.5;

    private static final int STRICT_ROUNDS = 4;

    /** The number of nearest neighbours whose shape of board is not used again. */
    private static final int RECENT = 6;

    /** A board looks well filled once this share of its open cells have something on them. */
    private static final double FULL_SHARE = 0.25;

    private final List<Layout> others = new ArrayList<>();

    /** The nearest neighbour is the last. */
    Appeal(Layout template, List<Layout> neighbours) {
        others.add(template);
        others.addAll(neighbours);
    }

    /** Whether a shape has other open cells than each of the nearest neighbours. */
    boolean isFreshShape(Layout shape) {
        return others.stream()
                .skip(Math.max(0, others.size() - RECENT))
                .noneMatch(other -> other.rows == shape.rows
                        && other.columns == shape.columns
                        && shape.cells().allMatch(cell -> shape.isOpen(cell) == other.isOpen(cell)));
    }

    /** Whether a level is good enough. A small board may allow nothing better, so the later rounds ask for less. */
    boolean isAcceptable(Layout layout, Sample sample, int round) {
        if (round < STRICT_ROUNDS) {
            return novelty(layout) >= MIN_DIFFERENCE && sample.shufflesPerGame() <= MAX_SHUFFLES_PER_GAME;
        }
        return !isCopy(layout) || round >= 2 * STRICT_ROUNDS;
    }

    boolean isCopy(Layout layout) {
        return novelty(layout) == 0;
    }

    /**
     * Rates a level; higher is better.
     *
     * @param sample the games of the bot that the level is made for, with their near misses
     * @param careless games of random moves
     */
    double of(Sketch.Drawing drawing, Sample sample, Sample careless) {
        Layout layout = drawing.layout();
        // The constants pull the share towards a typical value when few games were lost.
        double nearShare = (sample.nearMisses() + 3.0) / (sample.games() - sample.wins() + 10.0);
        double fullness = layout.count(layout::isFurnished) / (FULL_SHARE * layout.count(layout::isOpen));
        return nearShare
                - careless.winRate()
                - sample.shufflesPerGame()
                + 0.2 * Math.min(1, fullness)
                + 0.1 * drawing.neatness()
                + 0.2 * novelty(layout);
    }

    private double novelty(Layout layout) {
        return others.stream().mapToDouble(layout::difference).min().orElseThrow();
    }
}
