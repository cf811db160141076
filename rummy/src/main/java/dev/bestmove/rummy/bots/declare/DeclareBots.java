package dev.bestmove.rummy.bots.declare;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.bots.model.GameBots;
import dev.bestmove.rummy.bots.model.HandReasons;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.QuickPlay;
import dev.bestmove.rummy.bots.model.TrainedModel;
import dev.bestmove.rummy.games.DeclareGame;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bots for a {@link DeclareGame}. The expert uses the network that was trained on Okey or on Indian rummy. Under
 * rules that the network does not fit, it plays as {@code patient}.
 */
public abstract class DeclareBots implements GameBots {
    /** The network that can play under these rules, if there is one. */
    abstract @Nullable TrainedModel model(DealRules rules);

    /** The expert's opinions from a network that fits the rules, with its own choice first. */
    abstract List<Opinion> opinions(TrainedModel model, SeatView view, boolean all);

    @Override
    public Move simple(SeatView view, SeededRandom random) {
        return DeclareBaselineBots.simple(view, random);
    }

    @Override
    public Move patient(SeatView view, SeededRandom random) {
        return DeclareBaselineBots.patient(view, random);
    }

    @Override
    public Move expert(SeatView view, SeededRandom random) {
        return opinions(view, random, false).get(0).move();
    }

    @Override
    public Move quickMove(SeatView view) {
        return QuickPlay.drawOrDiscard(view, DeclareGame.of(view.setup()));
    }

    @Override
    public List<Opinion> opinions(SeatView view, SeededRandom random) {
        return opinions(view, random, true);
    }

    private List<Opinion> opinions(SeatView view, SeededRandom random, boolean all) {
        TrainedModel model = model(view.rules());
        return model == null ? List.of(new Opinion(patient(view, random), 0)) : opinions(model, view, all);
    }

    @Override
    public String explain(SeatView view, Move move) {
        return move.kind() == Kind.DECLARE
                ? "That wins the deal."
                : reasons(view).explain(move);
    }

    static HandReasons reasons(SeatView view) {
        return new HandReasons(view, "penalty");
    }

    @Override
    public int defaultSamples() {
        return 200;
    }

    @Override
    public int handsTried() {
        return 3;
    }

    /**
     * Plays by a simple rule, because the network is too slow for playouts. It takes the top discard if more cards
     * would then meld, and it discards the weakest card.
     */
    @Override
    public Move playoutMove(SeatView mover, SeatView asker, SeededRandom random) {
        Setup setup = mover.setup();
        PublicState state = mover.state();
        Cards hand = mover.hand();
        if (state.phase() != Phase.DISCARD) {
            return Legality.allows(state, Move.TAKE)
                            && looseAfterDiscard(setup, hand.with(state.pile().top()))
                                    < Measure.CARDS.cardsLeft(setup.loss(hand, Measure.CARDS))
                    ? Move.TAKE
                    : Move.DRAW;
        }
        Move win = looseAfterDiscard(setup, hand) == 0 ? DeclareGame.of(setup).bestDeclaration(mover) : null;
        return win != null ? win : Move.discard(QuickPlay.weakestCard(this, setup, hand, hand));
    }

    private static int looseAfterDiscard(Setup setup, Cards hand) {
        return Measure.CARDS.cardsLeft(Setup.loss(setup.discarding(hand, Measure.CARDS)));
    }
}
