package dev.bestmove.rummy.bots;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Sight;
import dev.bestmove.rummy.search.StopScope;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * What each move seems to be worth, best first.
 *
 * <p>Playouts alone are too noisy to rank moves that are close, and they rest on guesses at the hidden cards. So the
 * gap between a move and the expert's own is a mean of two readings, each weighed by how exact it is: the expert's
 * opinion, and the {@link Playouts}. If the time runs out before any playout is finished, {@code samples} is 0, and the
 * opinion stands alone. If there is no time for an opinion either, the one choice is {@link QuickPlay#inHaste}.
 */
public record Estimate(List<Choice> choices, Stakes.Scale scale, int samples) {
    private static final int CONTENDERS = 4;
    private static final int MAX_SAMPLES = 100_000;

    // How far off a reading of a gap may be, in swings of the stakes and apart from sampling. Networks and playouts
    // disagree by so much over the positions of self-play, and are about equally near to what the true cards give.
    private static final double FITTED_ERROR = 0.05;
    private static final double KNOCK_OR_WAIT_ERROR = 0.17;
    private static final double ERROR_PER_GAP = 0.25;
    /** Where there is no network, a rule's move is thought better than the others by so much, give or take as much. */
    private static final double RULE_ERROR = 0.06;

    /**
     * One move.
     *
     * @param error the standard error of its value
     * @param gapError that of its gap from the expert's own move
     */
    public record Choice(Move move, double value, double error, double gapError) {}

    /** Fewer at a table, where a playout costs several times as much. */
    public static int usualSamples(DealRules rules) {
        return rules.style == DealRules.Style.TABLE ? 60 : 200;
    }

    /** Of one bot's own move alone. */
    public static Estimate ofOnly(Sight sight, Bot bot, int samples, long seed, Effort effort) {
        Supplier<List<Expert.Opinion>> own =
                () -> List.of(new Expert.Opinion(bot.choose(sight, Bot.diceFor(sight, seed)), 0));
        return of(sight, own, List.of(), samples, seed, effort);
    }

    /** Of every legal move but the lesser plays at a table, and of the moves in {@code also}. */
    public static Estimate ofAll(Sight sight, List<Move> also, int samples, long seed, Effort effort) {
        return of(sight, () -> opinions(sight, also, seed), also, samples, seed, effort);
    }

    private static List<Expert.Opinion> opinions(Sight sight, List<Move> also, long seed) {
        Fitted game = Fitted.of(sight.rules());
        List<Expert.Opinion> all = new ArrayList<>(
                game != null
                        ? Expert.opinions(game, sight, true)
                        : List.of(new Expert.Opinion(Bot.EXPERT.choose(sight, Bot.diceFor(sight, seed)), 0)));
        List<Move> others = new ArrayList<>(also);
        if (sight.rules().style == DealRules.Style.TABLE) {
            others.addAll(List.of(TableYardsticks.patient(sight), TableYardsticks.waiting(sight)));
        }
        others.addAll(Legality.legal(sight));
        double doubted = all.get(0).worth() - RULE_ERROR * new Stakes(sight.setup(), sight.seat()).swing();
        others.forEach(move -> all.add(new Expert.Opinion(move, doubted)));
        List<Expert.Opinion> distinct = new ArrayList<>();
        for (Expert.Opinion opinion : all) {
            if (distinct.stream().noneMatch(earlier -> isAlike(sight, earlier.move(), opinion.move()))) {
                distinct.add(opinion);
            }
        }
        return distinct;
    }

    /** Two plays that lay the same tiles lead to the same game, unless jokers are bound. */
    public static boolean isAlike(Sight sight, Move one, Move other) {
        return one.kind() == Move.Kind.PLAY && other.kind() == Move.Kind.PLAY
                ? sight.laidBy(one).equals(sight.laidBy(other))
                : one.kind() == other.kind() && one.card() == other.card();
    }

    /** Returns the number, if so many samples may be asked for. */
    public static int checkSamples(int samples) {
        return Bounds.check("samples", samples, 2, MAX_SAMPLES);
    }

    private static Estimate of(
            Sight sight, Supplier<List<Expert.Opinion>> judge, List<Move> also, int samples, long seed, Effort effort) {
        checkSamples(samples);
        Stakes stakes = new Stakes(sight.setup(), sight.seat());
        List<Expert.Opinion> opinions = StopScope.run(effort, judge).orElse(List.of());
        if (opinions.isEmpty()) {
            Choice hasty = new Choice(QuickPlay.inHaste(sight), stakes.worth(0), stakes.swing(), 0);
            return new Estimate(List.of(hasty), stakes.scale(), 0);
        }
        List<Move> moves = opinions.stream().map(Expert.Opinion::move).toList();
        int level = level(moves);
        IntPredicate contends = index -> index < CONTENDERS
                || index == level
                || also.stream().anyMatch(move -> isAlike(sight, move, moves.get(index)));
        Playouts playouts = new Playouts(sight, moves, contends, samples, seed, effort);
        List<Playouts.Mean> gaps = IntStream.range(0, moves.size())
                .mapToObj(i -> i == 0
                        ? new Playouts.Mean(0, 0)
                        : gap(stakes, opinions.get(i), opinions.get(0), playouts.gain(i, 0)))
                .toList();
        Playouts.Mean atLevel =
                playouts.samples() > 0 ? playouts.of(level) : new Playouts.Mean(0, stakes.swing() * stakes.swing());
        // One even result is counted in, so that a run of wins is not taken for certainty.
        double own = (playouts.samples() * atLevel.value() + stakes.worth(0)) / (playouts.samples() + 1)
                - gaps.get(level).value();
        List<Choice> choices = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            Playouts.Mean gap = gaps.get(i);
            double value = stakes.bounded(own + gap.value());
            double fromLevel = i == level ? 0 : gap.variance() + gaps.get(level).variance();
            OptionalDouble sure = sureValue(sight, stakes, move);
            if (sure.isPresent()) {
                choices.add(new Choice(move, sure.getAsDouble(), 0, 0));
            } else {
                choices.add(new Choice(
                        move,
                        winsNow(sight, moves.get(0)) ? Math.min(own, value) : value,
                        Math.sqrt(atLevel.variance() + fromLevel),
                        Math.sqrt(gap.variance())));
            }
        }
        choices.sort(Comparator.comparingDouble(choice -> -choice.value));
        return new Estimate(choices, stakes.scale(), playouts.samples());
    }

    /** What a move is worth if it settles the seat's result, whatever the hidden cards are. */
    private static OptionalDouble sureValue(Sight sight, Stakes stakes, Move move) {
        if (move.kind() == Move.Kind.DROP) {
            return OptionalDouble.of(-sight.rules().dropCost(sight.board().hasBegun(sight.seat())));
        }
        if (move.kind() == Move.Kind.PASS && sight.board().isLastOffer()) {
            return OptionalDouble.of(stakes.worth(0));
        }
        return stakes.scale() == Stakes.Scale.DEAL && winsNow(sight, move)
                ? OptionalDouble.of(stakes.worth(1))
                : OptionalDouble.empty();
    }

    /** The move whose value the others' are reckoned from: the best knock, which leaves no play to guess at, if any. */
    private static int level(List<Move> moves) {
        return IntStream.range(0, moves.size())
                .filter(index -> moves.get(index).kind() == Move.Kind.KNOCK)
                .findFirst()
                .orElse(0);
    }

    /** How much more a move is worth than the expert's own. */
    private static Playouts.Mean gap(Stakes stakes, Expert.Opinion other, Expert.Opinion own, Playouts.Mean played) {
        boolean fitted = Fitted.predictsScores(stakes.setup().rules);
        boolean knockOrWait =
                (other.move().kind() == Move.Kind.KNOCK) != (own.move().kind() == Move.Kind.KNOCK);
        double error = !fitted ? RULE_ERROR : knockOrWait ? KNOCK_OR_WAIT_ERROR : FITTED_ERROR;
        double believed = other.worth() - own.worth();
        double doubt = jointError(error * stakes.swing(), ERROR_PER_GAP * believed);
        double variance = doubt * doubt;
        double trust = variance / (variance + played.variance() + (fitted ? variance : 0));
        return new Playouts.Mean(trust * played.value() + (1 - trust) * believed, (1 - trust) * variance);
    }

    /** Whether a legal move goes out, with every card melded. */
    static boolean winsNow(Sight sight, Move move) {
        return move.kind() == Move.Kind.PLAY
                ? sight.laidBy(move).size() == sight.hand().size()
                : move.kind() == Move.Kind.DECLARE
                        || move.kind() == Move.Kind.KNOCK && sight.setup().isAllMelded(move.kept(sight.hand()));
    }

    /** That of a sum of two independent figures. {@code Math.hypot} differs in its last bit between platforms. */
    public static double jointError(double one, double other) {
        return Math.sqrt(one * one + other * other);
    }
}
