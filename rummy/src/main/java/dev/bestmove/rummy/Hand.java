package dev.bestmove.rummy;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.text.CardField;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The cards that a player holds. Parse one with {@link Rules#hand}, or create one with {@link #of}. Immutable. */
public final class Hand {
    final Rules rules;
    final CardField field;

    Hand(Rules rules, CardField field) {
        this.rules = rules;
        this.field = field;
    }

    /** Creates a hand from cards of the rules' {@link Rules#deck() deck}, with no text to parse. */
    public static Hand of(Rules rules, List<Card> cards) {
        return new Hand(rules, rules.field("hand", cards));
    }

    /** Returns the cards, in the order given. */
    public List<Card> cards() {
        return rules.faces.cards(field.cells(rules.named));
    }

    /** Two hands are equal if they have equal rules and the same cards in the same order. */
    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Hand that && rules.equals(that.rules) && cards().equals(that.cards());
    }

    @Override
    public int hashCode() {
        return Objects.hash(rules, cards());
    }

    @Override
    public String toString() {
        return Words.spaced(cards());
    }
}
