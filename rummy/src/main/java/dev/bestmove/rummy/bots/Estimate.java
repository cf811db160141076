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

/**
 * What each move seems to be worth, best first.
 *
 * <p>Playouts alone are too noisy to rank moves that are close. So the gap between a move and the expert's own is a
 * mean of two readings, each weighed by how exact it is: the expert's opinion, and the {@link Playouts}. Another move
 * comes first only on clear evidence.
 */
public record Estimate(List<Choice> choices, Stakes.Scale scale, int samples) {
    private static final int CONTENDERS = 4;
    private static final int MOST_SAMPLES = 100_000;

    // How far off an opinion of a gap may be, in swings of the stakes: that of a network, and that of a rule.
    private static final double FITTED_ERROR = 0.015;
    private static final double RULE_ERROR = 0.06;

    /**
     * One move.
     *
     * @param error the standard error of the move's playouts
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
        Playouts playouts = new Playouts(sight, moves, contends, samples, seed, effort);
        double doubt = (Fitted.of(sight.rules()) != null ? FITTED_ERROR : RULE_ERROR) * stakes.swing();
        // One even result is counted in, so that a run of wins is not taken for certainty.
        double own = (playouts.samples() * playouts.of(0).value() + stakes.worth(0)) / (playouts.samples() + 1);
        List<Choice> choices = new ArrayList<>();
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            Playouts.Mean played = playouts.gain(i, 0);
            double believed = opinions.get(i).worth() - opinions.get(0).worth();
            // An opinion of a wide gap is the less exact, since the network seldom made such moves.
            double variance = doubt * doubt + believed * believed / 4;
            double trust = variance / (variance + played.variance());
            double value = stakes.bounded(own + trust * played.value() + (1 - trust) * believed);
            if (move.kind() == Move.Kind.DROP || stakes.scale() == Stakes.Scale.DEAL && winsNow(sight, move)) {
                choices.add(new Choice(move, playouts.of(i).value(), 0, 0));
            } else {
                choices.add(new Choice(
                        move,
                        winsNow(sight, moves.get(0)) ? Math.min(own, value) : value,
                        Math.sqrt(playouts.of(i).variance()),
                        i == 0 ? 0 : Math.sqrt(trust * played.variance())));
            }
        }
        choices.sort(Comparator.comparingDouble(choice -> -choice.value));
        return new Estimate(choices, stakes.scale(), playouts.samples());
    }

    /** Whether it goes out, with every card melded. */
    static boolean winsNow(Sight sight, Move move) {
        return move.kind() == Move.Kind.PLAY
                ? sight.laidBy(move).size() == sight.hand().size()
                : move.showsHand() && sight.setup().isAllMelded(move.kept(sight.hand()));
    }
}
