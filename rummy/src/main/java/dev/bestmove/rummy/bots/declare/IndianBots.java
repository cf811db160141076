package dev.bestmove.rummy.bots.declare;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.bots.model.TrainedModel;
import dev.bestmove.rummy.games.IndianGame;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** The bots for Indian rummy. The expert drops if playing on seems to cost more than the drop. */
public final class IndianBots extends DeclareBots {
    public static final TrainedModel INDIAN = new TrainedModel(
            "indian",
            new TrainedModel.TrainingRules(2, 2, 13, 1, 80, 0, List.of(10, 2, 3, 4, 5, 6, 7, 8, 9, 10)),
            DeclareFeatures::of);

    @Override
    @Nullable
    TrainedModel model(DealRules rules) {
        return rules.turn.has(Feature.WILD_RANK) && INDIAN.fits(rules) ? INDIAN : null;
    }

    @Override
    List<Opinion> opinions(TrainedModel model, SeatView view, boolean all) {
        boolean mayDrop = Legality.allows(view.state(), Move.DROP);
        return model.opinions(view, all, mayDrop ? new Opinion(Move.DROP, -dropCost(view)) : null);
    }

    @Override
    public boolean predictsScores(Setup setup) {
        CompiledRules turn = setup.rules.turn;
        return model(setup.rules) != null
                && turn.aceHigh()
                && !turn.has(Feature.PAIRS)
                && turn.has(Feature.FURTHER_RUN)
                && turn.has(Feature.LARGE_SETS);
    }

    @Override
    public OptionalDouble certainValue(SeatView view, Stakes stakes, Move move) {
        return move.kind() == Kind.DROP ? OptionalDouble.of(-dropCost(view)) : OptionalDouble.empty();
    }

    @Override
    public String explain(SeatView view, Move move) {
        return move.kind() == Kind.DROP
                ? "Playing on with " + reasons(view).penalty(view.hand()) + " seems to cost more than the drop."
                : super.explain(view, move);
    }

    private static int dropCost(SeatView view) {
        return ((IndianGame) view.rules().game).dropCost(view.state(), view.seat());
    }
}
