package dev.bestmove.rummy.rules;

import dev.bestmove.rummy.Notation;
import dev.bestmove.rummy.Rules.Wilds;

/**
 * The cards or tiles that a game is played with.
 *
 * @param notation how cards are written
 * @param suits the number of suits or colours, 1 to 8
 * @param ranks the number of ranks, 2 to 26
 * @param copies how many copies of each card the deck has, 1 to 4
 * @param jokers the number of printed jokers, 0 to 8
 * @param wilds which cards are wild
 */
public record DeckRules(Notation notation, int suits, int ranks, int copies, int jokers, Wilds wilds) {
    /** Whether any card is wild. */
    public boolean hasWildCards() {
        return jokers > 0 || wilds != Wilds.JOKERS;
    }
}
