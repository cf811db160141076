package dev.bestmove.match3;

import java.util.List;

/**
 * The result of {@link Match3#causes}: how much easier a level becomes without each of its parts. Each list has the
 * largest gain first, and is empty if fewer than two games were finished.
 *
 * @param games the number of games that were finished on the level, and on each variation of it
 * @param rate the win rate of the level as it is
 * @param kinds the gain without each kind of obstacle, without each goal, and with one colour fewer
 * @param regions the gain from clearing each region that was asked for
 * @param cutOff the number of games, on all the variations together, that were lost because a cascade did not end
 * @param optimal false if the games were stopped early, or if {@code cutOff} is above 0
 */
public record Causes(
        long games, Simulation.Rate rate, List<Kind> kinds, List<Place> regions, long cutOff, boolean optimal) {
    /** Copies the lists. */
    public Causes {
        kinds = List.copyOf(kinds);
        regions = List.copyOf(regions);
    }

    /**
     * What one change does to the win rate.
     *
     * @param winRate the win rate after the change
     * @param gain the rise in the win rate, from -1 to 1
     * @param error the standard error of the gain
     */
    public record Effect(double winRate, double gain, double error) {}

    /**
     * The effect of removing one kind of thing.
     *
     * @param what a short name, such as {@code locks} or {@code colours}
     * @param text the change in words, such as {@code without the locks}
     */
    public record Kind(String what, String text, Effect effect) {}

    /** The effect of clearing a region of its obstacles, items and jelly. */
    public record Place(Region region, Effect effect) {}
}
