package dev.bestmove.rummy;

import java.util.List;

/**
 * One thing to do at the table.
 *
 * @param action what kind of thing
 * @param cards the cards that move; those that are not from the hand were taken in an earlier step
 * @param meld the group that changes, from 0; groups keep their numbers when emptied, and new ones follow; -1 for none
 * @param result that group afterwards
 * @param text the instruction, such as "take r7 from k7 r7 o7 b7"
 */
public record Step(Kind action, List<Meld.Place> cards, int meld, List<Meld.Place> result, String text) {
    /** Copies the lists. */
    public Step {
        cards = List.copyOf(cards);
        result = List.copyOf(result);
    }

    /** The kinds of step. */
    public enum Kind {
        /** Put loose cards of the table together. */
        ARRANGE,
        /** Pick cards up from a group. */
        TAKE,
        /** Put cards on a group. */
        ADD,
        /** Put down a new meld. */
        LAY,
        /** Throw a card away. */
        DISCARD
    }

    @Override
    public String toString() {
        return text;
    }
}
