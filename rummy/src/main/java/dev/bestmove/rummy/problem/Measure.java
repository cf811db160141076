package dev.bestmove.rummy.problem;

/**
 * Encodes the quality of a play as one int, its <i>loss</i>, which the solvers minimise. A loss holds the number of
 * cards left in hand and their penalty. The quantity that the constant names is in the high bits, so it is compared
 * first, and the other quantity breaks ties.
 */
public enum Measure {
    CARDS,
    POINTS;

    private static final int PENALTY_BITS = 17;
    private static final int CARD_BITS = 10;

    /** Returns the loss of leaving one card of this cost in the hand. A play's loss is the sum over the cards left. */
    public int weight(int cost) {
        return this == CARDS ? 1 << PENALTY_BITS | cost : cost << CARD_BITS | 1;
    }

    public int cardsLeft(int loss) {
        return this == CARDS ? loss >> PENALTY_BITS : loss & (1 << CARD_BITS) - 1;
    }

    public int penalty(int loss) {
        return this == CARDS ? loss & (1 << PENALTY_BITS) - 1 : loss >> CARD_BITS;
    }
}
