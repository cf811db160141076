package dev.bestmove.rummy.bots;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Statistics;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Decision.Scale;
import dev.bestmove.rummy.bots.model.GameBots;
import dev.bestmove.rummy.bots.model.Opinion;
import dev.bestmove.rummy.bots.model.Stakes;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.search.StopScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * An estimate of what each move in a decision is worth, best first.
 *
 * <p>{@link Playouts} alone are too noisy to rank moves that are close, and they depend on guesses at the hidden cards.
 * So the gap between each move and the expert's own choice is a weighted mean of two measurements: the expert's opinion
 * and the playouts. The more precise measurement gets more weight.
 *
 * <p>If the time runs out before any playout is finished, {@code samples} is 0 and only the opinion counts. If there is
 * no time for an opinion either, the only choice is {@link GameBots#quickMove}.
 */
public record Estimate(List<Choice> choices, Scale scale, int samples) {
    private static final int PROMISING_MOVES = 4;
    private static final int MAX_SAMPLES = 100_000;

    // The error of a measured gap that more samples would not remove, as a share of Stakes.spread. In self-play, the
    // networks and the playouts disagree by this much, and are about equally close to the result with the true cards.
    private static final double NETWORK_ERROR = 0.05;
    private static final double KNOCK_OR_WAIT_ERROR = 0.17;
    private static final double ERROR_PER_GAP = 0.25;
    /**
     * A fraction of {@link Stakes#spread} with two uses. A move on which the expert has no opinion counts as this much
     * worse than the expert's own move. It is also the assumed error of an opinion, unless a network
     * {@link GameBots#predictsScores predicts this deal's scores}.
     */
    private static final double HEURISTIC_ERROR = 0.06;

    /**
     * One move.
     *
     * @param error the standard error of its value
     * @param gapError the standard error of its gap from the expert's own move
     */
    public record Choice(Move move, double value, double error, double gapError) {}

    /** Estimates only the move that a bot chooses. */
    public static Estimate ofOnly(SeatView view, Bot bot, int samples, long seed, Effort effort) {
        Supplier<List<Opinion>> own = () -> List.of(new Opinion(bot.choose(view, Bot.randomFor(view, seed)), 0));
        return of(view, own, List.of(), samples, seed, effort);
    }

    /** Estimates every move that {@link Legality#legal} lists, and the moves in {@code also}. */
    public static Estimate ofAll(SeatView view, List<Move> also, int samples, long seed, Effort effort) {
        return of(view, () -> opinions(view, also, seed), also, samples, seed, effort);
    }

    private static List<Opinion> opinions(SeatView view, List<Move> also, long seed) {
        GameBots bots = Bot.forGame(view.rules());
        List<Opinion> all = new ArrayList<>(bots.opinions(view, Bot.randomFor(view, seed)));
        List<Move> others = new ArrayList<>(also);
        others.addAll(bots.otherCandidates(view));
        others.addAll(Legality.legal(view));
        double doubted = all.get(0).worth() - HEURISTIC_ERROR * new Stakes(view.setup(), view.seat()).spread();
        others.forEach(move -> all.add(new Opinion(move, doubted)));
        List<Opinion> distinct = new ArrayList<>();
        for (Opinion opinion : all) {
            if (distinct.stream().noneMatch(earlier -> isAlike(view, earlier.move(), opinion.move()))) {
                distinct.add(opinion);
            }
        }
        return distinct;
    }

    /** Whether two moves count as one choice. Two plays do if they lay the same tiles, however they arrange them. */
    public static boolean isAlike(SeatView view, Move one, Move other) {
        return one.kind() == Kind.PLAY && other.kind() == Kind.PLAY
                ? view.laidBy(one).equals(view.laidBy(other))
                : one.kind() == other.kind() && one.card() == other.card();
    }

    /** Returns the number of samples, or throws if it is out of range. */
    public static int checkSamples(int samples) {
        return Bounds.check("samples", samples, 2, MAX_SAMPLES);
    }

    private static Estimate of(
            SeatView view, Supplier<List<Opinion>> judge, List<Move> also, int samples, long seed, Effort effort) {
        checkSamples(samples);
        GameBots bots = Bot.forGame(view.rules());
        Stakes stakes = new Stakes(view.setup(), view.seat());
        List<Opinion> opinions = StopScope.run(effort, judge).orElse(List.of());
        if (opinions.isEmpty()) {
            Choice hasty = new Choice(bots.quickMove(view), stakes.worth(0), stakes.spread(), 0);
            return new Estimate(List.of(hasty), stakes.scale(), 0);
        }
        List<Move> moves = opinions.stream().map(Opinion::move).toList();
        int base = base(moves);
        IntPredicate promising = index -> index < PROMISING_MOVES
                || index == base
                || also.stream().anyMatch(move -> isAlike(view, move, moves.get(index)));
        Playouts playouts = new Playouts(view, moves, promising, samples, seed, effort);
        boolean trusted = bots.predictsScores(view.setup());
        List<Playouts.Mean> gaps = IntStream.range(0, moves.size())
                .mapToObj(i -> i == 0
                        ? new Playouts.Mean(0, 0)
                        : gap(stakes, trusted, opinions.get(i), opinions.get(0), playouts.gain(i, 0)))
                .toList();
        Playouts.Mean atBase =
                playouts.samples() > 0 ? playouts.of(base) : new Playouts.Mean(0, stakes.spread() * stakes.spread());
        // One drawn deal is added to the samples, so that a run of wins does not look like certainty.
        double own = (playouts.samples() * atBase.value() + stakes.worth(0)) / (playouts.samples() + 1)
                - gaps.get(base).value();
        List<Choice> choices = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            Playouts.Mean gap = gaps.get(i);
            double value = stakes.bounded(own + gap.value());
            double fromBase = i == base ? 0 : gap.variance() + gaps.get(base).variance();
            OptionalDouble sure = sureValue(view, stakes, move);
            if (sure.isPresent()) {
                choices.add(new Choice(move, sure.getAsDouble(), 0, 0));
            } else {
                choices.add(new Choice(
                        move,
                        view.rules().game.winsOutright(view, moves.get(0)) ? Math.min(own, value) : value,
                        Math.sqrt(atBase.variance() + fromBase),
                        Math.sqrt(gap.variance())));
            }
        }
        choices.sort(Comparator.comparingDouble(choice -> -choice.value));
        return new Estimate(choices, stakes.scale(), playouts.samples());
    }

    /** What a move is worth if it settles the seat's result, whatever the hidden cards are. */
    private static OptionalDouble sureValue(SeatView view, Stakes stakes, Move move) {
        return stakes.scale() == Scale.DEAL && view.rules().game.winsOutright(view, move)
                ? OptionalDouble.of(stakes.worth(1))
                : Bot.forGame(view.rules()).certainValue(view, stakes, move);
    }

    /**
     * Returns the index of the move from whose playouts the other moves' values are measured. It is the best knock if
     * there is one, because a knock leaves no later play to guess. Otherwise it is the first move.
     */
    private static int base(List<Move> moves) {
        return IntStream.range(0, moves.size())
                .filter(index -> moves.get(index).kind() == Kind.KNOCK)
                .findFirst()
                .orElse(0);
    }

    /** How much more a move is worth than the expert's own. */
    private static Playouts.Mean gap(Stakes stakes, boolean trusted, Opinion other, Opinion own, Playouts.Mean played) {
        boolean knockOrWait = (other.move().kind() == Kind.KNOCK) != (own.move().kind() == Kind.KNOCK);
        double error = !trusted ? HEURISTIC_ERROR : knockOrWait ? KNOCK_OR_WAIT_ERROR : NETWORK_ERROR;
        double believed = other.worth() - own.worth();
        double doubt = Statistics.jointError(error * stakes.spread(), ERROR_PER_GAP * believed);
        double variance = doubt * doubt;
        double trust = variance / (variance + played.variance() + (trusted ? variance : 0));
        return new Playouts.Mean(trust * played.value() + (1 - trust) * believed, (1 - trust) * variance);
    }
}
