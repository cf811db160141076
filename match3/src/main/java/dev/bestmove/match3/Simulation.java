package dev.bestmove.match3;

import dev.bestmove.core.internal.Statistics;
import java.util.List;

/**
 * How a bot fared on a level.
 *
 * @param games the games played to their end; with none, a rate is 0 and its interval 0 to 1
 * @param winsByMoves at index n, the games won with exactly n moves, up to the move limit
 * @param scores how the final scores were spread
 * @param undone for each goal, what lost games left of it
 * @param shuffles how often a board was shuffled, over all games
 * @param stuck the games lost because no move was left
 * @param optimal false if the search stopped before all the games were played, or if any was cut off
 * @param cutOff the games that ended at a cascade of over 1,000 waves; each is lost, unless its goals were met by then
 * @param winsByStars at index n, the games won with n stars, up to three; empty if the level has no stars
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
     * A bar of a histogram.
     *
     * @param from its lowest value
     * @param to its highest value
     * @param games the games in it
     */
    public record Bin(long from, long to, long games) {}

    /**
     * A goal's part in the lost games.
     *
     * @param goal the goal, in words
     * @param games the games that left it unmet
     * @param meanLeft how much of it those games left, on average
     */
    public record Undone(String goal, long games, double meanLeft) {}

    /**
     * A win rate with its 95% Wilson interval.
     *
     * @param moves the move limit
     * @param wins the games won within it
     * @param winRate their share
     * @param low the interval's lower end
     * @param high its upper end
     */
    public record Rate(int moves, long wins, double winRate, double low, double high) {}

    /** The win rate at the move limit. */
    public Rate rate() {
        return rate(winsByMoves.size() - 1);
    }

    /** The win rate that a lower move limit would have given. */
    public Rate rate(int moves) {
        long wins = winsByMoves.subList(0, moves + 1).stream().mapToLong(n -> n).sum();
        Statistics.Interval interval = Statistics.wilson(wins, games);
        return new Rate(moves, wins, games == 0 ? 0 : (double) wins / games, interval.low(), interval.high());
    }
}
