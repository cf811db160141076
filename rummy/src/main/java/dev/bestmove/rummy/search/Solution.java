package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.search.model.PartialMeld;
import java.util.List;

/**
 * The best melds for a problem, before it is decided which card goes where.
 *
 * @param drafts the whole table afterwards, if the way is {@code MELDS} or {@code OPENING}
 * @param terms what becomes of the table's wild cards
 * @param discard the cell that the discard plays in, or {@link Cell#NONE}
 * @param discardsLater whether the play that follows an opening has a discard
 */
public record Solution(
        Kind kind, List<PartialMeld> melds, JokerTerms terms, int discard, boolean discardsLater, boolean optimal) {
    /** For a hand that has no shortfall of pairs. */
    public static final Solution ALL_PAIRS =
            new Solution(Kind.PAIRS, List.of(), JokerTerms.FREE, Cell.NONE, false, true);

    public enum Kind {
        /** No card is laid. */
        NOTHING,
        MELDS,
        /** The hand is laid as {@link Pairing#melds pairs}. */
        PAIRS,
        /** The drafts are an opening, after which the turn goes on as that of a player who has opened. */
        OPENING
    }
}
