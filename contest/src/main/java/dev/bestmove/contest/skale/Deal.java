package dev.bestmove.contest.skale;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.search.RunMasks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/**
 * One hand of skale.
 *
 * @param cards the cards as a {@link HandBits} mask, with the suits in the order K, H, T, P
 * @param jokers the number of jokers
 */
public record Deal(long cards, int jokers) {
    static final String SUITS = "KHTP";
    static final int MAX_CARDS = 52;
    static final int MAX_JOKERS = 3;
    static final int JOKER = 63;
    static final int NO_CARD = -1;

    /**
     * Parses a card in upper or lower case. Returns its bit index, or {@link #JOKER}, or {@link #NO_CARD} if invalid.
     */
    static int card(byte[] bytes, int start, int length) {
        int letter = length == 0 ? 0 : bytes[start + length - 1] & ~32;
        if (length < 2 || length > 3) {
            return length == 1 && letter == 'J' ? JOKER : NO_CARD;
        }
        int suit = SUITS.indexOf(letter);
        int digit = bytes[start + length - 2] - '0';
        boolean valid = length == 2 ? digit >= 1 && digit <= 9 : bytes[start] == '1' && digit >= 0 && digit <= 3;
        return valid && suit >= 0 ? HandBits.index(Cell.of(10 * (length - 2) + digit - 1, suit)) : NO_CARD;
    }

    static int rank(int card) {
        return Cell.rank(HandBits.cell(card));
    }

    static char suit(int card) {
        return SUITS.charAt(Cell.suit(HandBits.cell(card)));
    }

    public static String name(int card) {
        return Integer.toString(rank(card)) + suit(card);
    }

    public static List<String> names(long cards) {
        return BitSet.valueOf(new long[] {cards}).stream().mapToObj(Deal::name).toList();
    }

    /**
     * Solves the deal. Returns the bit mask of the cards in the best answer, including the cards that jokers become.
     */
    public long laid() {
        return RunMasks.lay(cards, jokers);
    }

    /** Returns the names of the cards, followed by a J for each joker. */
    public List<String> hand() {
        List<String> hand = new ArrayList<>(names(cards));
        hand.addAll(Collections.nCopies(jokers, "J"));
        return hand;
    }
}
