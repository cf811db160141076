package dev.bestmove.rummy;

import dev.bestmove.core.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Counts cards against the deck. */
final class CardCount {
    private final Rules rules;
    private final byte[] seen = new byte[Card.JOKER + 1];

    CardCount(Rules rules) {
        this.rules = rules;
    }

    static List<Typed> untyped(Rules rules, List<Card> cards, String field) {
        List<Typed> typed = new ArrayList<>(cards.size());
        for (Card card : cards) {
            if (card.rank() > rules.ranks() || card.suit() >= rules.suits() || !card.equals(rules.card(card.cell))) {
                throw InputException.invalid("the deck has no " + card).in(field);
            }
            typed.add(new Typed(card, null, 0, 0));
        }
        return typed;
    }

    /** How many copies have not been counted yet. */
    int left(Card card) {
        return (card.isJoker() ? rules.jokers() : rules.copies()) - seen[card.cell];
    }

    /** Counts one more copy, or says why there is none. */
    Optional<String> take(Card card) {
        if (left(card) > 0) {
            seen[card.cell]++;
            return Optional.empty();
        }
        int copies = seen[card.cell];
        return Optional.of(
                copies == 0 ? "the deck has no jokers" : "one " + card + " too many: the deck has " + copies);
    }

    void add(List<Typed> cards, String field) {
        for (Typed typed : cards) {
            Optional<String> fault = take(typed.card());
            if (fault.isPresent()) {
                throw typed.error(field, fault.get());
            }
        }
    }
}
