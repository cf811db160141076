package dev.bestmove.match3;

import java.util.List;

/**
 * The move limit that comes nearest to a wanted win rate.
 *
 * @param best that limit and its rate; the lowest, if several are as near. Its {@code moves} is 0 if there is none to
 *     recommend: no game was won, or the search stopped before any limit reached the rate
 * @param curve the rate at each limit, from 1 move up; empty if no game was finished
 * @param games the games behind each rate
 * @param optimal false if the search stopped early, or if any game was cut off
 * @param cutOff the games that were {@link Simulation#cutOff() cut off}
 */
public record Tuning(Simulation.Rate best, List<Simulation.Rate> curve, long games, boolean optimal, long cutOff) {
    /** Copies the list. */
    public Tuning {
        curve = List.copyOf(curve);
    }
}
