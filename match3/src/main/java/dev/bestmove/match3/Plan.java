package dev.bestmove.match3;

import dev.bestmove.match3.play.Forecast;
import dev.bestmove.match3.play.Planner;
import dev.bestmove.match3.play.ScoredSwap;
import java.util.List;

/**
 * The result of {@link Match3#plan}: the best sequence of moves or, with refill, the best first move.
 *
 * @param score the total score of the moves. With refill it is the mean total of the samples that begin with the best
 *     first move. If there was no time to sample any move, it is the first move's {@linkplain Match3#sureScores
 *     guaranteed score}
 * @param moves the moves in order. With refill there is only the first, because later moves depend on the new pieces
 * @param ranking with refill, the first moves that there was time to sample, best first; otherwise empty
 * @param optimal whether it is proved that no sequence scores more. This is false if chance plays a part, if a cascade
 *     was cut off, or if the search was stopped early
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
     * The estimated value of one first move, from sampled refills.
     *
     * @param swap the first move
     * @param mean the mean total score, when the later moves are chosen greedily
     * @param error the standard error of the mean
     * @param samples the number of refills that were played to the full depth; at least 2
     * @param cutOff how many samples ended at the limit of 1,000 waves. If any did, the mean is a lower bound
     */
    public record Estimate(Swap swap, double mean, double error, int samples, int cutOff) {}
}
