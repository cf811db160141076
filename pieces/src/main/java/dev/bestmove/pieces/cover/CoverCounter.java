package dev.bestmove.pieces.cover;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.frontier.FrontierCounter;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import dev.bestmove.pieces.cover.problem.SharedCount;
import dev.bestmove.pieces.cover.symmetry.Symmetry;
import dev.bestmove.pieces.cover.symmetry.SymmetryBreaker;
import dev.bestmove.pieces.cover.symmetry.WeightedPrefix;
import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Counts the covers of a problem, by the method that {@link SolverChoice} picks. If the {@link StopCheck} stops the
 * work, the count is a lower bound.
 */
public final class CoverCounter {
    /** A piece with at least this many places has enough to keep the threads busy until the end. */
    private static final int PLACES_TO_SHARE = 16;

    private final int threads;
    private final StopCheck stop;
    private final DoubleConsumer progress;

    public CoverCounter(Effort effort, StopCheck stop) {
        this(effort.threads(), stop, effort::report);
    }

    /** Creates a counter that reports no progress. */
    CoverCounter(int threads, StopCheck stop) {
        this(threads, stop, share -> {});
    }

    private CoverCounter(int threads, StopCheck stop, DoubleConsumer progress) {
        this.threads = threads;
        this.stop = stop;
        this.progress = progress;
    }

    /**
     * Counts all the covers.
     *
     * @param usable the placements that are worth trying. No cover may need any other
     * @param symmetries the symmetries of the problem, without the identity
     */
    public BigInteger covers(CoverProblem problem, BitSet usable, List<Symmetry> symmetries) {
        List<Symmetry> closed = Symmetry.closed(symmetries);
        BigInteger covers = pieceToLayFirst(problem, closed)
                .map(breaker -> afterEachPlace(problem, breaker.places()))
                .orElseGet(() -> new SolverChoice(problem, usable, closed, null, threads, stop, progress).count());
        if (!stop.stopped()) {
            progress.accept(1);
        }
        return covers;
    }

    /** Counts without using symmetry. It may stop early once it has found {@code enough} covers. */
    BigInteger covers(CoverProblem problem, @Nullable BigInteger enough) {
        return new SolverChoice(problem, problem.everyPlacement(), List.of(), enough, threads, stop, progress).count();
    }

    /**
     * Counts the covers that begin with a prefix, whose placements each lie on the first empty cell. It may stop early
     * once it has found {@code enough}.
     *
     * @param frontier a counter for the whole problem, whose cache may still hold the answer from another prefix
     */
    BigInteger coversAfter(CoverProblem problem, int[] prefix, BigInteger enough, FrontierCounter frontier) {
        FrontierTrial trial = new FrontierTrial(frontier, prefix, enough, threads, stop, progress);
        return problem.isRepetitive() && trial.outrunsVisiting(problem)
                ? frontier.covers()
                : covers(problem.after(prefix), enough);
    }

    /** Returns a piece that leaves a thin board small enough for the layer counter, if the whole board is too large. */
    private Optional<SymmetryBreaker> pieceToLayFirst(CoverProblem problem, List<Symmetry> closed) {
        if (!problem.thin || problem.cellCount <= Long.SIZE || problem.isRepetitive()) {
            return Optional.empty();
        }
        return SymmetryBreaker.of(problem, closed, stop)
                .filter(breaker ->
                        problem.cellCount - problem.kinds.get(breaker.kind()).area() <= Long.SIZE);
    }

    /** Lays a piece in each of its places, and counts the rest of the board as a new problem. */
    private BigInteger afterEachPlace(CoverProblem problem, List<WeightedPrefix> places) {
        boolean shared = places.size() >= PLACES_TO_SHARE;
        return SharedCount.of(shared ? threads : 1, stop, (share, tickets, own) -> {
                    CoverCounter rest = new CoverCounter(shared ? 1 : threads, own);
                    for (long i = tickets.getAsLong(); i < places.size() && !own.stopped(); i = tickets.getAsLong()) {
                        WeightedPrefix place = places.get((int) i);
                        BigInteger each = rest.covers(problem.after(place.prefix), null);
                        share.add(each.multiply(BigInteger.valueOf(place.weight)), !own.stopped());
                        progress.accept(i / (double) places.size());
                    }
                })
                .covers();
    }
}
