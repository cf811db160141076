package dev.bestmove.contest.skale;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.search.RunMasks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** A deal: its cards as {@link HandBits}, with suits in the order K, H, T, P, and its jokers. */
public record Deal(long cards, int jokers) {
    static final String SUITS = "KHTP";
    static final int MAX_CARDS = 52;
    static final int MAX_JOKERS = 3;
    static final int JOKER = 63;
    static final int NO_CARD = -1;

    /** The bit of the card in a buffer, in either case; or {@link #JOKER} or {@link #NO_CARD}. */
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

    /** The cards and stand-ins of the best answer. */
    public long laid() {
        return RunMasks.lay(cards, jokers);
    }

    /** Every card, and then the jokers. */
    public List<String> hand() {
        List<String> hand = new ArrayList<>(names(cards));
        hand.addAll(Collections.nCopies(jokers, "J"));
        return hand;
    }
}
