package dev.bestmove.rummy.advice;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.problem.WildCards;
import java.util.Arrays;

/**
 * The penalty of a hand that is played for pairs: twice the cost of the cards that are in no pair. It can be compared
 * with the usual penalty, which is the cost of the cards that are in no meld. A wild card pairs with the costliest
 * single card. Not thread-safe.
 */
final class PairPenalty {
    /**
     * A single card is further from a pair than from a meld, because only its twin can join it. With equal weights, a
     * hand with a few chance pairs would look nearer to pairs than it is. The value is a rule of thumb.
     */
    private static final int WEIGHT = 2;

    private final WildCards wilds;
    private final int cards;
    private final int wildCards;

    /** The cards that have no twin in the hand, each as the cell that it plays as. */
    private final int[] singles;

    private final int[] costs;
    private int laid;

    /** The hand must have no discard due. */
    PairPenalty(Problem hand) {
        assert !hand.discards();
        wilds = hand.wilds();
        cards = hand.cardsInHand();
        wildCards = hand.inHand(Cell.JOKER);
        boolean[] odd = new boolean[Cell.COUNT];
        for (int i = 0; i < cards; i++) {
            odd[wilds.face(hand.card(i))] ^= true;
        }
        int[] faces = new int[cards];
        int count = 0;
        for (int i = 0; i < cards; i++) {
            int face = wilds.face(hand.card(i));
            if (face != Cell.JOKER && odd[face]) {
                faces[count++] = face;
                odd[face] = false;
            }
        }
        singles = Arrays.copyOf(faces, count);
        costs = new int[count + 1];
    }

    /** The penalty after drawing a card and making the best discard. With {@link Cell#NONE}, the penalty as it is. */
    int after(int drawn) {
        return afterFace(drawn == Cell.NONE ? Cell.NONE : wilds.face(drawn));
    }

    /** The lowest penalty that any draw can leave, which is the penalty after drawing a wild card. */
    int lowestAfterDraw() {
        return afterFace(Cell.JOKER);
    }

    private int afterFace(int face) {
        boolean newSingle = face != Cell.NONE && face != Cell.JOKER;
        int count = 0;
        for (int single : singles) {
            if (single == face) {
                newSingle = false;
            } else {
                costs[count++] = cost(single);
            }
        }
        if (newSingle) {
            costs[count++] = cost(face);
        }
        // The wild cards and the discard remove the costliest singles.
        int left = Math.max(0, count - wildCards - (face == Cell.JOKER ? 1 : 0) - (face == Cell.NONE ? 0 : 1));
        Arrays.sort(costs, 0, count);
        int penalty = 0;
        for (int i = 0; i < left; i++) {
            penalty += costs[i];
        }
        laid = cards - left;
        return WEIGHT * penalty;
    }

    /** How many cards were in pairs in the last call of {@link #after}. */
    int laid() {
        return laid;
    }

    private int cost(int face) {
        return wilds.rules().cost(Cell.rank(face));
    }
}
