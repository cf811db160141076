package dev.bestmove.rummy.problem;

import dev.bestmove.rummy.Meld;
import java.util.List;

/** A meld whose cards are {@link Cell}s. The cards of a run are in rank order. */
public record Group(Meld.Kind kind, List<PlacedCard> places) {
    public Group {
        places = List.copyOf(places);
    }

    public boolean isRun() {
        return kind == Meld.Kind.RUN;
    }

    public int size() {
        return places.size();
    }

    /** Returns this meld as a later turn sees it, with no card marked as coming from the hand. */
    public Group asOnTable() {
        PlacedCard[] lying = new PlacedCard[places.size()];
        boolean changed = false;
        for (int i = 0; i < lying.length; i++) {
            PlacedCard place = places.get(i);
            changed |= place.fromHand();
            lying[i] = place.fromHand() ? new PlacedCard(place.card(), place.as(), false) : place;
        }
        return changed ? new Group(kind, List.of(lying)) : this;
    }

    /** Returns the cell that the first card plays as. */
    public int first() {
        return places.get(0).as();
    }
}
