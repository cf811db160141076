package dev.bestmove.rummy.bots.declare;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.bots.model.GameBots;
import dev.bestmove.rummy.bots.model.Luck;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.QuickPlay;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.bots.model.TrainedModel;
import dev.bestmove.rummy.games.DeclareGame;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bots for a {@link DeclareGame}. The expert uses a network that was trained on Okey or on Indian rummy, with
 * two players or with more. Under rules that no network fits, it plays as {@code patient}.
 */
public abstract class DeclareBots implements GameBots {
    /** The network that can play this deal, if there is one. */
    abstract @Nullable TrainedModel model(Setup setup);

    /** The expert's move, from a network that fits the deal. */
    abstract Move expert(TrainedModel model, Stakes stakes);

    /** The expert's opinions, from a network that fits the deal. */
    abstract List<Opinion> opinions(TrainedModel model, Stakes stakes);

    @Override
    public Move simple(SeatView view, SeededRandom random) {
        return DeclareBaselineBots.simple(view, random);
    }

    @Override
    public Move patient(SeatView view, SeededRandom random) {
        return DeclareBaselineBots.patient(view, random);
    }

    @Override
    public Move expert(SeatView view, Objective goal) {
        TrainedModel model = model(view.setup());
        return model == null ? patient(view, Luck.forView(view, 1)) : expert(model, stakes(view, goal));
    }

    @Override
    public Move casual(SeatView view, Objective goal, double skill, SeededRandom random) {
        return Luck.happens(skill, random)
                ? expert(view, goal)
                : QuickPlay.careless(view, DeclareGame.of(view.setup()), random);
    }

    @Override
    public Move quickMove(SeatView view) {
        return QuickPlay.drawOrDiscard(view, DeclareGame.of(view.setup()));
    }

    @Override
    public List<Opinion> opinions(Stakes stakes) {
        TrainedModel model = model(stakes.view.setup());
        return model == null ? List.of() : opinions(model, stakes);
    }

    @Override
    public int defaultSamples() {
        return 200;
    }

    @Override
    public int handsTried() {
        return 3;
    }

    /** Where pairs win, a card that is in no pair counts double, because only its twin can join it. */
    @Override
    public int distanceFromWin(Setup setup, Cards hand) {
        return Math.min(GameBots.super.distanceFromWin(setup, hand), 8 * 2 * outsidePairs(setup, hand));
    }

    /** How many cards are in no pair; the whole hand if pairs do not win. */
    private static int outsidePairs(Setup setup, Cards hand) {
        if (!setup.rules.turn.has(Feature.PAIRS)) {
            return hand.size();
        }
        Cards plain = setup.withoutWilds(hand);
        int singles = plain.size() - 2 * Long.bitCount(plain.twice());
        return Math.max(0, singles - (hand.size() - plain.size()));
    }

    /**
     * Plays by a simple rule, because the network is too slow for playouts. It takes the top discard if more cards
     * would then meld, and it discards the weakest card.
     */
    @Override
    public Move playoutMove(SeatView mover, SeatView asker, Objective goal) {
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
