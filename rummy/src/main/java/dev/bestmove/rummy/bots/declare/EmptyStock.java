package dev.bestmove.rummy.bots.declare;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.OpponentModel;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.games.DeclareGame;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.text.Deck;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Plays Okey once the stock is empty. The next player can then end the deal with a pass, so a better hand is worth
 * nothing unless it wins at once, and all that matters about a discard is whether that player can use it.
 */
final class EmptyStock {
    /** A rough chance that a player who can meld the last discard also wins with it. */
    private static final double WIN_CHANCE = 0.25;

    private EmptyStock() {}

    /** Takes the discard if that wins, and otherwise passes. */
    static Move takeOrPass(SeatView view) {
        Cards hand = view.hand().with(view.state().pile().top());
        return Setup.loss(view.setup().discarding(hand, Measure.POINTS)) == 0 ? Move.TAKE : Move.PASS;
    }

    /** The expert's opinions, best first. The network is not used, because it was not trained on these turns. */
    static List<Opinion> opinions(SeatView view) {
        Setup setup = view.setup();
        Stakes stakes = new Stakes(setup, view.seat());
        List<Opinion> opinions = new ArrayList<>();
        if (view.state().phase() == Phase.OFFER) {
            if (takeOrPass(view).kind() == Kind.TAKE) {
                opinions.add(new Opinion(Move.TAKE, stakes.worth(1)));
            }
            opinions.add(new Opinion(Move.PASS, stakes.worth(0)));
            return opinions;
        }
        Move win = DeclareGame.of(setup).bestDeclaration(view);
        if (win != null) {
            opinions.add(new Opinion(win, stakes.worth(1)));
        }
        OpponentModel next = new OpponentModel(view, view.unseen(), view.state().next(view.seat()));
        for (int tile : view.hand().kinds()) {
            double risk = setup.wilds.isWild(tile) ? 1 : WIN_CHANCE * next.wants(HandBits.of(setup.wilds.face(tile)));
            opinions.add(new Opinion(Move.discard(tile), stakes.worth(0) * (1 - risk)));
        }
        opinions.sort(Comparator.comparingDouble(opinion -> -opinion.worth()));
        return opinions;
    }

    /** Explains a discard, a take or a pass to a player. */
    static String explain(SeatView view, Move move) {
        Deck deck = view.rules().deck;
        if (move.kind() == Kind.DISCARD) {
            return "The stock is empty, so the next player must take this " + deck.noun()
                    + " or end the deal with a pass."
                    + DeclareBots.reasons(view).risk(move.card());
        }
        String taking = "Taking " + deck.name(view.state().pile().top());
        boolean wins = takeOrPass(view).kind() == Kind.TAKE;
        if (move.kind() == Kind.TAKE) {
            return taking + (wins ? " wins the deal." : " does not win, but keeps the deal going.");
        }
        return taking + (wins ? " would win" : " would not win") + "; a pass ends the deal, and nobody scores.";
    }
}
