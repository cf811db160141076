package dev.bestmove.rummy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Winning with pairs of identical cards, wild cards filling in. */
final class Pairing {
    private Pairing() {}

    /** How many cards the hand is from being all pairs. */
    static int shortfall(Position position) {
        int pairs = 0;
        int singles = 0;
        for (int cell = 0; cell < position.rules.ranks() << 3; cell++) {
            pairs += position.inHand[cell] >> 1;
            singles += position.inHand[cell] & 1;
        }
        int wilds = position.inHand[Card.JOKER];
        int filled = Math.min(singles, wilds);
        return position.rules.handSize() / 2 - (pairs + filled + (wilds - filled) / 2);
    }

    /** The pairs of a hand with no shortfall. One card is left out if a discard is due. */
    static List<Meld> melds(Position position) {
        List<Card> cards = new ArrayList<>(position.hand);
        cards.sort(Comparator.comparingInt(position.wilds::face));
        List<Meld> melds = new ArrayList<>();
        while (cards.size() >= 2 && melds.size() < position.rules.handSize() / 2) {
            Card first = cards.remove(0);
            int face = position.wilds.face(first);
            int mate = position.wilds.face(cards.get(0)) == face ? 0 : cards.size() - 1;
            if (position.wilds.face(cards.get(mate)) == face || position.isWild(cards.get(mate))) {
                Card as = position.rules.card(face != Card.JOKER ? face : first.isJoker() ? 0 : first.cell);
                melds.add(new Meld(
                        Meld.Kind.PAIR,
                        List.of(new Meld.Place(first, as, true), new Meld.Place(cards.remove(mate), as, true))));
            }
        }
        return melds;
    }
}
