package dev.bestmove.rummy.games;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.TypedView;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Works out who has opened at a shared table from the sizes of the racks, and refuses sizes that no deal can reach. A
 * set of seats is a mask, with a bit for each seat.
 *
 * <p>A rack is what was dealt, plus the tiles drawn, less the tiles laid. A seat that has not opened has laid nothing,
 * and all that was laid is on the table. A view that breaks this count is refused.
 *
 * <p>The seats have also had about equally many turns, and each opening was worth enough. These two facts narrow
 * the choice. They are not enforced strictly, because people draw penalty tiles and agree on lower openings.
 */
final class Openers {
    /** One seat may seem to have had up to this many more turns than another, because of penalty draws. */
    private static final int MAX_LEAD = 9;

    private final PublicState state;
    private final CompiledRules rules;
    private final int dealt;
    /** The fewest tiles that a seat which has opened has laid. */
    private final int smallestOpening;

    /** The state must have the true size of every rack. */
    Openers(PublicState state) {
        this.state = state;
        rules = state.setup.rules.turn;
        dealt = state.setup.rules.dealt;
        smallestOpening = rules.opening() == 0
                ? 1
                : rules.smallestSet() == 0 ? rules.shortestRun() : Math.min(rules.shortestRun(), rules.smallestSet());
    }

    /** The seats that have opened. Where several answers fit, it prefers the seat to act, and then more seats. */
    int infer() {
        return likeliest(seats -> fitsTiles(seats) && fitsWorth(seats) && fitsTurns(seats, 0))
                .or(() -> likeliest(seats -> fitsTiles(seats) && fitsTurns(seats, MAX_LEAD)))
                .orElseThrow(this::impossibleSizes);
    }

    /** Throws unless these can be the seats that have opened. */
    void check(int seats) {
        int inferred = infer();
        if (!fitsTiles(seats)) {
            throw TypedView.fault(
                    "opened",
                    "opened does not agree with the sizes and the table, which suggest " + state.seats(inferred)
                            + "; correct it, or leave it out");
        }
    }

    private Optional<Integer> likeliest(IntPredicate fits) {
        return IntStream.range(0, 1 << state.setup.players)
                .filter(fits)
                .boxed()
                .max(Comparator.<Integer>comparingInt(seats -> seats >> state.turn() & 1)
                        .thenComparingInt(Integer::bitCount)
                        .thenComparingInt(seats -> -seats));
    }

    private boolean fitsTiles(int seats) {
        int laid = 0;
        for (int seat = 0; seat < state.setup.players; seat++) {
            if (has(seats, seat)) {
                laid += Math.max(smallestOpening, shortfall(seat));
            } else if (shortfall(seat) > 0) {
                return false;
            }
        }
        return seats == 0 ? state.onTable().isEmpty() : laid <= state.onTable().size();
    }

    /** Whether the table is worth enough for these openings. A joker may have been laid as the highest tile. */
    private boolean fitsWorth(int seats) {
        int dearest =
                IntStream.rangeClosed(1, rules.ranks()).map(rules::cost).max().orElseThrow();
        int worth = IntStream.of(state.onTable().cells())
                .map(tile -> tile == Cell.JOKER ? dearest : rules.cost(Cell.rank(tile)))
                .sum();
        return Integer.bitCount(seats) * rules.opening() <= worth;
    }

    /**
     * Whether the racks fit the seats having had about equally many turns. Always true once the pool is empty, because
     * a turn may then be a pass, and the turns cannot be counted.
     */
    private boolean fitsTurns(int seats, int slack) {
        return state.stock() == 0
                || IntStream.rangeClosed(0, state.setup.rules.all.size())
                        .anyMatch(turns -> fitsTurns(seats, slack, turns));
    }

    /**
     * Whether the racks fit if the seat to act has had this many turns. Each other seat must have had as many turns or
     * one more, give or take {@code slack}.
     */
    private boolean fitsTurns(int seats, int slack, int turns) {
        int fewestLaid = 0;
        int mostLaid = 0;
        for (int seat = 0; seat < state.setup.players; seat++) {
            // Its turns are its plays and its draws, and its draws are what it has laid less its shortfall.
            int least = turns + shortfall(seat) - (seat == state.turn() ? 0 : slack);
            int most = turns + shortfall(seat) + (seat == state.turn() ? 0 : 1 + slack);
            if (!has(seats, seat)) {
                if (least > 0 || most < 0) {
                    return false;
                }
                continue;
            }
            // So plays and tiles laid add up to between least and most. Each play after the first lays a tile or more.
            int fewest = Math.max(Math.max(smallestOpening, shortfall(seat)), (least + smallestOpening) / 2);
            if (fewest > most - 1) {
                return false;
            }
            fewestLaid += fewest;
            mostLaid += most - 1;
        }
        return fewestLaid <= state.onTable().size() && state.onTable().size() <= mostLaid;
    }

    /** How many fewer tiles a seat holds than it was dealt. */
    private int shortfall(int seat) {
        return dealt - state.size(seat);
    }

    private static boolean has(int seats, int seat) {
        return (seats >> seat & 1) != 0;
    }

    private InputException impossibleSizes() {
        if (likeliest(this::fitsTiles).isPresent()) {
            return TypedView.fault(
                    "sizes",
                    "those sizes cannot be: with this table, one seat would have had many more turns than another");
        }
        String noun = state.setup.rules.deck.noun();
        int laid = IntStream.range(0, state.setup.players)
                .filter(seat -> shortfall(seat) > 0)
                .map(seat -> Math.max(smallestOpening, shortfall(seat)))
                .sum();
        return TypedView.fault(
                "sizes",
                "those sizes cannot be: each rack began with " + dealt + ", so at least " + Words.count(laid, noun)
                        + " must be on the table, which has " + state.onTable().size() + "; give the whole table");
    }
}
