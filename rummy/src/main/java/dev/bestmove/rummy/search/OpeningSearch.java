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
 * Solves two questions about an opening, the first melds of a player, which must be worth a minimum of points.
 * {@link #worth} finds how many points a hand can meld, by binary search. {@link #solve} finds the best play under the
 * house rule that lets the opening turn also use the table. Not thread-safe.
 *
 * <p>Under that rule, the cards played from the hand must contain an opening. The search is branch and bound. It first
 * finds the best play as if the player had already opened. If the cards of that play contain no opening, then every
 * legal play uses some card that this play does not. So the search makes each such card compulsory in turn, and solves
 * again.
 */
final class OpeningSearch {
    /** Holds the melds that make the opening in the best play. */
    final Arranger opener;

    private final Arranger player;
    /** Tests whether the whole hand can open, so that {@link #opener} changes only when a better play is found. */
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
     * Returns the least loss, or {@code limit} if no loss is below it. The pool of {@link #player} must hold the table
     * and the hand, except for {@code held} wild cards that stay in the hand.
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

    /** Returns the points that the hand can meld without the table, capped at the points that an opening needs. */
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
