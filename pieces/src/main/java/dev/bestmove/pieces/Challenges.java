package dev.bestmove.pieces;

import java.util.List;

/**
 * The result of {@link Pieces#challenges}.
 *
 * @param cards the challenges, from the easiest to the hardest
 * @param reason why there are none, in words for the user. It is empty if there are some
 * @param optimal false if the search was stopped early, so that some cards may be missing
 */
public record Challenges(List<Challenge> cards, String reason, boolean optimal) {
    /** Creates a result, with a copy of the list. */
    public Challenges {
        cards = List.copyOf(cards);
    }
}
