package dev.bestmove.rummy.search;

import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.problem.WildCards;
import dev.bestmove.rummy.search.model.PairCount;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Detects and lays out a win with pairs of identical cards, as in Okey. A wild card pairs with any card. */
public final class Pairing {
    private Pairing() {}

    /** Returns how many cards the hand is short of a win with pairs; 0 or less if it wins. */
    public static int shortfall(Problem problem) {
        int pairs = 0;
        int singles = 0;
        for (int i = 0; i < problem.cardsInHand(); i++) {
            int face = problem.wilds().face(problem.card(i));
            if (face != Cell.JOKER) {
                // Every second card with the same face completes a pair.
                int second = problem.inHand(face, i) & 1;
                pairs += second;
                singles += 1 - 2 * second;
            }
        }
        return PairCount.shortfall(problem.rules(), pairs, singles, problem.inHand(Cell.JOKER));
    }

    /** Returns the pairs of a hand that wins with pairs. One card is left out if a discard is due. */
    public static List<Group> melds(Problem problem) {
        WildCards wilds = problem.wilds();
        List<Integer> cards =
                new ArrayList<>(IntStream.of(problem.hand()).boxed().toList());
        cards.sort(Comparator.comparingInt(wilds::face));
        List<Group> melds = new ArrayList<>();
        while (cards.size() >= 2 && melds.size() < problem.rules().handSize() / 2) {
            int first = cards.remove(0);
            int face = wilds.face(first);
            int mate = wilds.face(cards.get(0)) == face ? 0 : cards.size() - 1;
            if (wilds.face(cards.get(mate)) == face || wilds.isWild(cards.get(mate))) {
                int as = face != Cell.JOKER ? face : first == Cell.JOKER ? Cell.of(0, 0) : first;
                melds.add(new Group(
                        Meld.Kind.PAIR,
                        List.of(new PlacedCard(first, as, true), new PlacedCard(cards.remove(mate), as, true))));
            }
        }
        assert melds.size() == problem.rules().handSize() / 2 : "the hand is not all pairs";
        return melds;
    }
}
