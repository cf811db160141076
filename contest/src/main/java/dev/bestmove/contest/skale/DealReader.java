package dev.bestmove.contest.skale;

import dev.bestmove.contest.kit.Input;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextScanner;

/** Reads the deals of a skale input one at a time, so that the input need not fit in memory. */
public final class DealReader {
    public static final int MAX_DEALS = 10_000_000;

    /** The number of deals that the input declares. */
    public final int total;

    private int number;

    private final Input input;
    private final TextScanner items;
    private boolean more;

    public DealReader(Input input) {
        this.input = input;
        items = input.items;
        items.require("the number of deals");
        if (items.digits() > MAX_DEALS) {
            throw items.place(InputException.limit(
                    Words.quote(items.text()) + " deals are more than the limit of " + Words.number(MAX_DEALS)));
        }
        total = items.number("the number of deals", 1, MAX_DEALS);
        more = items.next();
    }

    /** Returns the number of the last deal that was read, counted from 1. */
    public int number() {
        return number;
    }

    /** Returns whether another deal is expected. After the last deal, it throws if any input is left. */
    public boolean hasNext() {
        if (number == total && more) {
            throw items.expected("the end of the input after " + Words.count(total, "deal"));
        }
        return number < total;
    }

    public Deal next() {
        number++;
        if (!more) {
            throw items.ended("deal " + number + " of " + total);
        }
        input.checkLineStart(true);
        int size = items.number("the deal's number of cards", 1, Deal.MAX_CARDS);
        long cards = 0;
        int jokers = 0;
        for (int i = 1; i <= size; i++) {
            if (!items.next()) {
                throw items.ended(due(i, size));
            }
            int card = Deal.card(items.bytes(), items.start(), items.length());
            if (card == Deal.NO_CARD) {
                throw items.expected(due(i, size) + ", such as 7K, 10H or J");
            }
            input.checkLineStart(false);
            if (card == Deal.JOKER ? ++jokers > Deal.MAX_JOKERS : (cards >>> card & 1) != 0) {
                throw items.invalid("deal " + number + " has "
                        + (card == Deal.JOKER ? "a fourth joker" : Deal.name(card) + " twice"));
            }
            cards |= card == Deal.JOKER ? 0 : 1L << card;
        }
        // Look ahead, so that a deal with an extra card is refused before its answer is printed.
        more = items.next();
        if (more && (items.digits() < 0 ? items.breaks() == 0 || isCard() : items.breaks() == 0 && number == total)) {
            throw items.expected("the end of deal " + number + " after " + Words.count(size, "card"));
        }
        return new Deal(cards, jokers);
    }

    private boolean isCard() {
        return Deal.card(items.bytes(), items.start(), items.length()) != Deal.NO_CARD;
    }

    private String due(int card, int size) {
        return "card " + card + " of " + size + " in deal " + number;
    }
}
