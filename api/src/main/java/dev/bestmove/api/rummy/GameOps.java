package dev.bestmove.api.rummy;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.FieldPath;
import dev.bestmove.api.operation.Inlined;
import dev.bestmove.api.operation.Notes;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.api.operation.SearchReply;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Arena;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Decision;
import dev.bestmove.rummy.Review;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.View;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The {@code rummy.*} operations on whole deals. */
public final class GameOps {
    public static final long DEFAULT_GAMES = 1000;

    private GameOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(
                new Operation<>(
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

    /**
     * The reply of {@code rummy.game}. A deal that goes on has {@code turn}, {@code view} and {@code legal}. A deal
     * that is over has {@code scores}, {@code winner}, {@code ending} and {@code hands}. Either may have a
     * {@code note}.
     */
    public record State(
            boolean over,
            Optional<Integer> turn,
            Optional<SeatView> view,
            Optional<List<String>> legal,
            Optional<List<Integer>> scores,
            Optional<Integer> winner,
            Optional<String> ending,
            Optional<List<String>> hands,
            Optional<String> note) {}

    /** The limits on the work of an estimate. */
    public record Sampling(Optional<Integer> samples, Optional<Integer> threads, Optional<Long> timeLimitMs)
            implements Inlined {
        private int count(Rules rules) {
            return samples.orElse(Decision.defaultSamples(rules));
        }

        private Effort effort(Allowance allowance) {
            return allowance.forSearch(timeLimitMs, threads);
        }
    }

    public record Choose(
            RummyRules rules, SeatView view, Optional<String> bot, Optional<Long> seed, Sampling sampling) {}

    /**
     * The reply of {@code rummy.choose}. {@code optimal} is always false, because this is an estimate. {@code finished}
     * tells whether all the samples were played.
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
            implements SearchReply {}

    public record Weighed(String action, double value, double error) {}

    public record Match(
            RummyRules rules,
            List<String> bots,
            Optional<Long> games,
            Optional<Long> seed,
            Optional<Integer> threads,
            Optional<Long> timeLimitMs) {}

    /**
     * The reply of {@code rummy.arena}. Each list has one entry for each bot. {@code scoreError} is 0 if it is unknown,
     * because fewer than two rounds have a score. {@code optimal} tells whether all the games were played.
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
            implements SearchReply {}

    public record Judge(DealRecord record, Optional<Integer> seat, Sampling sampling) implements Saved {
        @Override
        public void check() {
            record.check();
        }
    }

    /**
     * The reply of {@code rummy.review}. {@code made} is how many decisions the seat made. If the time ran out,
     * {@code decisions} has only the first few.
     */
    public record Judged(
            List<Decided> decisions, int made, String scale, String note, boolean finished, boolean optimal)
            implements SearchReply {}

    /** {@code number} counts all the deal's actions from 1. {@code error} is the standard error of {@code cost}. */
    public record Decided(
            int number, String hand, String action, double value, String best, double cost, double error, String why) {}

    public static State game(DealRecord request, Allowance allowance) {
        return refereed(allowance, () -> state(request.replay(), request.rules().note()));
    }

    /**
     * Runs the referee's part of a request. A referee cannot give a partial answer, so the request's own time limit
     * does not apply. A server's limit does, and the job also ends if the client disconnects.
     */
    static <T> T refereed(Allowance allowance, Supplier<T> job) {
        return Rummy.within(allowance.forSearch(Optional.empty()), job)
                .orElseThrow(() -> InputException.limit("the time ran out while refereeing the deal"));
    }

    public static State state(Deal deal, Optional<String> note) {
        if (!deal.isOver()) {
            return new State(
                    false,
                    Optional.of(deal.turn()),
                    Optional.of(SeatView.of(deal.view(), false)),
                    Optional.of(RummyOps.names(deal.legal())),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    Optional.empty(),
                    note);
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
                        .toList()),
                note);
    }

    public static Chosen choose(Choose request, Allowance allowance) {
        Effort effort = request.sampling.effort(allowance);
        View view = refereed(allowance, () -> request.view.under(request.rules));
        int samples = request.sampling.count(view.rules());
        Decision decision = Decision.of(view, request.bot.orElse("expert"), samples, request.seed.orElse(1L), effort);
        boolean finished = decision.samples() == samples;
        return new Chosen(
                decision.action().toString(),
                decision.choices().stream()
                        .map(choice -> new Weighed(choice.action().toString(), choice.value(), choice.error()))
                        .toList(),
                Words.name(decision.scale()),
                decision.why(),
                decision.samples(),
                estimated(request.rules, decision.samples())
                        .when(
                                view.rules().knockRules().dependsOnUpcard(),
                                () -> SeatView.of(view, false).upcardTerms().orElseThrow())
                        .when(
                                !finished && decision.samples() > 0,
                                () -> "The time ran out before all " + Words.number(samples) + " were played.")
                        .when(
                                view.phase() == Deal.Phase.PLAY && request.view.lacksSizes(),
                                () -> "The sizes of the other racks were not given, and are taken to be as dealt.")
                        .when(
                                request.view.assumesOpened(view),
                                () ->
                                        "You are taken to have opened. If you have not, list the seats that have under opened.")
                        .text()
                        .orElseThrow(),
                finished,
                false);
    }

    private static Notes estimated(RummyRules game, int samples) {
        Rules rules = game.rules();
        String hidden = " at the hidden " + RummyRules.noun(rules) + "s";
        String against = Decision.imaginedOpponents(rules);
        return about(game)
                .when(
                        samples > 0,
                        () -> "These are estimates, from " + Words.number(samples) + " guesses" + hidden + ", against "
                                + against + ".")
                .when(
                        samples == 0,
                        () -> "The time ran out before any guesses" + hidden
                                + " were played out, so this is only a first opinion, and its figures say little.");
    }

    private static Notes about(RummyRules rules) {
        Optional<String> unused = rules.note();
        return new Notes().when(unused.isPresent(), unused::orElseThrow);
    }

    public static Standings arena(Match request, Allowance allowance) {
        Arena arena = Arena.of(request.rules.rules());
        request.bots.forEach(name -> FieldPath.as("bots", () -> arena.add(name)));
        return run(arena, request, allowance);
    }

    /** Plays the games of a request in an arena that already has its bots, and returns the reply. */
    public static Standings run(Arena arena, Match request, Allowance allowance) {
        long games = request.games.orElse(DEFAULT_GAMES);
        Arena.Result result =
                arena.run(games, request.seed.orElse(1L), allowance.forSearch(request.timeLimitMs, request.threads));
        List<Arena.Standing> all = result.standings();
        Notes notes = about(request.rules)
                .when(
                        result.games() < games,
                        () -> result.games() == 0
                                ? "The time ran out before the first round of games was over, so there are no figures."
                                : "The time ran out after " + Words.count(result.games(), "game") + ".");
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
        Effort effort = request.sampling.effort(allowance);
        Deal deal = refereed(allowance, request.record::replay);
        int seat = request.seat.orElse(0);
        Rules rules = deal.view().rules();
        int samples = request.sampling.count(rules);
        Review review = Review.of(deal, seat, samples, 1, effort);
        int made = (int) deal.view().log().stream()
                .filter(entry -> entry.startsWith(seat + " "))
                .count();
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
                made,
                Words.name(review.scale()),
                estimated(request.record.rules(), samples)
                        .when(
                                !review.complete(),
                                () -> "The time ran out with "
                                        + review.entries().size() + " of " + Words.count(made, "decision") + " judged.")
                        .text()
                        .orElseThrow(),
                review.complete(),
                false);
    }
}
