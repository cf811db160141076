package dev.bestmove.rummy.bots.declare;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Decision.Scale;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.bots.model.TrainedModel;
import dev.bestmove.rummy.games.IndianGame;
import dev.bestmove.rummy.games.Pool;
import dev.bestmove.rummy.problem.CompiledRules;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The bots for Indian rummy. The expert drops if playing on seems to cost more than the drop. */
public final class IndianBots extends DeclareBots {
    private static final TrainedModel.TrainingRules TRAINED_UNDER =
            new TrainedModel.TrainingRules(2, 2, 13, 1, 80, 0, List.of(10, 2, 3, 4, 5, 6, 7, 8, 9, 10));

    public static final TrainedModel TWO_PLAYERS = new TrainedModel(
            "indian", TRAINED_UNDER, (view, all) -> DeclareFeatures.of(view, all, false), new IndianResults());
    public static final TrainedModel MORE_PLAYERS = new TrainedModel(
            "indian-multi", TRAINED_UNDER, (view, all) -> DeclareFeatures.of(view, all, true), new IndianResults());

    @Override
    @Nullable
    TrainedModel model(Setup setup) {
        boolean fits = setup.rules.turn.has(Feature.WILD_RANK) && TWO_PLAYERS.fits(setup.rules);
        return !fits ? null : setup.dealtIn() == 2 ? TWO_PLAYERS : MORE_PLAYERS;
    }

    @Override
    Move expert(TrainedModel model, Stakes stakes) {
        Opinion playing = model.favourite(stakes);
        // A drop can never win the deal, and it is no use where it loses the match.
        boolean drops = drop(model, stakes)
                .filter(drop -> drop.worth() > playing.worth() && (stakes.scale() == Scale.SCORE || drop.worth() > 0))
                .isPresent();
        return drops ? Move.DROP : playing.move();
    }

    @Override
    List<Opinion> opinions(TrainedModel model, Stakes stakes) {
        return Stream.concat(model.opinions(stakes).stream(), drop(model, stakes).stream())
                .sorted(Comparator.comparingDouble(opinion -> -opinion.worth()))
                .toList();
    }

    /** What a drop is worth, if it is allowed. Whatever the goal, one that puts the seat out of a pool is no option. */
    private static Optional<Opinion> drop(TrainedModel model, Stakes stakes) {
        return Legality.allows(stakes.view.state(), Move.DROP) && !putsOut(stakes.view, dropCost(stakes.view))
                ? Optional.of(new Opinion(Move.DROP, model.results.worth(-dropCost(stakes.view), stakes)))
                : Optional.empty();
    }

    /** The winner is paid by every opponent, except in a pool. */
    @Override
    public double scoreSpread(Setup setup) {
        return setup.rules.game.match() instanceof Pool ? 25 : 30 * Math.sqrt(setup.players - 1);
    }

    @Override
    public boolean predictsScores(Setup setup) {
        CompiledRules turn = setup.rules.turn;
        return model(setup) != null
                && turn.aceHigh()
                && !turn.has(Feature.PAIRS)
                && turn.has(Feature.FURTHER_RUN)
                && turn.has(Feature.LARGE_SETS);
    }

    @Override
    public OptionalDouble certainValue(Stakes stakes, Move move) {
        SeatView view = stakes.view;
        if (move.kind() != Kind.DROP && move.kind() != Kind.MISDECLARE) {
            return OptionalDouble.empty();
        }
        int cost = move.kind() == Kind.DROP ? dropCost(view) : view.rules().turn.cap();
        if (stakes.scale() == Scale.SCORE) {
            return OptionalDouble.of(-cost);
        }
        boolean loses = stakes.scale() == Scale.DEAL || putsOut(view, cost);
        return loses ? OptionalDouble.of(0) : OptionalDouble.empty();
    }

    private static boolean putsOut(SeatView view, int cost) {
        return view.rules().game.match().isOut(view.setup().total(view.seat()) + cost);
    }

    private static int dropCost(SeatView view) {
        return ((IndianGame) view.rules().game).dropCost(view.state(), view.seat());
    }
}
