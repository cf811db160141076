package dev.bestmove.rummy.steps;

import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.PlacedCard;
import dev.bestmove.rummy.search.model.PartialMeld;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A meld that a {@link CardPlacer} is filling with physical cards. */
final class TargetMeld {
    final PartialMeld partial;
    final int[] places;
    /** For each place, the cell that its card must play as, or the joker's cell if it needs a wild card. */
    final int[] wanted;

    final @Nullable PlacedCard[] cards;
    /** For each place, the table meld that its card comes from, or -1 for the hand. */
    final int[] sources;
    /** For each place whose card is not picked up, that card as it is on the table now. Null for the other places. */
    final @Nullable PlacedCard[] staying;

    /** The index of the group on the table that becomes this meld, or -1 if the meld is laid as a new group. */
    int tableIndex;

    TargetMeld(PartialMeld partial, CompiledRules rules) {
        this.partial = partial;
        tableIndex = partial.origin;
        places = partial.placeList();
        wanted = new int[places.length];
        for (int i = 0; i < places.length; i++) {
            wanted[i] = partial.card(places[i], rules);
        }
        cards = new PlacedCard[places.length];
        staying = new PlacedCard[places.length];
        sources = new int[places.length];
    }

    /** Returns the cards that stay where they are if {@code stay} is true, and otherwise the cards that are added. */
    List<PlacedCard> cards(boolean stay) {
        List<PlacedCard> chosen = new ArrayList<>(cards.length);
        for (int i = 0; i < cards.length; i++) {
            if (stay == (staying[i] != null)) {
                chosen.add(Objects.requireNonNull(cards[i]));
            }
        }
        return chosen;
    }

    @SuppressWarnings("NullAway") // Every place has been filled, as List.of checks.
    Group meld() {
        return new Group(partial.kind, List.of(cards));
    }
}
