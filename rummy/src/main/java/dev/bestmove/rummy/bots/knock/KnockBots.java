package dev.bestmove.rummy.bots.knock;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.bots.model.GameBots;
import dev.bestmove.rummy.bots.model.HandReasons;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.QuickPlay;
import dev.bestmove.rummy.bots.model.TrainedModel;
import dev.bestmove.rummy.games.KnockGame;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.List;

/**
 * The bots for a {@link KnockGame}. The expert uses a network that was trained on gin. Under rules that the network
 * does not fit, it plays as {@code patient}.
 */
public final class KnockBots implements GameBots {
    public static final TrainedModel GIN = new TrainedModel(
            "gin",
            new TrainedModel.TrainingRules(1, 0, 10, 0, 0, 0, List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)),
            GinFeatures::of);

    @Override
    public Move simple(SeatView view, SeededRandom random) {
        return GinBaselineBots.simple(view, random);
    }

    @Override
    public Move patient(SeatView view, SeededRandom random) {
        return GinBaselineBots.patient(view, random);
    }

    @Override
    public Move expert(SeatView view, SeededRandom random) {
        return opinions(view, random, false).get(0).move();
    }

    @Override
    public Move quickMove(SeatView view) {
        return QuickPlay.drawOrDiscard(view, KnockGame.of(view.setup()));
    }

    @Override
    public List<Opinion> opinions(SeatView view, SeededRandom random) {
        return opinions(view, random, true);
    }

    private List<Opinion> opinions(SeatView view, SeededRandom random, boolean all) {
        return hasNetwork(view.rules())
                ? GIN.opinions(view, all, null)
                : List.of(new Opinion(patient(view, random), 0));
    }

    private static boolean hasNetwork(DealRules rules) {
        return rules.tables != null && GIN.fits(rules);
    }

    /**
     * True only if the deal is scored like plain gin, whose scores the network predicts. With another knock limit or
     * other bonuses, the network still plays well.
     */
    @Override
    public boolean predictsScores(Setup setup) {
        KnockGame game = KnockGame.of(setup);
        return hasNetwork(setup.rules)
                && game.knockLimit(setup) == 10
                && setup.rules.turn.has(Feature.LAYING_OFF)
                && game.rules.ginBonus() == 25
                && game.rules.undercutBonus() == 25
                && (!setup.rules.turn.has(Feature.MELD_ALL) || game.rules.bigGinBonus() == 31);
    }

    @Override
    public String explain(SeatView view, Move move) {
        KnockGame game = KnockGame.of(view.setup());
        if (game.winsOutright(view, move)) {
            return "That is " + (move.card() == Cell.NONE ? "big gin" : "gin") + ", which cannot be undercut.";
        }
        HandReasons reasons = new HandReasons(view, "deadwood");
        if (move.kind() == Kind.KNOCK) {
            Cards kept = move.kept(view.hand());
            return "It knocks with " + reasons.penalty(kept) + ". If it waited, " + reasons.helpfulDraws(kept)
                    + ", but the opponent draws too.";
        }
        List<Move> knocks = move.kind() == Kind.DISCARD ? game.endings(view) : List.of();
        if (knocks.isEmpty()) {
            return reasons.explain(move);
        }
        int other = knocks.get(knocks.size() - 1).card();
        String how = other == Cell.NONE || knocks.stream().anyMatch(knock -> knock.card() == move.card())
                ? ""
                : " by discarding " + view.rules().deck.name(other) + " instead";
        return reasons.explain(move) + " It could knock" + how + ", but plays on for gin or an undercut.";
    }

    @Override
    public int defaultSamples() {
        return 200;
    }

    @Override
    public int handsTried() {
        return 24;
    }

    @Override
    public int distanceFromWin(Setup setup, Cards hand) {
        return 2 * setup.penalty(hand);
    }

    @Override
    public Move playoutMove(SeatView mover, SeatView asker, SeededRandom random) {
        return expert(mover, random);
    }
}
