package dev.bestmove.rummy;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.text.CardField;
import java.util.List;

/** The cards that a player holds. Get one from {@link Rules#hand}. Immutable. */
public final class Hand {
    final Rules rules;
    final CardField field;

    Hand(Rules rules, CardField field) {
        this.rules = rules;
        this.field = field;
    }

    /** A hand of cards from the {@link Rules#deck() deck}, for a program that has no text to read. */
    public static Hand of(Rules rules, List<Card> cards) {
        return new Hand(rules, rules.field("hand", cards));
    }

    /** The cards, in the order given. */
    public List<Card> cards() {
        return rules.faces.cards(field.cells(rules.named));
    }

    @Override
    public String toString() {
        return Words.spaced(cards());
    }
}
