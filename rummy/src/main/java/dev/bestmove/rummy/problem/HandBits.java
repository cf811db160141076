package dev.bestmove.rummy.problem;

/**
 * Encodes a hand as a bit mask in a long, with one bit for each card. The deck must have one copy of each card, and at
 * most four suits and 13 ranks.
 *
 * <pre>
 *   bit    60 ... 48    44 ... 32    28 ... 16    12 ... 0
 *   rank   13 ...  1    13 ...  1    13 ...  1    13 ... 1
 *   suit       3            2            1            0
 * </pre>
 */
public final class HandBits {
    public static final int SUITS = 4;
    public static final int RANKS = 13;
    /** Every rank of one suit. */
    public static final int WHOLE_SUIT = (1 << RANKS) - 1;

    private static final int STRIDE = 16;
    private static final long EACH_SUIT = 0x0001_0001_0001_0001L;

    private HandBits() {}

    /** Returns the index of a card's bit. */
    public static int index(int cell) {
        return STRIDE * Cell.suit(cell) + Cell.column(cell);
    }

    /**
     * Returns a card's bit, or 0 for the joker. If the deck is too large for this encoding, different cards may get the
     * same bit.
     */
    public static long of(int cell) {
        return cell == Cell.JOKER ? 0 : 1L << index(cell);
    }

    public static long of(int[] cells) {
        long bits = 0;
        for (int cell : cells) {
            bits |= of(cell);
        }
        return bits;
    }

    public static int cell(int index) {
        return Cell.of(index % STRIDE, index / STRIDE);
    }

    /** A bit for each rank that the hand has in a suit. */
    public static int ranks(long hand, int suit) {
        return (int) (hand >>> STRIDE * suit) & WHOLE_SUIT;
    }

    public static long inSuit(int ranks, int suit) {
        return (long) ranks << STRIDE * suit;
    }

    public static long inEverySuit(long ranks) {
        return EACH_SUIT * ranks;
    }

    /** Every card of a deck. */
    public static long deck(int suits, int ranks) {
        return inEverySuit((1 << ranks) - 1) & -1L >>> STRIDE * (SUITS - suits);
    }

    /** A bit for each rank that the hand has in three suits or more. */
    public static long tripled(long hand) {
        long both = hand & hand >>> 2 * STRIDE;
        long either = hand | hand >>> 2 * STRIDE;
        return (both & either >>> STRIDE | either & both >>> STRIDE) & WHOLE_SUIT;
    }
}
