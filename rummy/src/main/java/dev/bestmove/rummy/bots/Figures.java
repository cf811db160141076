package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.Statistics;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Decision.Scale;
import dev.bestmove.rummy.bots.model.GameBots;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.referee.Move;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Works out one measure, either the chance of winning or the score, for every candidate move.
 *
 * <p>{@link Playouts} alone are too noisy to compare moves that are close, and they depend on guesses at the hidden
 * cards. So the gap between each move and the advised one is a weighted mean of two measurements: the expert's opinion
 * and the playouts. The more precise measurement gets more weight.
 */
final class Figures {
    // The error of a measured gap that more samples would not remove, as a share of Stakes.spread. In self-play, the
    // networks and the playouts disagree by this much, and are about equally close to the result with the true cards.
    private static final double NETWORK_ERROR = 0.05;
    private static final double KNOCK_OR_WAIT_ERROR = 0.17;
    private static final double ERROR_PER_GAP = 0.25;

    /** The assumed error of an opinion unless a network {@link GameBots#predictsScores predicts this deal's scores}. */
    private static final double HEURISTIC_ERROR = 0.06;

    /** The assumed size of a gap on which the expert has no opinion. It is so wide that the playouts decide. */
    private static final double UNKNOWN_GAP = 1;

    private final Stakes stakes;
    private final GameBots bots;
    private final Candidates candidates;
    private final List<Opinion> opinions;
    private final Playouts.Results played;

    Figures(Playouts.Results played, Candidates candidates, List<Opinion> opinions) {
        stakes = played.stakes;
        this.candidates = candidates;
        this.opinions = opinions;
        this.played = played;
        bots = Bot.forGame(stakes.view.rules());
    }

    /** A figure for each candidate, in their order. */
    List<Figure> all() {
        List<Move> moves = candidates.moves();
        List<Playouts.Mean> gaps =
                IntStream.range(0, moves.size()).mapToObj(this::gap).toList();
        int base = candidates.base();
        Playouts.Mean atBase = level(base);
        double first = atBase.value() - gaps.get(base).value();
        List<Figure> figures = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            Playouts.Mean gap = gaps.get(i);
            double fromBase = i == base ? 0 : gap.variance() + gaps.get(base).variance();
            OptionalDouble certain = certainValue(moves.get(i));
            Figure estimated = new Figure(
                    stakes.bounded(first + gap.value()),
                    Math.sqrt(atBase.variance() + fromBase),
                    Math.sqrt(gap.variance()));
            figures.add(certain.isPresent() ? new Figure(certain.getAsDouble(), 0, estimated.gapError()) : estimated);
        }
        return figures;
    }

    /**
     * The figures for the measure that the expert plays for, with none above the advised move's. Following the playouts
     * in place of the expert does not win more often, so where they put another move ahead, the two are shown as equal.
     */
    List<Figure> withAdvisedOnTop() {
        List<Figure> figures = all();
        double top = figures.get(0).value();
        for (Figure figure : figures) {
            top = figure.isExact() && !figures.get(0).isExact() ? Math.max(top, figure.value()) : top;
        }
        List<Figure> capped = new ArrayList<>();
        for (Figure figure : figures) {
            capped.add(figure.withValue(capped.isEmpty() ? top : Math.min(top, figure.value())));
        }
        return capped;
    }

    /**
     * What a candidate is worth in itself. Before the playouts count, it starts from the network's opinion. Without one
     * it starts from one undecided deal, so that a run of wins does not look like certainty.
     */
    private Playouts.Mean level(int index) {
        Optional<Double> believed = opinionOf(candidates.moves().get(index))
                .filter(worth -> bots.predictsScores(stakes.view.setup()))
                .map(stakes::bounded);
        double prior = believed.orElseGet(stakes::worthIfUndecided);
        double weight = believed.isPresent() ? bots.networkWorthInPlayouts() : 1;
        int samples = played.samples();
        double priorVariance = stakes.spread() * stakes.spread() / weight;
        if (samples == 0) {
            return new Playouts.Mean(prior, priorVariance);
        }
        Playouts.Mean mean = played.of(index);
        double share = samples / (samples + weight);
        return new Playouts.Mean(
                share * mean.value() + (1 - share) * prior,
                share * share * mean.variance() + (1 - share) * (1 - share) * priorVariance);
    }

    private OptionalDouble certainValue(Move move) {
        return stakes.scale() == Scale.DEAL && stakes.view.rules().game.winsOutright(stakes.view, move)
                ? OptionalDouble.of(1)
                : bots.certainValue(stakes, move);
    }

    /** How much more a candidate is worth than the advised move. */
    private Playouts.Mean gap(int index) {
        if (index == 0) {
            return new Playouts.Mean(0, 0);
        }
        Move move = candidates.moves().get(index);
        Move advised = candidates.moves().get(0);
        Optional<Double> believed =
                opinionOf(move).flatMap(worth -> opinionOf(advised).map(own -> worth - own));
        boolean trusted = believed.isPresent() && bots.predictsScores(stakes.view.setup());
        boolean knockOrWait = (move.kind() == Kind.KNOCK) != (advised.kind() == Kind.KNOCK);
        double error = believed.isEmpty()
                ? UNKNOWN_GAP
                : !trusted ? HEURISTIC_ERROR : knockOrWait ? KNOCK_OR_WAIT_ERROR : NETWORK_ERROR;
        double prior = believed.orElse(0.0);
        double doubt = Statistics.jointError(error * stakes.spread(), ERROR_PER_GAP * prior);
        double variance = doubt * doubt;
        Playouts.Mean gain = played.gain(index, 0);
        double trust = variance / (variance + gain.variance() + (trusted ? variance : 0));
        return new Playouts.Mean(trust * gain.value() + (1 - trust) * prior, (1 - trust) * variance);
    }

    private Optional<Double> opinionOf(Move move) {
        return Candidates.worth(stakes.view, opinions, move);
    }
}
