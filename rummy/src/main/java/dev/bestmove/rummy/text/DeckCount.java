package dev.bestmove.rummy.text;

import dev.bestmove.rummy.problem.Cell;
import java.util.List;
import java.util.Optional;

/** Counts cards against the deck. */
final class DeckCount {
    private final Deck deck;
    private final byte[] seen = new byte[Cell.COUNT];

    DeckCount(Deck deck) {
        this.deck = deck;
    }

    /** Counts one more copy, or says why there is none. */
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
        for (WrittenCard written : cards) {
            Optional<String> fault = take(written.card());
            if (fault.isPresent()) {
                throw written.error(field, fault.get());
            }
        }
    }
}
