package dev.bestmove.rummy.bots;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Sight;
import dev.bestmove.rummy.search.StopScope;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Plays each of some moves to the end of the deal, all on the same imagined cards. */
final class Playouts {
    /** A move that is no contender is played on one sample in so many. */
    private static final int THINNING = 4;
    /** So many samples are begun whatever the time limit, since fewer have no spread. */
    private static final int FEWEST = 2;
    /** An imagined deal that is not over after so many more actions counts as void. */
    private static final int LONGEST = 600;

    private final Sight sight;
    private final Stakes stakes;
    private final List<Move> moves;
    private final IntPredicate contends;
    private final long seed;
    private final Effort effort;
    /** By move and sample; not a number where it was not played. */
    private final double[][] worths;

    private final AtomicInteger next = new AtomicInteger();
    private final AtomicInteger done = new AtomicInteger();

    Playouts(Sight sight, List<Move> moves, IntPredicate contends, int samples, long seed, Effort effort) {
        this.sight = sight;
        stakes = new Stakes(sight.setup(), sight.seat());
        worths = new double[moves.size()][samples];
        Arrays.stream(worths).forEach(row -> Arrays.fill(row, Double.NaN));
        this.moves = moves;
        this.contends = contends;
        this.seed = seed;
        this.effort = effort;
        StopScope.run(effort, () -> new HiddenCards(sight)).ifPresent(this::playOnAllThreads);
    }

    private void playOnAllThreads(HiddenCards hidden) {
        Workers.run(
                effort.threads(), new StopCheck(1, effort), stop -> StopScope.run(stop, () -> playSome(hidden, stop)));
    }

    /** Plays samples until none is left or the job is stopped. Returns whether it was stopped. */
    private boolean playSome(HiddenCards hidden, StopCheck stop) {
        int samples = worths[0].length;
        for (int sample = next.getAndIncrement();
                sample < samples && (sample < FEWEST || !stop.spend(1));
                sample = next.getAndIncrement()) {
            Dice dice = new Dice(Dice.stream(seed, sample));
            DealState deal = hidden.deal(dice);
            double[] results = new double[moves.size()];
            for (int move = 0; move < results.length; move++) {
                boolean played = sample < FEWEST || sample % THINNING == 0 || contends.test(move);
                results[move] = played ? play(deal.after(moves.get(move)), new Dice(dice.seed()), stop) : Double.NaN;
            }
            // They are stored only now, so that a sample that is abandoned leaves nothing behind.
            for (int move = 0; move < results.length; move++) {
                worths[move][sample] = results[move];
            }
            effort.report((double) done.incrementAndGet() / samples);
        }
        return stop.stopped();
    }

    private double play(DealState start, Dice dice, StopCheck stop) {
        DealState deal = start;
        while (!deal.isOver() && deal.board.actions() < start.board.actions() + LONGEST) {
            if (stop.stopped()) {
                // A search has seen the stop signal, and a sample takes too long to be finished after that.
                StopScope.check();
            }
            deal = deal.after(move(deal.sight(), dice));
        }
        return stakes.worth(deal.isOver() ? stakes.result(deal.outcome()) : 0);
    }

    private Move move(Sight mover, Dice dice) {
        return switch (mover.rules().style) {
            case KNOCK -> Bot.EXPERT.choose(mover, dice);
            case DECLARE -> QuickPlay.choose(mover);
            case TABLE ->
                mover.seat() == sight.seat() || HiddenCards.hoards(sight.board(), mover.seat())
                        ? TableExpert.choose(mover)
                        : TableYardsticks.patient(mover);
        };
    }

    /** The samples that were finished; 0 if they are too few to use. */
    int samples() {
        return done.get() < FEWEST ? 0 : done.get();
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

    /** One far result is added to the spread, so that a few samples that agree are not taken for certainty. */
    private Mean mean(IntToDoubleFunction bySample) {
        double[] values = IntStream.range(0, worths[0].length)
                .mapToDouble(bySample)
                .filter(value -> !Double.isNaN(value))
                .toArray();
        if (values.length < FEWEST) {
            return new Mean(0, Double.POSITIVE_INFINITY);
        }
        double mean = Arrays.stream(values).average().orElseThrow();
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return new Mean(mean, (squares + stakes.swing() * stakes.swing()) / values.length / (values.length - 1));
    }
}
