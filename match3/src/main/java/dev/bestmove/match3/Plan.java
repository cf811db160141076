package dev.bestmove.match3;

import dev.bestmove.match3.play.Forecast;
import dev.bestmove.match3.play.Planner;
import dev.bestmove.match3.play.ScoredSwap;
import java.util.List;

/**
 * The best that can be done in a few moves.
 *
 * @param score the total; with refill, the mean total that the first move leads to, or its sure points if the
 *     ranking is empty
 * @param moves the moves in order; with refill only the first, since the rest depend on what enters
 * @param ranking with refill, every first move that there was time for, best first; otherwise empty
 * @param optimal whether no other sequence scores more; never so where chance has a part, or if the time ran out
 */
public record Plan(double score, List<Move> moves, List<Estimate> ranking, boolean optimal) {
    /** Copies the lists. */
    public Plan {
        moves = List.copyOf(moves);
        ranking = List.copyOf(ranking);
    }

    static Plan of(Planner.Result exact, Coordinates coordinates) {
        return new Plan(
                exact.total(), exact.moves().stream().map(coordinates::move).toList(), List.of(), exact.optimal());
    }

    static Plan of(Forecast.Result sampled, Coordinates coordinates) {
        List<Estimate> ranking = sampled.ranking().stream()
                .map(move -> new Estimate(
                        coordinates.swap(move.code()), move.total(), move.error(), move.samples(), move.cutOff()))
                .toList();
        double score =
                ranking.isEmpty() ? sampled.first().map(ScoredSwap::score).orElse(0) : ranking.get(0).mean;
        return new Plan(score, sampled.first().map(coordinates::move).stream().toList(), ranking, false);
    }

    /**
     * A first move's worth over sampled refills.
     *
     * @param swap the move
     * @param mean the mean total, when the later moves are chosen greedily
     * @param error the standard error of that mean
     * @param samples how many refills were tried, each to the full depth; 2 or more
     * @param cutOff how many of them ended at a cascade of over 1,000 waves; with any, the mean is a lower bound
     */
    public record Estimate(Swap swap, double mean, double error, int samples, int cutOff) {}
}
