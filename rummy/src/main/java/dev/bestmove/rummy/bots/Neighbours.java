package dev.bestmove.rummy.bots;

import dev.bestmove.rummy.problem.HandBits;

/** The cards that could share a meld with one, as {@link HandBits}. Aces are low here. */
final class Neighbours {
    private static final long CARDS = HandBits.inEverySuit(HandBits.WHOLE_SUIT);

    private Neighbours() {}

    /** The other cards of its rank. */
    static long alike(long card) {
        return (Long.rotateLeft(card, 16) | Long.rotateLeft(card, 32) | Long.rotateLeft(card, 48)) & CARDS;
    }

    /** The cards of its suit that are one or two ranks away. */
    static long away(long card, int ranks) {
        return (card << ranks | card >>> ranks) & CARDS;
    }

    /** Two for each held card of its rank or next to it, and one for each that is two away. */
    static int links(long card, long held) {
        return 2 * Long.bitCount(held & (alike(card) | away(card, 1))) + Long.bitCount(held & away(card, 2));
    }

    /** Whether it makes three of a rank, or three in a row, with some cards. */
    static boolean melds(long card, long held) {
        long all = held | card;
        return Long.bitCount(held & alike(card)) >= 2
                || (all & all >>> 1 & all >>> 2 & (card | card >>> 1 | card >>> 2)) != 0;
    }
}
