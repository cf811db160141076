package dev.bestmove.rummy.advice;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Problem;
import java.util.Arrays;

/** The cards that could be drawn: the deck without the cards that the player has seen. Immutable. */
public final class UnseenCards {
    private final int[] copies = new int[Cell.COUNT];
    private final int[] faces;
    private final int total;

    /**
     * Counts the unseen cards. A card that is seen more often than the deck has it counts as having no copies left.
     *
     * @param gone the cards seen outside the hand and the table
     * @param upcard the upcard, or {@link Cell#NONE}
     */
    public UnseenCards(Problem problem, int[] gone, int upcard) {
        int[] deck = problem.rules().faces();
        for (int card : deck) {
            copies[card] = problem.rules().copiesOf(card);
        }
        for (int card : problem.hand()) {
            copies[card]--;
        }
        problem.table().forEach(meld -> meld.places().forEach(place -> copies[place.card()]--));
        for (int card : gone) {
            copies[card]--;
        }
        if (upcard != Cell.NONE) {
            copies[upcard]--;
        }
        int distinctCount = 0;
        int cards = 0;
        for (int card : deck) {
            if (copies[card] > 0) {
                deck[distinctCount++] = card;
                cards += copies[card];
            }
        }
        faces = Arrays.copyOf(deck, distinctCount);
        total = cards;
    }

    /** Returns the number of different unseen cards. They are indexed from 0, in the deck's order. */
    int distinctCount() {
        return faces.length;
    }

    int card(int index) {
        return faces[index];
    }

    int copies(int index) {
        return copies[faces[index]];
    }

    int total() {
        return total;
    }
}
