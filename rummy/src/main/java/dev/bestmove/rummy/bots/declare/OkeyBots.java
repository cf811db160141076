package dev.bestmove.rummy.bots.declare;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.Decision.Scale;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.bots.model.TrainedModel;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The bots for Okey. Once the stock is empty, all but {@code simple} follow {@link EmptyStock}. */
public final class OkeyBots extends DeclareBots {
    private static final TrainedModel.TrainingRules TRAINED_UNDER =
            new TrainedModel.TrainingRules(2, 2, 14, 0, 0, 1, List.of(1));

    public static final TrainedModel TWO_PLAYERS = new TrainedModel(
            "okey", TRAINED_UNDER, (view, all) -> DeclareFeatures.of(view, all, false), new OkeyResults());
    public static final TrainedModel MORE_PLAYERS = new TrainedModel(
            "okey-multi", TRAINED_UNDER, (view, all) -> DeclareFeatures.of(view, all, true), new OkeyResults());

    @Override
    @Nullable
    TrainedModel model(Setup setup) {
        return !TWO_PLAYERS.fits(setup.rules) ? null : setup.players == 2 ? TWO_PLAYERS : MORE_PLAYERS;
    }

    @Override
    public Move patient(SeatView view, SeededRandom random) {
        return isLastOffer(view) ? EmptyStock.takeOrPass(view) : super.patient(view, random);
    }

    @Override
    Move expert(TrainedModel model, Stakes stakes) {
        return (stakes.view.state().stock() == 0 ? EmptyStock.opinions(stakes).get(0) : model.favourite(stakes)).move();
    }

    @Override
    List<Opinion> opinions(TrainedModel model, Stakes stakes) {
        return stakes.view.state().stock() == 0 ? EmptyStock.opinions(stakes) : model.opinions(stakes);
    }

    @Override
    public double scoreSpread(Setup setup) {
        return 1;
    }

    @Override
    public boolean predictsScores(Setup setup) {
        CompiledRules turn = setup.rules.turn;
        return model(setup) != null
                && turn.aceHigh()
                && turn.has(Feature.PAIRS)
                && !turn.has(Feature.FURTHER_RUN)
                && !turn.has(Feature.LARGE_SETS);
    }

    @Override
    public OptionalDouble certainValue(Stakes stakes, Move move) {
        if (move.kind() == Kind.DECLARE && stakes.scale() == Scale.SCORE) {
            return OptionalDouble.of(0);
        }
        return move.kind() == Kind.PASS && stakes.scale() != Scale.MATCH
                ? OptionalDouble.of(stakes.worthIfUndecided())
                : OptionalDouble.empty();
    }

    @Override
    public Move playoutMove(SeatView mover, SeatView asker, Objective goal) {
        return isLastOffer(mover) ? EmptyStock.takeOrPass(mover) : super.playoutMove(mover, asker, goal);
    }

    /** In Okey, a discard is on offer only when the stock is empty. */
    private static boolean isLastOffer(SeatView view) {
        return view.state().phase() == Phase.OFFER;
    }
}
