package dev.bestmove.rummy.reasons;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.List;

/** What the seat can tell about whether another player could use one of its cards. Sentences are empty if untrue. */
final class DiscardRisk {
    private final SeatView view;
    private final Phrases words;
    private final int card;
    private final int face;

    /** The cards that another player may hold: all but this hand and those that lie face up. */
    private final Cards outside;

    /** The ways to meld the card that use only those cards. */
    private final List<Cards> open;

    /** The cards that the next player took from the pile, and that are in one of those ways. */
    private final Cards tookNear;

    DiscardRisk(SeatView view, int card) {
        Setup setup = view.setup();
        this.view = view;
        this.card = card;
        words = new Phrases(view);
        face = setup.wilds.face(card);
        outside = view.rules().all.minus(view.hand()).minus(view.state().shown());
        Cards faces = MeldWays.faces(setup, outside);
        open = face == Cell.JOKER
                ? List.of()
                : MeldWays.of(setup, face).stream()
                        .filter(way -> way.minus(faces).isEmpty())
                        .toList();
        tookNear = MeldWays.common(taken(), open.stream().reduce(Cards.NONE, Cards::plus));
    }

    /** In how many ways another player might meld the card without a wild card. */
    int ways() {
        return open.size();
    }

    boolean isWild() {
        return face == Cell.JOKER;
    }

    /** 2 if the next player is known to be able to meld the card, 1 if they took a card that goes with it, else 0. */
    int wanted() {
        return open.stream().anyMatch(way -> way.minus(tookNear).isEmpty()) ? 2 : tookNear.isEmpty() ? 0 : 1;
    }

    /** Such as "Your opponent took 7H, so 8H may well help them." */
    String whyWanted() {
        String took = words.nextPlayer() + " took " + words.list(MeldWays.cards(view.setup(), tookNear), "and")
                + ", so " + words.name(card);
        return wanted() == 0 ? "" : took + (wanted() == 2 ? " would make a meld for them." : " may well help them.");
    }

    /** Such as "4C is safe: both its neighbours are gone, and too few of its rank are left for a set." */
    String whySafe() {
        if (isWild() || ways() > 0) {
            return "";
        }
        Setup setup = view.setup();
        if (setup.rules.turn.has(Feature.PAIRS)
                && MeldWays.faces(setup, outside).has(face)) {
            return words.name(card) + " is fairly safe: without a " + words.wild() + ", others can only pair it.";
        }
        if (!setup.withoutWilds(outside).equals(outside)) {
            return words.name(card) + " is fairly safe: nobody else can meld it without a " + words.wild() + ".";
        }
        int column = Cell.column(face);
        if (column > 0 && column + 1 < setup.rules.turn.ranks() && setup.rules.turn.has(Feature.SETS)) {
            Cards neighbours = Cards.NONE.with(Cell.along(face, -1)).with(Cell.next(face));
            if (MeldWays.common(MeldWays.faces(setup, view.hand().plus(outside)), neighbours)
                    .isEmpty()) {
                return words.name(card)
                        + " is safe: both its neighbours are gone, and too few of its rank are left for a set.";
            }
        }
        return words.name(card) + " is safe: every meld with it needs a " + words.noun()
                + " that you hold or that is gone.";
    }

    /** Such as "Your opponent discarded KS, so they probably do not want KD." It needs the log of the deal. */
    String whyUnwanted() {
        if (isWild() || card == Cell.JOKER || wanted() > 0) {
            return "";
        }
        PublicState state = view.state();
        int next = state.next(view.seat());
        for (Event event = state.last(); event != null; event = event.previous) {
            if (event.seat == next && event.move.kind() == Kind.DISCARD) {
                int other = view.setup().wilds.face(event.move.card());
                if (other != Cell.JOKER && event.move.card() != Cell.JOKER && Cell.rank(other) == Cell.rank(face)) {
                    return words.nextPlayer() + " discarded " + words.name(event.move.card())
                            + " earlier, so they are less likely to want "
                            + (other == face ? "it now." : words.name(card) + ".");
                }
            }
        }
        return "";
    }

    private Cards taken() {
        return MeldWays.faces(view.setup(), view.state().known(view.state().next(view.seat())));
    }
}
