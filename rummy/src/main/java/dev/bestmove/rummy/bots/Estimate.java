package dev.bestmove.rummy.bots;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Sight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * What each move seems to be worth, best first.
 *
 * <p>Playouts alone are too noisy to rank moves that are close, and they rest on guesses at the hidden cards. So the
 * gap between a move and the expert's own is a mean of two readings, each weighed by how exact it is: the expert's
 * opinion, and the {@link Playouts}.
 */
public record Estimate(List<Choice> choices, Stakes.Scale scale, int samples) {
    private static final int CONTENDERS = 4;
    private static final int MOST_SAMPLES = 100_000;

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

    /** Of one move alone. */
    public static Estimate ofOnly(Sight sight, Move move, int samples, long seed, Effort effort) {
        return of(sight, List.of(new Expert.Opinion(move, 0)), index -> true, samples, seed, effort);
    }

    /** Of every legal move but the lesser plays at a table, and of the moves in {@code also}. */
    public static Estimate ofAll(Sight sight, List<Move> also, int samples, long seed, Effort effort) {
        List<Expert.Opinion> opinions = opinions(sight, also, seed);
        IntPredicate contends = index -> index < CONTENDERS
                || also.stream()
                        .anyMatch(
                                move -> isAlike(sight, move, opinions.get(index).move()));
        return of(sight, opinions, contends, samples, seed, effort);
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

    private static Estimate of(
            Sight sight, List<Expert.Opinion> opinions, IntPredicate contends, int samples, long seed, Effort effort) {
        Bounds.check("samples", samples, 2, MOST_SAMPLES);
        Stakes stakes = new Stakes(sight.setup(), sight.seat());
        List<Move> moves = opinions.stream().map(Expert.Opinion::move).toList();
        int level = level(moves);
        Playouts playouts = new Playouts(sight, moves, contends.or(index -> index == level), samples, seed, effort);
        List<Playouts.Mean> gaps = IntStream.range(0, moves.size())
                .mapToObj(i -> i == 0
                        ? new Playouts.Mean(0, 0)
                        : gap(stakes, opinions.get(i), opinions.get(0), playouts.gain(i, 0)))
                .toList();
        Playouts.Mean atLevel = playouts.of(level);
        // One even result is counted in, so that a run of wins is not taken for certainty.
        double own = (playouts.samples() * atLevel.value() + stakes.worth(0)) / (playouts.samples() + 1)
                - gaps.get(level).value();
        List<Choice> choices = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            Playouts.Mean gap = gaps.get(i);
            double value = stakes.bounded(own + gap.value());
            double fromLevel = i == level ? 0 : gap.variance() + gaps.get(level).variance();
            if (move.kind() == Move.Kind.DROP || stakes.scale() == Stakes.Scale.DEAL && winsNow(sight, move)) {
                choices.add(new Choice(move, playouts.of(i).value(), 0, 0));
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

    /** The move whose value the others' are reckoned from: the best knock, which leaves no play to guess at, if any. */
    private static int level(List<Move> moves) {
        return IntStream.range(0, moves.size())
                .filter(index -> moves.get(index).kind() == Move.Kind.KNOCK)
                .findFirst()
                .orElse(0);
    }

    /** How much more a move is worth than the expert's own. */
    private static Playouts.Mean gap(Stakes stakes, Expert.Opinion other, Expert.Opinion own, Playouts.Mean played) {
        boolean fitted = Fitted.of(stakes.setup().rules) != null;
        boolean knockOrWait =
                (other.move().kind() == Move.Kind.KNOCK) != (own.move().kind() == Move.Kind.KNOCK);
        double error = !fitted ? RULE_ERROR : knockOrWait ? KNOCK_OR_WAIT_ERROR : FITTED_ERROR;
        double believed = other.worth() - own.worth();
        double doubt = jointError(error * stakes.swing(), ERROR_PER_GAP * believed);
        double variance = doubt * doubt;
        double trust = variance / (variance + played.variance() + (fitted ? variance : 0));
        return new Playouts.Mean(trust * played.value() + (1 - trust) * believed, (1 - trust) * variance);
    }

    /** Whether it goes out, with every card melded. */
    static boolean winsNow(Sight sight, Move move) {
        return move.kind() == Move.Kind.PLAY
                ? sight.laidBy(move).size() == sight.hand().size()
                : move.showsHand() && sight.setup().isAllMelded(move.kept(sight.hand()));
    }

    /** That of a sum of two independent figures. {@code Math.hypot} differs in its last bit between platforms. */
    public static double jointError(double one, double other) {
        return Math.sqrt(one * one + other * other);
    }
}
