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

    /** Once a match is decided, a loss still counts as this much worse than a deal that nobody wins. */
    private static final double TINY = 1e-6;

    private EmptyStock() {}

    /** Takes the discard if that wins, and otherwise passes. */
    static Move takeOrPass(SeatView view) {
        Cards hand = view.hand().with(view.state().pile().top());
        return Setup.loss(view.setup().discarding(hand, Measure.POINTS)) == 0 ? Move.TAKE : Move.PASS;
    }

    /** The expert's opinions, best first. The network is not used, because it was not trained on these turns. */
    static List<Opinion> opinions(Stakes stakes) {
        SeatView view = stakes.view;
        Setup setup = view.setup();
        double won = stakes.worth(OkeyResults.wonBy(view, view.seat()));
        double lost = stakes.worth(OkeyResults.wonBy(view, view.state().next(view.seat())));
        double undecided = stakes.worthIfUndecided();
        List<Opinion> opinions = new ArrayList<>();
        if (view.state().phase() == Phase.OFFER) {
            if (takeOrPass(view).kind() == Kind.TAKE) {
                opinions.add(new Opinion(Move.TAKE, won));
            }
            opinions.add(new Opinion(Move.PASS, undecided));
            return opinions;
        }
        Move win = DeclareGame.of(setup).bestDeclaration(view);
        if (win != null) {
            opinions.add(new Opinion(win, won));
        }
        OpponentModel next = new OpponentModel(view, view.unseen(), view.state().next(view.seat()));
        for (int tile : view.hand().kinds()) {
            double risk = setup.wilds.isWild(tile) ? 1 : WIN_CHANCE * next.wants(HandBits.of(setup.wilds.face(tile)));
            opinions.add(new Opinion(Move.discard(tile), undecided + risk * Math.min(-TINY, lost - undecided)));
        }
        opinions.sort(Comparator.comparingDouble(opinion -> -opinion.worth()));
        return opinions;
    }
}
