package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.Sight;
import dev.bestmove.rummy.text.Deck;
import java.util.stream.IntStream;

/** Says in a line what a move does for the hand. The figures are exact. */
public final class Reasons {
    private final Sight sight;
    private final Setup setup;
    private final Deck deck;

    private Reasons(Sight sight) {
        this.sight = sight;
        setup = sight.setup();
        deck = setup.rules.deck;
    }

    public static String why(Sight sight, Move move) {
        Reasons reasons = new Reasons(sight);
        if (Estimate.winsNow(sight, move)) {
            return move.kind() != Move.Kind.KNOCK
                    ? "That wins the deal."
                    : "That is " + (move.card() == Cell.NONE ? "big gin" : "gin") + ", which cannot be undercut.";
        }
        if (EmptyStock.applies(sight)) {
            return reasons.withEmptyStock(move);
        }
        return sight.rules().style == DealRules.Style.TABLE ? reasons.atTable(move) : reasons.inHand(move);
    }

    private String atTable(Move move) {
        int size = sight.hand().size();
        int stuck = Measure.CARDS.cardsLeft(Setup.loss(sight.atTable(sight.hand())));
        if (move.kind() == Move.Kind.PLAY) {
            Cards laid = sight.laidBy(move);
            int spared = size - stuck - laid.size();
            return (sight.board().hasOpened(sight.seat()) ? "It lays " : "It opens with ")
                    + deck.spaced(laid.cells())
                    + (spared > 0
                            ? ", and holds back " + spared + " more, which others could build on."
                            : ", which is all that can be laid.");
        }
        if (stuck == size) {
            return "Nothing can be laid.";
        }
        return Words.count(size - stuck, deck.noun()) + " could be laid, but " + stuck + " would stay in the rack."
                + " Held back, they are as useful for going out, and nobody else can build on them.";
    }

    private String withEmptyStock(Move move) {
        if (move.kind() == Move.Kind.DISCARD) {
            return "The stock is empty, so the next player must take this " + deck.noun()
                    + " or end the deal with a pass." + risk(move.card());
        }
        String taking = "Taking " + deck.name(sight.board().pile().top());
        boolean wins = EmptyStock.takeOrPass(sight).kind() == Move.Kind.TAKE;
        if (move.kind() == Move.Kind.TAKE) {
            return taking + (wins ? " wins the deal." : " does not win, but keeps the deal going.");
        }
        return taking + (wins ? " would win" : " would not win") + "; a pass ends the deal, and nobody scores.";
    }

    private String inHand(Move move) {
        Cards hand = sight.hand();
        int top = sight.board().pile().top();
        return switch (move.kind()) {
            case DROP -> "Playing on with " + left(hand) + " seems to cost more than the drop.";
            case KNOCK ->
                "It knocks with " + left(move.kept(hand)) + ". If it waited, " + helps(move.kept(hand))
                        + ", but the opponent draws too.";
            case TAKE ->
                "Taking " + deck.name(top) + " can bring the hand from " + left(hand) + " to " + leastWith(hand, top)
                        + "; drawn blind, " + helps(hand) + ".";
            case DISCARD ->
                "It leaves " + left(move.kept(hand)) + ", and " + helps(move.kept(hand)) + "." + risk(move.card())
                        + (Legality.endings(sight).isEmpty()
                                ? ""
                                : " It could knock, but plays on for gin or an undercut.");
            default ->
                (Legality.allows(sight.board(), Move.TAKE)
                                ? "Taking " + deck.name(top) + " would bring the hand from " + left(hand) + " to "
                                        + leastWith(hand, top) + " at best"
                                : "Nothing may be taken")
                        + "; drawn blind, " + helps(hand) + ".";
        };
    }

    private String left(Cards hand) {
        return (setup.rules.style == DealRules.Style.KNOCK ? "deadwood " : "penalty ") + setup.penalty(hand);
    }

    /** With a card that is kept. */
    private int leastWith(Cards hand, int card) {
        return IntStream.of(hand.kinds())
                .map(thrown -> setup.penalty(hand.without(thrown).with(card)))
                .min()
                .orElseThrow();
    }

    private String helps(Cards hand) {
        int loose = Measure.CARDS.cardsLeft(setup.loss(hand, Measure.CARDS));
        Cards unseen = sight.unseen();
        int count = IntStream.of(unseen.kinds())
                .filter(card -> Measure.CARDS.cardsLeft(setup.loss(hand.with(card), Measure.CARDS)) <= loose)
                .map(unseen::count)
                .sum();
        return count + " of the " + unseen.size() + " unseen " + deck.noun() + "s would meld";
    }

    private String risk(int card) {
        Cards known = sight.board().known(sight.board().next(sight.seat()));
        long bit = HandBits.of(card);
        return (known.once() & (Neighbours.alike(bit) | Neighbours.away(bit, 1))) != 0
                ? " The next player may want it, having taken " + deck.spaced(known.cells()) + "."
                : "";
    }
}
