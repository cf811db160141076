package dev.bestmove.rummy;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.text.Alphabet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Converts the solvers' cells and groups into public {@link Card}s and {@link Meld}s. There is one instance for each
 * {@link Alphabet}, and it holds the single instance of each card.
 */
final class Faces {
    private static final Map<String, Faces> KNOWN = new ConcurrentHashMap<>();

    final Alphabet alphabet;

    private final Card[] cards = new Card[Cell.COUNT];

    /**
     * A cached place for each card that plays as itself: first as a card from the table, then as a card from the hand.
     */
    private final Meld.Place[] places = new Meld.Place[2 * Cell.COUNT];

    private Faces(Alphabet alphabet) {
        this.alphabet = alphabet;
        for (int cell = 0; cell < Cell.COUNT; cell++) {
            cards[cell] = new Card(cell, alphabet.name(cell));
            places[cell] = new Meld.Place(cards[cell], cards[cell], false);
            places[Cell.COUNT + cell] = new Meld.Place(cards[cell], cards[cell], true);
        }
    }

    static Faces of(Notation notation, String letters) {
        Faces known = KNOWN.get(letters);
        if (known == null) {
            KNOWN.putIfAbsent(letters, new Faces(new Alphabet(notation.script, letters)));
            return of(notation, letters);
        }
        return known;
    }

    Card card(int cell) {
        return cards[cell];
    }

    Optional<Card> cardIfAny(int cell) {
        return cell == Cell.NONE ? Optional.empty() : Optional.of(cards[cell]);
    }

    List<Card> cards(int[] cells) {
        Card[] list = new Card[cells.length];
        for (int i = 0; i < list.length; i++) {
            list[i] = cards[cells[i]];
        }
        return List.of(list);
    }

    List<Meld.Place> places(List<PlacedCard> placed) {
        Meld.Place[] list = new Meld.Place[placed.size()];
        for (int i = 0; i < list.length; i++) {
            PlacedCard one = placed.get(i);
            list[i] = one.card() == one.as()
                    ? places[(one.fromHand() ? Cell.COUNT : 0) + one.card()]
                    : new Meld.Place(cards[one.card()], cards[one.as()], one.fromHand());
        }
        return List.of(list);
    }

    List<Meld> melds(List<Group> groups) {
        Meld[] melds = new Meld[groups.size()];
        for (int i = 0; i < melds.length; i++) {
            melds[i] = meld(groups.get(i));
        }
        return List.of(melds);
    }

    private Meld meld(Group group) {
        return new Meld(group.kind(), places(group.places()));
    }
}
