package dev.bestmove.rummy.bots;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Statistics;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.bots.model.GameBots;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.search.StopScope;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Tries each candidate move on many guesses at the hidden cards, and plays each try to the end of the deal. One guess
 * is a sample. All the moves are tried on the same samples, so that luck cancels out when they are compared.
 */
final class Playouts {
    /** A move that is not promising is tried on only every fourth sample. */
    private static final int THINNING = 4;
    /** This many samples are started whatever the time limit, because a standard error needs two. */
    private static final int MIN_SAMPLES = 2;
    /** An imagined deal that is not over after this many further actions counts as one that nobody won. */
    private static final int MAX_ACTIONS = 600;

    final Results wins;
    final Results scores;

    private final SeatView view;
    private final Objective goal;
    private final GameBots bots;
    private final List<Line> lines;
    private final int samples;
    private final long seed;
    private final Effort effort;
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger done = new AtomicInteger();

    record Line(Move move, boolean promising) {}

    /** A mean, and the square of its standard error. That is infinite if there were too few samples. */
    record Mean(double value, double variance) {}

    /** Plays the samples. The seat plays for the goal in the rest of each deal. */
    Playouts(SeatView view, Objective goal, List<Line> lines, int samples, long seed, Effort effort) {
        this.view = view;
        this.goal = goal;
        this.lines = lines;
        this.samples = samples;
        this.seed = seed;
        this.effort = effort;
        bots = Bot.forGame(view.rules());
        wins = new Results(bots.stakes(view, Objective.WIN));
        scores = new Results(bots.stakes(view, Objective.SCORE));
        if (samples > 0) {
            StopScope.run(effort, () -> new HiddenCards(view)).ifPresent(this::playOnAllThreads);
        }
    }

    private void playOnAllThreads(HiddenCards hidden) {
        Workers.run(
                effort.threads(), new StopCheck(1, effort), stop -> StopScope.run(stop, () -> playSome(hidden, stop)));
    }

    /** Plays samples until none is left or the job is stopped. Returns whether it was stopped. */
    private boolean playSome(HiddenCards hidden, StopCheck stop) {
        for (int sample = next.getAndIncrement();
                sample < samples && (sample < MIN_SAMPLES || !stop.spend(1));
                sample = next.getAndIncrement()) {
            DealState deal = hidden.deal(new SeededRandom(SeededRandom.stream(seed, sample)));
            Map<Integer, Outcome> outcomes = new HashMap<>();
            for (int line = 0; line < lines.size(); line++) {
                if (sample < MIN_SAMPLES || sample % THINNING == 0 || lines.get(line).promising) {
                    outcomes.put(line, play(deal, lines.get(line), stop));
                }
            }
            // They are stored only now, so that a sample that is abandoned leaves nothing behind.
            wins.store(sample, outcomes);
            scores.store(sample, outcomes);
            effort.report((double) done.incrementAndGet() / samples);
        }
        return stop.stopped();
    }

    private Outcome play(DealState start, Line line, StopCheck stop) {
        DealState deal = start.after(line.move);
        while (!deal.isOver() && deal.publicState.actions() < start.publicState.actions() + MAX_ACTIONS) {
            if (stop.stopped()) {
                // A search has seen the stop signal, and a sample takes too long to be finished after that.
                StopScope.check();
            }
            deal = deal.after(bots.playoutMove(deal.view(), view, goal));
        }
        return deal.isOver() ? deal.outcome() : Outcome.unfinished(deal.publicState);
    }

    /** What the playouts were worth by one measure. */
    final class Results {
        final Stakes stakes;

        /** The worth of each line on each sample, or NaN where the line was not tried. */
        private final double[][] worths = new double[lines.size()][samples];

        private Results(Stakes stakes) {
            this.stakes = stakes;
            Arrays.stream(worths).forEach(row -> Arrays.fill(row, Double.NaN));
        }

        private void store(int sample, Map<Integer, Outcome> outcomes) {
            outcomes.forEach((line, outcome) -> worths[line][sample] = stakes.worth(outcome));
        }

        /** The samples that were finished; 0 if they are too few to use. */
        int samples() {
            return done.get() < MIN_SAMPLES ? 0 : done.get();
        }

        Mean of(int line) {
            return mean(sample -> worths[line][sample]);
        }

        /** How much more one line was worth than another, where both were played. */
        Mean gain(int line, int over) {
            return mean(sample -> worths[line][sample] - worths[over][sample]);
        }

        /**
         * Returns the mean of a value over the samples. The square of {@link Stakes#spread} is added to the sum of
         * squares, so that a few samples that agree do not look like certainty.
         */
        private Mean mean(IntToDoubleFunction bySample) {
            double[] values = IntStream.range(0, samples)
                    .mapToDouble(bySample)
                    .filter(value -> !Double.isNaN(value))
                    .toArray();
            if (values.length < MIN_SAMPLES) {
                return new Mean(0, Double.POSITIVE_INFINITY);
            }
            double sum = Arrays.stream(values).sum();
            double squares =
                    Arrays.stream(values).map(value -> value * value).sum() + stakes.spread() * stakes.spread();
            return new Mean(sum / values.length, Statistics.varianceOfMean(values.length, sum, squares));
        }
    }
}
