package dev.bestmove.match3;

import java.util.List;

/**
 * The move limit that comes nearest to a wanted win rate.
 *
 * @param best that limit and its rate; the lowest, if several are as near
 * @param curve the rate at each limit, from 1 move up
 * @param games the games behind each rate
 * @param optimal false if the time ran out
 */
public record Tuning(Simulation.Rate best, List<Simulation.Rate> curve, long games, boolean optimal) {
    /** Copies the list. */
    public Tuning {
        curve = List.copyOf(curve);
    }
}
