package dev.bestmove.rummy.bots;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Sight;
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
    /** So many samples are played whatever the time limit, since fewer have no spread. */
    private static final int FEWEST = 2;
    /** An imagined deal that is not over after so many more actions counts as void. */
    private static final int LONGEST = 600;

    private final Sight sight;
    private final Stakes stakes;
    /** By move and sample; not a number where it was not played. */
    private final double[][] worths;

    private final AtomicInteger done = new AtomicInteger();

    Playouts(Sight sight, List<Move> moves, IntPredicate contends, int samples, long seed, Effort effort) {
        this.sight = sight;
        stakes = new Stakes(sight.setup(), sight.seat());
        worths = new double[moves.size()][samples];
        Arrays.stream(worths).forEach(row -> Arrays.fill(row, Double.NaN));
        HiddenCards hidden = new HiddenCards(sight);
        AtomicInteger next = new AtomicInteger();
        Workers.run(effort.threads(), new StopCheck(1, effort), stop -> {
            for (int sample = next.getAndIncrement();
                    sample < samples && (sample < FEWEST || !stop.spend(1));
                    sample = next.getAndIncrement()) {
                Dice dice = new Dice(Dice.stream(seed, sample));
                DealState deal = hidden.deal(dice);
                for (int move = 0; move < moves.size(); move++) {
                    if (sample < FEWEST || sample % THINNING == 0 || contends.test(move)) {
                        worths[move][sample] = play(deal.after(moves.get(move)), new Dice(dice.seed()));
                    }
                }
                effort.report((double) done.incrementAndGet() / samples);
            }
            return stop;
        });
    }

    private double play(DealState start, Dice dice) {
        DealState deal = start;
        while (!deal.isOver() && deal.board.actions() < start.board.actions() + LONGEST) {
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

    int samples() {
        return done.get();
    }

    Mean of(int move) {
        return mean(sample -> worths[move][sample]);
    }

    /** How much more one move was worth than another, where both were played. */
    Mean gain(int move, int over) {
        return mean(sample -> worths[move][sample] - worths[over][sample]);
    }

    /** A mean, and the square of its standard error. */
    record Mean(double value, double variance) {}

    /** One far result is added to the spread, so that a few samples that agree are not taken for certainty. */
    private Mean mean(IntToDoubleFunction bySample) {
        double[] values = IntStream.range(0, worths[0].length)
                .mapToDouble(bySample)
                .filter(value -> !Double.isNaN(value))
                .toArray();
        double mean = Arrays.stream(values).average().orElseThrow();
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return new Mean(mean, (squares + stakes.swing() * stakes.swing()) / values.length / (values.length - 1));
    }
}
