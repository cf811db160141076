package dev.bestmove.rummy.bots.model;

import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.SeatView;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A trained {@link Network} for one game, with the features that it takes and the rules that it was trained under. The
 * weights are loaded on first use. Threads may share a model.
 */
public final class TrainedModel {
    private static final double TIE_BREAK = 1e-6;

    /** The name of the network, which is also that of the file of weights. */
    public final String name;

    public final ResultScale results;

    private final Predicate<CompiledRules> knows;
    private final Features features;
    private volatile @Nullable Network network;

    /** Describes the candidate moves of one decision to a network. */
    @FunctionalInterface
    public interface Features {
        /**
         * Returns the candidate moves. With {@code all}, it returns every legal move, with two exceptions: a drop is
         * left out, and only the best declaration is included.
         */
        List<MoveFeatures> of(SeatView view, boolean all);
    }

    /**
     * The rules that the features of a hand depend on. They also need four suits, thirteen ranks, and a minimum
     * of three cards in a meld. Other rules reach the network through the solver's results, or change only the scores.
     */
    public record TrainingRules(
            int copies, int jokers, int handSize, int pureRuns, int cap, int wildCost, List<Integer> costs)
            implements Predicate<CompiledRules> {
        @Override
        public boolean test(CompiledRules turn) {
            boolean sameCosts = turn.cap() == cap && (jokers == 0 || turn.wildCost() == wildCost);
            for (int rank = 1; sameCosts && rank <= HandBits.RANKS; rank++) {
                sameCosts = turn.cost(rank) == costs.get(Math.min(rank, costs.size()) - 1);
            }
            return sameCosts
                    && turn.suits() == HandBits.SUITS
                    && turn.ranks() == HandBits.RANKS
                    && turn.copies() == copies
                    && turn.jokers() == jokers
                    && turn.handSize() == handSize
                    && turn.shortestRun() == 3
                    && turn.smallestSet() == 3
                    && turn.pureRuns() == pureRuns;
        }
    }

    public TrainedModel(String name, Predicate<CompiledRules> knows, Features features, ResultScale results) {
        this.name = name;
        this.results = results;
        this.knows = knows;
        this.features = features;
    }

    /** Whether the network can play under these rules. */
    public boolean fits(DealRules rules) {
        return knows.test(rules.turn);
    }

    /** See {@link Features#of}. Without {@code all}, moves that are clearly poor are left out to save time. */
    public List<MoveFeatures> candidates(SeatView view, boolean all) {
        return features.of(view, all);
    }

    /** The move that the network likes best. To save time, it does not look at moves that are clearly poor. */
    public Opinion favourite(Stakes stakes) {
        List<MoveFeatures> candidates = candidates(stakes.view, false);
        double[] worths = network().worths(candidates, result -> worth(result, stakes));
        int best = best(candidates, worths);
        return new Opinion(candidates.get(best).move(), candidates.get(best).wins() ? Double.MAX_VALUE : worths[best]);
    }

    /** The network's opinion of every move, best first. */
    public List<Opinion> opinions(Stakes stakes) {
        return opinions(stakes, candidates(stakes.view, true));
    }

    /** The network's opinion of some moves, best first. */
    public List<Opinion> opinions(Stakes stakes, List<MoveFeatures> candidates) {
        double[] worths = network().worths(candidates, result -> results.worth(result, stakes));
        return IntStream.range(0, worths.length)
                .mapToObj(i -> new Opinion(candidates.get(i).move(), worths[i]))
                .sorted(Comparator.comparingDouble(opinion -> -opinion.worth()))
                .toList();
    }

    /** A result's worth, with a trace of the result itself, which decides once a match is as good as won or lost. */
    private double worth(int result, Stakes stakes) {
        return results.worth(result, stakes) + TIE_BREAK * result;
    }

    /** The index of the first candidate that wins outright, or else of the one that is worth the most. */
    public static int best(List<MoveFeatures> candidates, double[] worths) {
        int best = 0;
        for (int i = 0; i < worths.length; i++) {
            if (candidates.get(i).wins()) {
                return i;
            }
            best = worths[i] > worths[best] ? i : best;
        }
        return best;
    }

    private Network network() {
        Network loaded = network;
        if (loaded == null) {
            // Two threads may both load it, which does no harm.
            loaded = Network.load(name + ".weights");
            network = loaded;
        }
        return loaded;
    }
}
