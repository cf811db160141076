package dev.bestmove.rummy;

import dev.bestmove.core.internal.Words;
import java.util.List;

/**
 * Cards that lie together.
 *
 * @param kind what they make
 * @param places the cards; those of a run in rank order
 */
public record Meld(Kind kind, List<Place> places) {
    /** Copies the list. */
    public Meld {
        places = List.copyOf(places);
    }

    /** What a meld is. */
    public enum Kind {
        /** Consecutive ranks of one suit. */
        RUN,
        /** One rank in different suits. */
        SET,
        /** Two identical cards, in a hand that wins with pairs. */
        PAIR
    }

    /**
     * A card in a meld.
     *
     * @param card the card that is held
     * @param as the card that it plays as; itself, unless it is a stand-in
     * @param fromHand whether this play laid it
     */
    public record Place(Card card, Card as, boolean fromHand) {
        /** {@code r5}, or {@code J=r5} for a stand-in. */
        @Override
        public String toString() {
            return card.equals(as) ? card.toString() : card + "=" + as;
        }
    }

    /** The cards that are held. */
    public List<Card> cards() {
        return places.stream().map(Place::card).toList();
    }

    @Override
    public String toString() {
        return Words.spaced(places);
    }
}
