package dev.bestmove.match3;

import dev.bestmove.match3.design.Designer;

/**
 * A level that was made or adjusted for a target win rate, by {@link Match3#design} or {@link Match3#retune}.
 *
 * @param level the new level. Its star scores come from the games that were won, so it has none if no game was
 * @param target the win rate that was asked for
 * @param rate the win rate that was measured
 * @param games the number of games behind the rate
 * @param nearMisses the number of lost games that {@link Survey#EXTRA_MOVES} more moves would have won; 0 unless
 *     {@code unseen}
 * @param unseen whether these are games that the search did not use. It is false only if the search was stopped early
 * @param cutOff the number of games that ended because a cascade passed the limit of 1,000 waves
 * @param finished false if the search was stopped early
 */
public record Design(
        Level level,
        double target,
        Simulation.Rate rate,
        long games,
        long nearMisses,
        boolean unseen,
        long cutOff,
        boolean finished) {
    /** Whether the win rate is within 3 percentage points of the target, on games that the search did not use. */
    public boolean reached() {
        return unseen && Designer.isWithinTolerance(rate.winRate(), target);
    }
}
