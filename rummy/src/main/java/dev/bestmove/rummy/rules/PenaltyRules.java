package dev.bestmove.rummy.rules;

import dev.bestmove.rummy.Goal;
import java.util.List;

/**
 * What the cards left in a hand cost. Their sum is the hand's penalty, which gin players call deadwood.
 *
 * @param costs the cost of a card by its rank, from rank 1. The last number also applies to all higher ranks
 * @param wildCost the cost of a wild card
 * @param cap the highest penalty that a hand can have, or 0 for no cap
 * @param goal what makes a play the best, unless a position sets its own goal
 */
public record PenaltyRules(List<Integer> costs, int wildCost, int cap, Goal goal) {
    /** Copies the list. */
    public PenaltyRules {
        costs = List.copyOf(costs);
    }
}
