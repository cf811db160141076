package dev.bestmove.match3;

import dev.bestmove.core.internal.Statistics;
import java.util.List;

/**
 * The results of playing a level many times with one strategy. {@link #rate()} gives the win rate.
 *
 * @param games the number of games that were finished. If it is 0, each rate is 0, with an interval from 0 to 1
 * @param winsByMoves at index n, the number of games won in exactly n moves, for n up to the move limit
 * @param scores a histogram of the final scores
 * @param undone for each goal, how often and by how much it was missed
 * @param shuffles the total number of shuffles in all the games
 * @param stuck the number of games lost because the board had no legal move
 * @param optimal false if the simulation was stopped before all the games were played, or if {@code cutOff} is above 0
 * @param cutOff the number of games that ended because a cascade passed the limit of 1,000 waves. Such a game is lost,
 *     unless its goals were already met
 * @param winsByStars at index n, the number of games won with n stars, for n from 0 to 3; empty if the level has no
 *     star scores
 */
public record Simulation(
        long games,
        List<Long> winsByMoves,
        List<Bin> scores,
        List<Undone> undone,
        long shuffles,
        long stuck,
        boolean optimal,
        long cutOff,
        List<Long> winsByStars) {
    /** Copies the lists. */
    public Simulation {
        winsByMoves = List.copyOf(winsByMoves);
        scores = List.copyOf(scores);
        undone = List.copyOf(undone);
        winsByStars = List.copyOf(winsByStars);
    }

    /**
     * One bar of a histogram.
     *
     * @param from the lowest value that the bar covers
     * @param to the highest value that the bar covers
     * @param games the number of games in that range
     */
    public record Bin(long from, long to, long games) {}

    /**
     * How often one goal was missed, and by how much.
     *
     * @param goal a description of the goal, such as {@code all jelly}
     * @param games the number of games that ended with the goal unmet
     * @param meanLeft the mean number of points, pieces or layers that those games still needed
     */
    public record Undone(String goal, long games, double meanLeft) {}

    /**
     * The win rate at one move limit, with its 95% Wilson confidence interval.
     *
     * @param moves the move limit
     * @param wins the number of games won within the limit
     * @param winRate the share of the games that were won, from 0 to 1
     * @param low the lower end of the interval
     * @param high the upper end of the interval
     */
    public record Rate(int moves, long wins, double winRate, double low, double high) {
        static Rate of(int moves, long wins, long games) {
            Statistics.Interval interval = Statistics.wilson(wins, games);
            return new Rate(moves, wins, games == 0 ? 0 : (double) wins / games, interval.low(), interval.high());
        }
    }

    /** The win rate at the level's move limit. */
    public Rate rate() {
        return rate(winsByMoves.size() - 1);
    }

    /** The win rate that the level would have with this move limit, which must not be above the real limit. */
    public Rate rate(int moves) {
        long wins = winsByMoves.subList(0, moves + 1).stream().mapToLong(n -> n).sum();
        return Rate.of(moves, wins, games);
    }
}
