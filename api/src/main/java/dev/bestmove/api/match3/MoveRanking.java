package dev.bestmove.api.match3;

import dev.bestmove.api.operation.Notes;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Move;
import dev.bestmove.match3.Plan;
import dev.bestmove.match3.Swap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Builds the reply to {@code match3.moves}. Every move gets its score. With refill, it also gets a lower bound for any
 * refill, and a mean over sampled refills.
 */
final class MoveRanking {
    /** The budget for sampling when the request gives no number of samples. It takes up to about a second. */
    private static final long DEFAULT_NODES = 4_000_000;
    /** Sampling has a fixed seed, so that the request's seed changes the scores but never the ranking by mean. */
    private static final long SAMPLING_SEED = 0x5EED;

    private MoveRanking() {}

    static Match3Ops.MoveList of(Game game, Optional<Integer> samples, Effort effort, Notes notes) {
        int asked = samples.orElse(Match3Ops.DEFAULT_SAMPLES);
        int wanted = asked == 0 ? 0 : Bounds.check("samples", asked, 2, 1_000_000);
        List<Move> moves = Match3.moves(game, effort);
        boolean listed = moves.size() == game.moveCount();
        boolean sampling = game.rules().refill() && wanted > 0 && listed && !moves.isEmpty();
        List<Plan.Estimate> ranking = sampling
                ? Match3.plan(
                                game,
                                1,
                                wanted,
                                SAMPLING_SEED,
                                samples.isPresent() ? effort : effort.withinNodes(DEFAULT_NODES))
                        .ranking()
                : List.of();
        // Moves can be ranked by their means only if every move has one.
        int taken = ranking.isEmpty() || ranking.size() < moves.size()
                ? 0
                : ranking.get(0).samples();
        boolean late =
                !listed || sampling && taken < wanted && (effort.deadline().passed() || effort.isCancelled());
        Map<Swap, Plan.Estimate> means = new HashMap<>();
        ranking.stream().filter(estimate -> taken > 0).forEach(estimate -> means.put(estimate.swap(), estimate));
        Map<Swap, Integer> sure = game.rules().refill() ? Match3.sureScores(game) : Map.of();
        List<Match3Ops.Scored> scored = moves.stream()
                .map(move -> Match3Ops.scored(
                        move, Optional.ofNullable(sure.get(move.swap())), Optional.ofNullable(means.get(move.swap()))))
                .toList();
        long cutOff = scored.stream().filter(move -> move.cutOff().isPresent()).count();
        notes.when(
                        !listed,
                        () -> "The time ran out, so only " + Words.number(moves.size()) + " of "
                                + Words.count(game.moveCount(), "move") + " were tried.")
                .when(sampling && late && taken > 0, () -> Notes.FEWER_SAMPLES)
                .when(
                        sampling && taken == 0,
                        () -> late
                                ? "The time ran out before every move had a mean."
                                : "Means take long on this board, so there are none unless samples are asked for.")
                .when(
                        cutOff > 0,
                        () -> Notes.cutOff(cutOff, "move") + " The figures for such a move are lower bounds.");
        return new Match3Ops.MoveList(
                scored,
                game.board().toString(),
                Optional.of(taken).filter(n -> n > 0),
                notes.text(),
                !late && cutOff == 0);
    }
}
