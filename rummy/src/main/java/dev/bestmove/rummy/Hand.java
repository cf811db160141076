package dev.bestmove.rummy;

import dev.bestmove.core.internal.Words;
import java.util.List;

/** The cards that a player holds. Get one from {@link Rules#hand}. Immutable. */
public final class Hand {
    final Rules rules;
    final List<Typed> typed;

    Hand(Rules rules, List<Typed> typed) {
        this.rules = rules;
        this.typed = typed;
    }

    /** A hand of cards from the {@link Rules#deck() deck}, for a program that has no text to read. */
    public static Hand of(Rules rules, List<Card> cards) {
        return new Hand(rules, CardCount.untyped(rules, cards, "hand"));
    }

    /** The cards, in the order given. */
    public List<Card> cards() {
        return Typed.cards(typed);
    }

    @Override
    public String toString() {
        return Words.spaced(cards());
    }
}
