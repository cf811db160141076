package dev.bestmove.rummy.problem;

/**
 * A card in a group, as {@link Cell}s.
 *
 * @param as the card that it plays as
 * @param fromHand whether this turn laid it
 */
public record PlacedCard(int card, int as, boolean fromHand) {}
