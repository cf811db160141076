package dev.bestmove.rummy.rules;

/**
 * How many cards a hand holds.
 *
 * @param handSize how many cards a hand keeps between turns. It has one more between the draw and the discard. 0 means
 *     that a hand may have any size, and that a turn has no discard
 * @param handLimit the most cards that a hand of no fixed size may hold, or 0 for no limit
 * @param meldAll whether a player may skip the discard when every card melds, as in big gin
 */
public record HandRules(int handSize, int handLimit, boolean meldAll) {
    /** Whether a turn ends with a discard. */
    public boolean discards() {
        return handSize > 0;
    }

    /** Whether a hand of this many cards has drawn, and has yet to discard. */
    public boolean mustDiscard(int cards) {
        return discards() && cards > handSize;
    }
}
