package dev.bestmove.pieces.cover;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.fewest.TreeSample;
import dev.bestmove.pieces.cover.frontier.FrontierCounter;
import dev.bestmove.pieces.cover.problem.CoverProblem;
import java.math.BigInteger;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs a {@link FrontierCounter} in turns of limited length. Its cost cannot be estimated beforehand, so it is judged
 * by how it gets on. Each turn goes on from the last. Not thread-safe.
 */
final class FrontierTrial {
    private final FrontierCounter frontier;
    private final int[] prefix;
    private final @Nullable BigInteger enough;
    private final int threads;
    private final StopCheck stop;
    private final DoubleConsumer progress;

    /** Prepares to count the covers that begin with a prefix. The count may end once it has found {@code enough}. */
    FrontierTrial(
            FrontierCounter frontier,
            int[] prefix,
            @Nullable BigInteger enough,
            int threads,
            StopCheck stop,
            DoubleConsumer progress) {
        this.frontier = frontier;
        this.prefix = prefix;
        this.enough = enough;
        this.threads = threads;
        this.stop = stop;
        this.progress = progress;
    }

    /**
     * Runs the count for a moment, and then for as long as it finds covers faster than any search of the problem could
     * visit them. Returns whether the count has ended.
     */
    boolean outrunsVisiting(CoverProblem problem) {
        // The moment is as long as a search takes to set up and sample. It is longer on a thin board, where this count
        // usually wins.
        double nodes = SolverChoice.GLANCE_NODES + 16.0 * problem.placements.length;
        nodes += Math.min(4 * SolverChoice.SHORT_NODES, (problem.thin ? 4 : 1) * TreeSample.cost(problem));
        while (!runFor(nodes)) {
            double visiting = frontier.covers().doubleValue();
            if (visiting < 2 * nodes || stop.stopped()) {
                return false;
            }
            nodes = visiting;
        }
        return true;
    }

    /** Gives the count some more nodes, and returns whether it has ended. */
    boolean runFor(double nodes) {
        if (threads == 1 || !SolverChoice.isWorthSharing(nodes)) {
            return frontier.count(prefix, enough, nodes);
        }
        return frontier.count(prefix, enough, SolverChoice.SHORT_NODES)
                || !stop.stopped()
                        && frontier.count(prefix, enough, nodes - SolverChoice.SHORT_NODES, threads, progress);
    }
}
