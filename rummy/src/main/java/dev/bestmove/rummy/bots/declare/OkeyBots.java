package dev.bestmove.rummy.bots.declare;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.bots.model.TrainedModel;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The bots for Okey. Once the stock is empty, all but {@code simple} follow {@link EmptyStock}. */
public final class OkeyBots extends DeclareBots {
    public static final TrainedModel OKEY = new TrainedModel(
            "okey", new TrainedModel.TrainingRules(2, 2, 14, 0, 0, 1, List.of(1)), DeclareFeatures::of);

    @Override
    @Nullable
    TrainedModel model(DealRules rules) {
        return OKEY.fits(rules) ? OKEY : null;
    }

    @Override
    public Move patient(SeatView view, SeededRandom random) {
        return isLastOffer(view) ? EmptyStock.takeOrPass(view) : super.patient(view, random);
    }

    @Override
    List<Opinion> opinions(TrainedModel model, SeatView view, boolean all) {
        return view.state().stock() == 0 ? EmptyStock.opinions(view) : model.opinions(view, all, null);
    }

    @Override
    public boolean predictsScores(Setup setup) {
        CompiledRules turn = setup.rules.turn;
        return OKEY.fits(setup.rules)
                && turn.aceHigh()
                && turn.has(Feature.PAIRS)
                && !turn.has(Feature.FURTHER_RUN)
                && !turn.has(Feature.LARGE_SETS);
    }

    @Override
    public OptionalDouble certainValue(SeatView view, Stakes stakes, Move move) {
        return move.kind() == Kind.PASS ? OptionalDouble.of(stakes.worth(0)) : OptionalDouble.empty();
    }

    @Override
    public String explain(SeatView view, Move move) {
        return view.state().stock() == 0 && move.kind() != Kind.DECLARE
                ? EmptyStock.explain(view, move)
                : super.explain(view, move);
    }

    @Override
    public Move playoutMove(SeatView mover, SeatView asker, SeededRandom random) {
        return isLastOffer(mover) ? EmptyStock.takeOrPass(mover) : super.playoutMove(mover, asker, random);
    }

    /** In Okey, a discard is on offer only when the stock is empty. */
    private static boolean isLastOffer(SeatView view) {
        return view.state().phase() == Phase.OFFER;
    }
}
