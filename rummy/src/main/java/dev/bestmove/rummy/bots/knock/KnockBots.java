package dev.bestmove.rummy.bots.knock;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Decision.Scale;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.bots.model.GameBots;
import dev.bestmove.rummy.bots.model.Luck;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.QuickPlay;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.bots.model.TrainedModel;
import dev.bestmove.rummy.games.KnockGame;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.List;
import java.util.Optional;

/**
 * The bots for a {@link KnockGame}. The expert uses a network that was trained on gin. Under rules that the network
 * does not fit, it plays as {@code patient}.
 */
public final class KnockBots implements GameBots {
    public static final TrainedModel GIN = new TrainedModel(
            "gin",
            new TrainedModel.TrainingRules(1, 0, 10, 0, 0, 0, List.of(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)),
            GinFeatures::of,
            new GinResults());

    private static final double LIKELY = 0.9;
    private static final int MODEST_WIN = 10;
    private static final double NETWORK_ERROR = 0.03;

    @Override
    public Move simple(SeatView view, SeededRandom random) {
        return GinBaselineBots.simple(view, random);
    }

    @Override
    public Move patient(SeatView view, SeededRandom random) {
        return GinBaselineBots.patient(view, random);
    }

    @Override
    public Move expert(SeatView view, Objective goal) {
        if (!hasNetwork(view.rules())) {
            return patient(view, Luck.forView(view, 1));
        }
        Stakes stakes = stakes(view, goal);
        Opinion favourite = GIN.favourite(stakes);
        return favourite.move().kind() == Kind.DISCARD && stakes.scale() == Scale.MATCH
                ? knockForMatch(stakes, favourite).orElse(favourite.move())
                : favourite.move();
    }

    /**
     * A knock that is likely to end the match, if waiting is not clearly better. Close to a chance of 1, the network's
     * errors are larger than anything that waiting could gain.
     */
    private static Optional<Move> knockForMatch(Stakes stakes, Opinion waiting) {
        if (waiting.worth() < LIKELY || GIN.results.worth(MODEST_WIN, stakes) < 1) {
            return Optional.empty();
        }
        return GIN.opinions(stakes).stream()
                .filter(opinion -> opinion.move().kind() == Kind.KNOCK)
                .findFirst()
                .filter(knock -> knock.worth() > stakes.bounded(waiting.worth()) - NETWORK_ERROR)
                .map(Opinion::move);
    }

    @Override
    public Move casual(SeatView view, Objective goal, double skill, SeededRandom random) {
        return Luck.happens(skill, random)
                ? expert(view, goal)
                : QuickPlay.careless(view, KnockGame.of(view.setup()), random);
    }

    @Override
    public Move quickMove(SeatView view) {
        return QuickPlay.drawOrDiscard(view, KnockGame.of(view.setup()));
    }

    @Override
    public double scoreSpread(Setup setup) {
        return 30 * setup.rules.game.multiplier(setup);
    }

    @Override
    public List<Opinion> opinions(Stakes stakes) {
        return hasNetwork(stakes.view.rules()) ? GIN.opinions(stakes) : List.of();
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
    public Move playoutMove(SeatView mover, SeatView asker, Objective goal) {
        return expert(mover, goal);
    }
}
