package dev.bestmove.match3;

import java.util.List;

/**
 * The result of {@link Match3#tune}: the move limit whose win rate is nearest to a target.
 *
 * @param best the recommended limit and its win rate. If several limits are equally near the target, the lowest is
 *     chosen. Its {@code moves} is 0 if no game was won, or if the search was stopped before any limit reached the
 *     target
 * @param curve the win rate at each limit, from 1 move up; empty if no game was finished
 * @param games the number of games that each rate is based on
 * @param optimal false if the search was stopped early, or if {@code cutOff} is above 0
 * @param cutOff the number of games that ended because a cascade passed the limit of 1,000 waves
 */
public record Tuning(Simulation.Rate best, List<Simulation.Rate> curve, long games, boolean optimal, long cutOff) {
    /** Copies the list. */
    public Tuning {
        curve = List.copyOf(curve);
    }
}
