package dev.bestmove.rummy.problem;

/**
 * How plays are ranked. The cards left in hand and their penalty make one number, the <i>loss</i>, with the measure
 * that counts first in the high bits. The least loss is then the best play.
 */
public enum Measure {
    CARDS,
    POINTS;

    private static final int PENALTY_BITS = 17;
    private static final int CARD_BITS = 10;

    /** The loss of one card that is left in hand. */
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
