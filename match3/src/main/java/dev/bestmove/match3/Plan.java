package dev.bestmove.match3;

import java.util.List;

/**
 * The best that can be done in a few moves.
 *
 * @param score the total; with refill, the mean total that the first move leads to
 * @param moves the moves in order; with refill only the first, since the rest depend on what enters
 * @param ranking with refill, every first move, best first; otherwise empty
 * @param optimal whether no other sequence scores more; never so where chance has a part, or if the time ran out
 */
public record Plan(double score, List<Move> moves, List<Estimate> ranking, boolean optimal) {
    /** Copies the lists. */
    public Plan {
        moves = List.copyOf(moves);
        ranking = List.copyOf(ranking);
    }

    /**
     * A first move's worth over sampled refills.
     *
     * @param swap the move
     * @param mean the mean total, when the later moves are chosen greedily
     * @param error the standard error of that mean
     * @param samples how many refills were tried
     */
    public record Estimate(Swap swap, double mean, double error, int samples) {}
}
