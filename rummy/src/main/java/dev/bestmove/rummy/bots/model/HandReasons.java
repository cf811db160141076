package dev.bestmove.rummy.bots.model;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.stream.IntStream;

/**
 * Explains a draw, a take or a discard to a player, by its effect on the hand.
 *
 * @param penaltyName what the game calls the cost of the cards outside melds
 */
public record HandReasons(SeatView view, String penaltyName) {
    public String explain(Move move) {
        Cards hand = view.hand();
        if (move.kind() == Kind.DISCARD) {
            return "It leaves " + penalty(move.kept(hand)) + ", and " + helpfulDraws(move.kept(hand)) + "."
                    + risk(move.card());
        }
        int top = view.state().pile().top();
        String blind = "; drawn blind, " + helpfulDraws(hand) + ".";
        if (!Legality.allows(view.state(), Move.TAKE)) {
            return "Nothing may be taken" + blind;
        }
        String taking = "Taking " + view.rules().deck.name(top);
        String change = " bring the hand from " + penalty(hand) + " to " + leastPenaltyKeeping(hand, top);
        return move.kind() == Kind.TAKE
                ? taking + " can" + change + blind
                : taking + " would" + change + " at best" + blind;
    }

    /** Such as "deadwood 12". */
    public String penalty(Cards hand) {
        return penaltyName + " " + view.setup().penalty(hand);
    }

    private int leastPenaltyKeeping(Cards hand, int card) {
        return IntStream.of(hand.kinds())
                .map(thrown -> view.setup().penalty(hand.without(thrown).with(card)))
                .min()
                .orElseThrow();
    }

    /** Such as "4 of the 35 unseen cards would meld". */
    public String helpfulDraws(Cards hand) {
        Setup setup = view.setup();
        int loose = Measure.CARDS.cardsLeft(setup.loss(hand, Measure.CARDS));
        Cards unseen = view.unseen();
        int count = IntStream.of(unseen.kinds())
                .filter(card -> Measure.CARDS.cardsLeft(setup.loss(hand.with(card), Measure.CARDS)) <= loose)
                .map(unseen::count)
                .sum();
        return count + " of the " + unseen.size() + " unseen " + setup.rules.deck.noun() + "s would meld";
    }

    /**
     * A sentence with a leading space if the next player is known to hold a neighbour of the discard, or else nothing.
     */
    public String risk(int discard) {
        Cards known = view.state().known(view.state().next(view.seat()));
        long bit = HandBits.of(discard);
        return (known.once() & (Neighbours.alike(bit) | Neighbours.away(bit, 1))) != 0
                ? " The next player may want it, having taken "
                        + view.rules().deck.spaced(known.cells()) + "."
                : "";
    }
}
