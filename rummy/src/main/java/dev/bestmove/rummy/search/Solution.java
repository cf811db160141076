package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.search.model.PartialMeld;
import java.util.List;

/**
 * The best melds for a problem. A meld says which faces it needs, but not yet which physical card supplies each.
 *
 * @param kind the kind of play
 * @param melds the whole table after the play, if the kind is {@code MELDS} or {@code OPENING}
 * @param terms what happens to the wild cards on the table
 * @param discard the cell that the discarded card plays as, or {@link Cell#NONE}
 * @param discardsLater whether the rest of the turn, after an {@code OPENING}, ends with a discard
 * @param optimal false if the search was stopped
 */
public record Solution(
        Kind kind, List<PartialMeld> melds, TableJokerPlan terms, int discard, boolean discardsLater, boolean optimal) {
    /** The solution for a hand that wins with pairs. */
    public static final Solution ALL_PAIRS =
            new Solution(Kind.PAIRS, List.of(), TableJokerPlan.FREE, Cell.NONE, false, true);

    public enum Kind {
        /** No card is laid. */
        NOTHING,
        MELDS,
        /** The hand is laid as {@link Pairing#melds pairs}. */
        PAIRS,
        /** The melds are an opening. The turn then continues as if the player had already opened. */
        OPENING
    }
}
