package dev.bestmove.rummy.problem;

import dev.bestmove.rummy.Meld;
import java.util.List;

/** A meld in plain numbers. The places of a run are in rank order. */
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

    /** The same in a later turn, when none of its cards is from the hand. */
    public Group lying() {
        PlacedCard[] lying = new PlacedCard[places.size()];
        boolean changed = false;
        for (int i = 0; i < lying.length; i++) {
            PlacedCard place = places.get(i);
            changed |= place.fromHand();
            lying[i] = place.fromHand() ? new PlacedCard(place.card(), place.as(), false) : place;
        }
        return changed ? new Group(kind, List.of(lying)) : this;
    }

    /** The cell that its first card plays in. */
    public int first() {
        return places.get(0).as();
    }
}
