package dev.bestmove.rummy.search;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.search.model.CardPool;
import java.util.ArrayList;
import java.util.List;

/**
 * What a hand is worth as an opening, and the house rule that lets the opening turn go on to the table. For one thread.
 *
 * <p>Under that rule the cards played must include an opening. So it finds the best play as if the player had opened;
 * if that play's cards hold no opening, any legal play has some card that it lacks, and each such card is made
 * compulsory in turn.
 */
final class OpeningSearch {
    /** Holds the opening melds within the best play. */
    final Arranger opener;

    private final Arranger player;
    /** Tries the whole hand, so that {@link #opener} changes only for a better play. */
    private final Arranger tester;

    private final StopCheck stop;
    private final byte[] hand = new byte[Cell.COUNT];
    /** The cards played at each depth of the search. */
    private final List<byte[]> played = new ArrayList<>();

    private int best;

    OpeningSearch(Problem first, Arranger player, Solver solver) {
        this.player = player;
        stop = solver.stop();
        opener = new Arranger(first, solver);
        tester = new Arranger(first, solver);
    }

    /**
     * The player's pool holds the table and the hand, less so many wild cards that are {@code held} back. Returns the
     * least loss, or {@code limit} if none is below it.
     */
    int solve(Problem problem, int held, int limit) {
        best = limit;
        problem.countHand(hand);
        hand[Cell.JOKER] -= (byte) held;
        if (opens(tester, problem, hand, problem.rules().opening(), false)) {
            branch(problem, 0);
        }
        return best;
    }

    /** What the best melds of the hand alone are worth, up to what an opening needs. */
    int worth(Problem problem) {
        problem.countHand(hand);
        hand[Cell.JOKER] = problem.options().keepWilds() ? 0 : hand[Cell.JOKER];
        int least = 0;
        for (int most = problem.rules().opening(); least < most; ) {
            int middle = (least + most + 1) / 2;
            if (opens(
                    tester,
                    problem,
                    hand,
                    middle,
                    problem.discards() && !problem.rules().has(Feature.MELD_ALL))) {
                least = middle;
            } else {
                most = middle - 1;
            }
        }
        return least;
    }

    private static boolean opens(Arranger arranger, Problem problem, byte[] cards, int worth, boolean discard) {
        arranger.pool.reset(problem, Measure.CARDS);
        arranger.pool.fill(cards);
        arranger.pool.opening = worth;
        arranger.pool.discard = discard;
        int nothingLaid = arranger.pool.lossLayingNothing();
        return arranger.solve(problem, List.of(), nothingLaid) < nothingLaid;
    }

    private byte[] playedAt(int depth) {
        if (depth == played.size()) {
            played.add(new byte[Cell.COUNT]);
        }
        return played.get(depth);
    }

    private void branch(Problem problem, int depth) {
        int loss = player.solve(problem, List.of(), best);
        if (loss >= best) {
            return;
        }
        CardPool pool = player.pool;
        byte[] cards = playedAt(depth);
        for (int cell = 0; cell < Cell.COUNT; cell++) {
            cards[cell] = (byte) ((cell == Cell.JOKER ? player.layout.jokers : 0) + hand[cell] - pool.have[cell]);
        }
        for (int cell = 0; cell < Cell.first(problem.rules().columns()); cell++) {
            cards[problem.rules().wrap(cell)] += (byte) player.layout.reals(cell);
        }
        if (opens(opener, problem, cards, problem.rules().opening(), false)) {
            best = loss;
            return;
        }
        for (int cell = 0; cell < Cell.COUNT && !stop.stopped(); cell++) {
            byte must = pool.must[cell];
            if (cards[cell] < hand[cell]) {
                pool.must[cell] = (byte) (pool.have[cell] - hand[cell] + cards[cell] + 1);
                branch(problem, depth + 1);
                pool.must[cell] = must;
            }
        }
    }
}
