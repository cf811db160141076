package dev.bestmove.rummy.problem;

import java.util.List;

/** A meld in plain numbers. The places of a run are in rank order. */
public record Group(Kind kind, List<PlacedCard> places) {
    public enum Kind {
        RUN,
        SET,
        PAIR
    }

    public Group {
        places = List.copyOf(places);
    }

    public boolean isRun() {
        return kind == Kind.RUN;
    }

    public int size() {
        return places.size();
    }

    /** The cell that its first card plays in. */
    public int first() {
        return places.get(0).as();
    }
}
