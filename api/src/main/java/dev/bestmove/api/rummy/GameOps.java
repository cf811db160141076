package dev.bestmove.api.rummy;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.FieldPath;
import dev.bestmove.api.operation.Inlined;
import dev.bestmove.api.operation.Notes;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.api.operation.Searched;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Arena;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Decision;
import dev.bestmove.rummy.Review;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The {@code rummy.*} operations on whole deals. */
public final class GameOps {
    public static final long USUAL_GAMES = 1000;

    private GameOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(
                Operation.quick(
                        "rummy.game", "Referees a deal from its start", DealRecord.class, State.class, GameOps::game),
                new Operation<>(
                        "rummy.choose", "Estimates the best action", Choose.class, Chosen.class, GameOps::choose),
                new Operation<>(
                        "rummy.arena",
                        "Measures bots against each other",
                        Match.class,
                        Standings.class,
                        GameOps::arena),
                new Operation<>(
                        "rummy.review",
                        "Estimates what each decision cost",
                        Judge.class,
                        Judged.class,
                        GameOps::review));
    }

    /** A deal that is over has the fields from {@code scores}, and any other those up to {@code legal}. */
    public record State(
            boolean over,
            Optional<Integer> turn,
            Optional<SeatView> view,
            Optional<List<String>> legal,
            Optional<List<Integer>> scores,
            Optional<Integer> winner,
            Optional<String> ending,
            Optional<List<String>> hands) {}

    /** What an estimate may spend. */
    public record Sampling(Optional<Integer> samples, Optional<Integer> threads, Optional<Long> timeLimitMs)
            implements Inlined {
        private int count(Rules rules) {
            return samples.orElse(Decision.usualSamples(rules));
        }

        private Effort effort(Allowance allowance) {
            return allowance.forSearch(timeLimitMs, threads);
        }
    }

    public record Choose(
            RummyRules rules, SeatView view, Optional<String> bot, Optional<Long> seed, Sampling sampling) {}

    /**
     * {@code optimal} is never true, since this is an estimate; {@code finished} tells that all samples were played.
     */
    public record Chosen(
            String action,
            List<Weighed> choices,
            String scale,
            String why,
            int samples,
            String note,
            boolean finished,
            boolean optimal)
            implements Searched {}

    public record Weighed(String action, double value, double error) {}

    public record Match(
            RummyRules rules,
            List<String> bots,
            Optional<Long> games,
            Optional<Long> seed,
            Optional<Integer> threads,
            Optional<Long> timeLimitMs) {}

    /**
     * Each list is by bot. {@code scoreError} is 0 if fewer than two rounds have a score, when it is unknown.
     * {@code optimal} tells that all the games were played.
     */
    public record Standings(
            long games,
            long undecided,
            List<String> bots,
            List<Long> wins,
            List<Double> winRate,
            List<Double> low,
            List<Double> high,
            List<Double> meanScore,
            List<Double> scoreError,
            List<Long> forfeits,
            Optional<String> note,
            boolean optimal)
            implements Searched {}

    public record Judge(DealRecord record, Optional<Integer> seat, Sampling sampling) implements Saved {
        @Override
        public void check() {
            record.check();
        }
    }

    public record Judged(List<Decided> decisions, String scale, String note, boolean finished, boolean optimal)
            implements Searched {}

    /** {@code number} counts all the deal's actions, from 1; {@code error} is that of {@code cost}. */
    public record Decided(
            int number, String hand, String action, double value, String best, double cost, double error, String why) {}

    public static State game(DealRecord request) {
        return state(request.deal());
    }

    public static State state(Deal deal) {
        if (!deal.isOver()) {
            return new State(
                    false,
                    Optional.of(deal.turn()),
                    Optional.of(SeatView.of(deal.view(), false)),
                    Optional.of(RummyOps.names(deal.legal())),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty());
        }
        List<Integer> scores = deal.scores();
        return new State(
                true,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.of(scores),
                deal.winner().stream().boxed().findFirst(),
                Optional.of(Words.name(deal.ending())),
                Optional.of(IntStream.range(0, scores.size())
                        .mapToObj(seat -> Words.spaced(deal.view(seat).hand()))
                        .toList()));
    }

    public static Chosen choose(Choose request, Allowance allowance) {
        View view = request.view.under(request.rules);
        int samples = request.sampling.count(view.rules());
        Decision decision = Decision.of(
                view,
                request.bot.orElse("expert"),
                samples,
                request.seed.orElse(1L),
                request.sampling.effort(allowance));
        boolean finished = decision.samples() == samples;
        return new Chosen(
                decision.action().toString(),
                decision.choices().stream()
                        .map(choice -> new Weighed(choice.action().toString(), choice.value(), choice.error()))
                        .toList(),
                Words.name(decision.scale()),
                decision.why(),
                decision.samples(),
                estimated(view.rules(), decision.samples())
                        .when(!finished, () -> "The time ran out before all " + Words.number(samples) + " were played.")
                        .when(
                                view.phase() == Deal.Phase.PLAY && request.view.lacksSizes(),
                                () -> "The sizes of the other racks were not given, and are taken to be as dealt.")
                        .text()
                        .orElseThrow(),
                finished,
                false);
    }

    private static Notes estimated(Rules rules, int samples) {
        String tiles = RummyRules.noun(rules) + "s";
        String against = rules.handSize() == 0
                ? "opponents who lay what they can, unless they are seen to hoard"
                : "opponents who play as well as you";
        return new Notes()
                .when(
                        true,
                        () -> "These are estimates, from " + Words.number(samples) + " guesses at the hidden " + tiles
                                + ", against " + against + ".");
    }

    public static Standings arena(Match request, Allowance allowance) {
        Arena arena = Arena.of(request.rules.rules());
        request.bots.forEach(name -> FieldPath.as("bots", () -> arena.add(name)));
        return run(arena, request, allowance);
    }

    /** Runs an arena that has its bots already. */
    public static Standings run(Arena arena, Match request, Allowance allowance) {
        long games = request.games.orElse(USUAL_GAMES);
        Arena.Result result =
                arena.run(games, request.seed.orElse(1L), allowance.forSearch(request.timeLimitMs, request.threads));
        List<Arena.Standing> all = result.standings();
        Notes notes = new Notes()
                .when(
                        result.games() < games,
                        () -> "The time ran out after " + Words.count(result.games(), "game") + ".");
        all.forEach(bot -> notes.when(
                bot.fault().isPresent(),
                () -> Words.escape(bot.name()) + " forfeited " + Words.count(bot.forfeits(), "game") + ", first "
                        + bot.fault().orElseThrow() + "."));
        return new Standings(
                result.games(),
                result.games() - all.stream().mapToLong(Arena.Standing::wins).sum(),
                each(all, Arena.Standing::name),
                each(all, Arena.Standing::wins),
                each(all, Arena.Standing::winRate),
                each(all, Arena.Standing::low),
                each(all, Arena.Standing::high),
                each(all, Arena.Standing::meanScore),
                each(all, Arena.Standing::scoreError),
                each(all, Arena.Standing::forfeits),
                notes.text(),
                result.games() == games);
    }

    private static <T> List<T> each(List<Arena.Standing> standings, Function<Arena.Standing, T> figure) {
        return standings.stream().map(figure).toList();
    }

    public static Judged review(Judge request, Allowance allowance) {
        Deal deal = request.record.deal();
        Rules rules = deal.view().rules();
        int samples = request.sampling.count(rules);
        Review review = Review.of(deal, request.seat.orElse(0), samples, 1, request.sampling.effort(allowance));
        return new Judged(
                review.entries().stream()
                        .map(entry -> new Decided(
                                entry.number(),
                                Words.spaced(entry.view().hand()),
                                entry.action().toString(),
                                entry.value(),
                                entry.best().toString(),
                                entry.cost(),
                                entry.error(),
                                entry.why()))
                        .toList(),
                Words.name(review.scale()),
                estimated(rules, samples)
                        .when(!review.complete(), () -> "The time ran out, so the last decisions are missing.")
                        .text()
                        .orElseThrow(),
                review.complete(),
                false);
    }
}
