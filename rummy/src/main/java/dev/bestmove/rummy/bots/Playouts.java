package dev.bestmove.rummy.bots;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.Statistics;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.rummy.bots.model.GameBots;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.search.StopScope;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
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

    private final SeatView view;
    private final GameBots bots;
    private final Stakes stakes;
    private final List<Move> moves;
    private final IntPredicate promising;
    private final long seed;
    private final Effort effort;
    /** The result of each move on each sample, or NaN where the move was not tried. */
    private final double[][] worths;

    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger done = new AtomicInteger();

    Playouts(SeatView view, List<Move> moves, IntPredicate promising, int samples, long seed, Effort effort) {
        this.view = view;
        bots = Bot.forGame(view.rules());
        stakes = new Stakes(view.setup(), view.seat());
        worths = new double[moves.size()][samples];
        Arrays.stream(worths).forEach(row -> Arrays.fill(row, Double.NaN));
        this.moves = moves;
        this.promising = promising;
        this.seed = seed;
        this.effort = effort;
        StopScope.run(effort, () -> new HiddenCards(view)).ifPresent(this::playOnAllThreads);
    }

    private void playOnAllThreads(HiddenCards hidden) {
        Workers.run(
                effort.threads(), new StopCheck(1, effort), stop -> StopScope.run(stop, () -> playSome(hidden, stop)));
    }

    /** Plays samples until none is left or the job is stopped. Returns whether it was stopped. */
    private boolean playSome(HiddenCards hidden, StopCheck stop) {
        int samples = worths[0].length;
        for (int sample = next.getAndIncrement();
                sample < samples && (sample < MIN_SAMPLES || !stop.spend(1));
                sample = next.getAndIncrement()) {
            SeededRandom random = new SeededRandom(SeededRandom.stream(seed, sample));
            DealState deal = hidden.deal(random);
            double[] results = new double[moves.size()];
            for (int move = 0; move < results.length; move++) {
                boolean played = sample < MIN_SAMPLES || sample % THINNING == 0 || promising.test(move);
                results[move] =
                        played ? play(deal.after(moves.get(move)), new SeededRandom(random.seed()), stop) : Double.NaN;
            }
            // They are stored only now, so that a sample that is abandoned leaves nothing behind.
            for (int move = 0; move < results.length; move++) {
                worths[move][sample] = results[move];
            }
            effort.report((double) done.incrementAndGet() / samples);
        }
        return stop.stopped();
    }

    private double play(DealState start, SeededRandom random, StopCheck stop) {
        DealState deal = start;
        while (!deal.isOver() && deal.publicState.actions() < start.publicState.actions() + MAX_ACTIONS) {
            if (stop.stopped()) {
                // A search has seen the stop signal, and a sample takes too long to be finished after that.
                StopScope.check();
            }
            deal = deal.after(bots.playoutMove(deal.view(), view, random));
        }
        return stakes.worth(deal.isOver() ? stakes.result(deal.outcome()) : 0);
    }

    /** The samples that were finished; 0 if they are too few to use. */
    int samples() {
        return done.get() < MIN_SAMPLES ? 0 : done.get();
    }

    Mean of(int move) {
        return mean(sample -> worths[move][sample]);
    }

    /** How much more one move was worth than another, where both were played. */
    Mean gain(int move, int over) {
        return mean(sample -> worths[move][sample] - worths[over][sample]);
    }

    /** A mean, and the square of its standard error. That is infinite if there were too few samples. */
    record Mean(double value, double variance) {}

    /**
     * Returns the mean of a value over the samples. The square of {@link Stakes#spread} is added to the sum of squares,
     * so that a few samples that agree do not look like certainty.
     */
    private Mean mean(IntToDoubleFunction bySample) {
        double[] values = IntStream.range(0, worths[0].length)
                .mapToDouble(bySample)
                .filter(value -> !Double.isNaN(value))
                .toArray();
        if (values.length < MIN_SAMPLES) {
            return new Mean(0, Double.POSITIVE_INFINITY);
        }
        double sum = Arrays.stream(values).sum();
        double squares = Arrays.stream(values).map(value -> value * value).sum() + stakes.spread() * stakes.spread();
        return new Mean(sum / values.length, Statistics.varianceOfMean(values.length, sum, squares));
    }
}
