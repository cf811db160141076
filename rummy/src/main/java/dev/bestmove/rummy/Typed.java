package dev.bestmove.rummy;

import dev.bestmove.core.InputException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A card as it was typed: what it was said to stand for, if anything, and where in the text it is. */
record Typed(Card card, @Nullable Card as, int line, int column) {
    InputException error(String field, String message) {
        return InputException.invalid(message).at(line, column).in(field);
    }

    static List<Card> cards(List<Typed> typed) {
        Card[] cards = new Card[typed.size()];
        for (int i = 0; i < cards.length; i++) {
            cards[i] = typed.get(i).card;
        }
        return List.of(cards);
    }

    @Override
    public String toString() {
        return as == null ? card.toString() : card + "=" + as;
    }
}
