package dev.bestmove.rummy.text;

import dev.bestmove.rummy.problem.Cell;
import java.util.List;
import java.util.Optional;

/** Counts the cards of an input, and reports any card that appears more often than the deck has it. */
final class DeckCount {
    private final Deck deck;
    private final byte[] seen = new byte[Cell.COUNT];

    DeckCount(Deck deck) {
        this.deck = deck;
    }

    /** Counts one copy of a card. Returns an error message if the deck has no copy left. */
    Optional<String> take(int card) {
        int copies = deck.rules().copiesOf(card);
        if (seen[card] < copies) {
            seen[card]++;
            return Optional.empty();
        }
        return Optional.of(
                copies == 0
                        ? "the deck has no jokers"
                        : "one " + deck.name(card) + " too many: the deck has " + copies);
    }

    void add(List<WrittenCard> cards, String field) {
        for (int i = 0; i < cards.size(); i++) {
            Optional<String> fault = take(cards.get(i).card());
            if (fault.isPresent()) {
                throw cards.get(i).error(field, fault.get());
            }
        }
    }

    /**
     * Counts the cards of a field, already parsed into {@code cells}. Throws an input error at the first card too many.
     */
    void add(CardField field, int[] cells) {
        for (int i = 0; i < cells.length; i++) {
            Optional<String> fault = take(cells[i]);
            if (fault.isPresent()) {
                throw field.cards(deck).get(i).error(field.name, fault.get());
            }
        }
    }
}
