package dev.bestmove.rummy.problem;

import org.jspecify.annotations.Nullable;

/**
 * A card in a meld. Both cards are {@link Cell}s.
 *
 * @param card the physical card
 * @param as the card that it plays as
 * @param fromHand whether this turn laid it
 */
public record PlacedCard(int card, int as, boolean fromHand) {
    /**
     * Written by hand, as is {@code hashCode}, because linking the generated methods would slow the start of every
     * Rummikub command.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlacedCard that && card == that.card && as == that.as && fromHand == that.fromHand;
    }

    @Override
    public int hashCode() {
        return (card * Cell.COUNT + as) * 2 + (fromHand ? 1 : 0);
    }
}
