package dev.bestmove.rummy;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.text.WrittenCard;
import java.util.List;

/** The cards that a player holds. Get one from {@link Rules#hand}. Immutable. */
public final class Hand {
    final Rules rules;
    final List<WrittenCard> written;

    Hand(Rules rules, List<WrittenCard> written) {
        this.rules = rules;
        this.written = written;
    }

    /** A hand of cards from the {@link Rules#deck() deck}, for a program that has no text to read. */
    public static Hand of(Rules rules, List<Card> cards) {
        return new Hand(rules, rules.written(cards, "hand"));
    }

    /** The cards, in the order given. */
    public List<Card> cards() {
        return rules.faces.cards(WrittenCard.cells(written));
    }

    @Override
    public String toString() {
        return Words.spaced(cards());
    }
}
