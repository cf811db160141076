package dev.bestmove.rummy;

/** What makes a play the best. A tie on one measure goes to the other. */
public enum Goal {
    /** Lay the most cards of the hand. */
    CARDS,
    /** Leave the least penalty. */
    POINTS;

    /** Both measures of a card left in hand as one number, so that the least sum, the <i>loss</i>, is the best play. */
    int weight(int cost) {
        return this == CARDS ? 1 << 17 | cost : cost << 10 | 1;
    }

    int cardsLeft(int loss) {
        return this == CARDS ? loss >> 17 : loss & 1023;
    }

    int penalty(int loss) {
        return this == CARDS ? loss & (1 << 17) - 1 : loss >> 10;
    }
}
