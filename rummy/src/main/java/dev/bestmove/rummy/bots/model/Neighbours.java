package dev.bestmove.rummy.bots.model;

import dev.bestmove.rummy.problem.HandBits;

/** Finds the cards that could share a meld with a card. Cards are {@link HandBits} masks, and aces count as low. */
public final class Neighbours {
    private static final long CARDS = HandBits.inEverySuit(HandBits.WHOLE_SUIT);

    private Neighbours() {}

    /** The other cards of the same rank. */
    public static long alike(long card) {
        return (Long.rotateLeft(card, 16) | Long.rotateLeft(card, 32) | Long.rotateLeft(card, 48)) & CARDS;
    }

    /** The cards of the same suit that are exactly this many ranks away, which must be 1 or 2. */
    public static long away(long card, int ranks) {
        return (card << ranks | card >>> ranks) & CARDS;
    }

    /**
     * How well a card fits a hand: 2 for each held card of its rank or next to it in its suit, and 1 for each two away.
     */
    public static int links(long card, long held) {
        return 2 * Long.bitCount(held & (alike(card) | away(card, 1))) + Long.bitCount(held & away(card, 2));
    }

    /** Whether the card makes three of a rank, or three in a row, together with held cards. */
    public static boolean melds(long card, long held) {
        long all = held | card;
        return Long.bitCount(held & alike(card)) >= 2
                || (all & all >>> 1 & all >>> 2 & (card | card >>> 1 | card >>> 2)) != 0;
    }
}
