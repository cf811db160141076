package dev.bestmove.api.rummy;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.api.operation.SearchReply;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Match;
import dev.bestmove.rummy.Objective;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The operation {@code rummy.play}, in which a person in seat 0 plays against a bot in every other seat. */
public final class SittingOps {
    private SittingOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(
                AppOps.arranging(),
                AppOps.acting(),
                new Operation<>(
                        "rummy.play",
                        "Has a bot act until it is seat 0's turn",
                        Sit.class,
                        Seated.class,
                        SittingOps::play));
    }

    /** The request of {@code rummy.play}. {@code bots} has a name for each seat from seat 1, in place of one bot. */
    public record Sit(DealRecord record, BotChoice opponent, Optional<List<String>> bots, Optional<Long> timeLimitMs)
            implements Saved {
        @Override
        public void check() {
            record.check();
        }
    }

    /**
     * The reply of {@code rummy.play}. {@code actions} has the request's actions, followed by the bots' new actions.
     * {@code view} belongs to seat 0, and its {@code legal} is empty unless that seat is to act. {@code hands} has only
     * seat 0's hand until the deal is over.
     */
    public record Seated(
            List<String> actions,
            List<Told> told,
            SeatView view,
            List<Sorted> hands,
            List<String> wilds,
            Optional<End> end,
            boolean optimal)
            implements SearchReply {}

    /** An action as seat 0 saw it, with the cards that it took, laid or discarded. */
    public record Told(int seat, String action, List<String> cards) {}

    /** A hand split into its best melds and the other cards, before any lay-off. A Rummikub rack is not split. */
    public record Sorted(List<List<String>> melds, List<String> loose, Optional<Integer> penalty) {}

    /**
     * How a deal ended. {@code how} completes the sentence "The winner won ...". In a match, {@code totals} includes
     * this deal and {@code out} lists the seats that are now out of a pool. {@code next} is present while the match
     * goes on, and {@code matchWinner} once it is over. {@code sums} is as in {@link Deal#sums()}, if that has any.
     */
    public record End(
            Optional<Integer> winner,
            String how,
            List<Integer> scores,
            Optional<List<Integer>> totals,
            Optional<List<Integer>> out,
            Optional<Integer> matchWinner,
            Optional<Next> next,
            Optional<List<String>> sums) {}

    /** The fields that change in the record of the match's next deal, which starts with no deck and no actions. */
    public record Next(long seed, int first, List<Integer> totals, int deal) {}

    static Seated play(Sit request, Allowance allowance) {
        Effort effort = allowance.forSearch(request.timeLimitMs);
        Deal deal = GameOps.refereed(allowance, request.record::replay);
        Objective goal = BotChoice.goal(request.opponent.goal(), deal.view().rules());
        List<String> names =
                request.opponent.names(request.bots, deal.view().sizes().size());
        Strategy bot = BotChoice.opponents(names, goal, deal.seed());
        while (!deal.isOver() && deal.turn() != 0 && !effort.deadline().passed() && !effort.isCancelled()) {
            Deal before = deal;
            deal = Rummy.within(effort, () -> before.after(bot.choose(before.view())))
                    .orElse(before);
        }
        Deal reached = deal;
        return GameOps.refereed(allowance, () -> seated(request.record.start(), reached, allowance));
    }

    private static Seated seated(Deal start, Deal deal, Allowance allowance) {
        View view = deal.view(0);
        Effort effort = RummyOps.effort(view.rules(), Optional.empty(), allowance);
        return new Seated(
                RummyOps.names(deal.actions()),
                story(start, deal.actions()),
                SeatView.of(view, true),
                IntStream.range(0, deal.isOver() ? view.sizes().size() : 1)
                        .mapToObj(seat -> sorted(deal.view(seat), effort))
                        .toList(),
                DeckOps.wilds(view.position()),
                deal.isOver() ? Optional.of(end(deal)) : Optional.empty(),
                deal.isOver() || deal.turn() == 0);
    }

    private static List<Told> story(Deal start, List<Action> actions) {
        List<Told> story = new ArrayList<>();
        Deal deal = start;
        for (Action action : actions) {
            Deal next = deal.after(action);
            story.add(told(deal, action, next));
            deal = next;
        }
        return story;
    }

    public static Told told(Deal before, Action action, Deal after) {
        int seat = before.turn();
        List<Card> held = before.view(seat).hand();
        List<Card> kept = after.view(seat).hand();
        List<Card> cards = switch (action.kind()) {
            case TAKE -> without(kept, held);
            case DRAW -> seat == 0 ? without(kept, held) : List.of();
            case PLAY -> without(held, kept);
            default -> action.card().stream().toList();
        };
        return new Told(
                seat, action.kind() == Action.Kind.PLAY ? "lay" : Words.name(action.kind()), RummyOps.names(cards));
    }

    private static List<Card> without(List<Card> cards, List<Card> others) {
        List<Card> rest = new ArrayList<>(cards);
        others.forEach(rest::remove);
        return rest;
    }

    private static Sorted sorted(View view, Effort effort) {
        if (view.hasTable() || view.hand().isEmpty()) {
            return new Sorted(List.of(), RummyOps.names(view.hand()), Optional.empty());
        }
        Play best = Rummy.solve(view.position(), effort);
        if (!best.optimal()) {
            throw InputException.limit("the time ran out while sorting a hand into melds");
        }
        return new Sorted(
                best.melds().stream().map(meld -> RummyOps.names(meld.places())).toList(),
                RummyOps.names(without(view.hand(), best.played())),
                Optional.of(best.penalty()));
    }

    /** How a deal that is over ended, and where that leaves a match. */
    public static End end(Deal deal) {
        Match match = Match.after(deal);
        Optional<Match> several = Optional.of(match).filter(Match::hasSeveralDeals);
        return new End(
                deal.winner().stream().boxed().findFirst(),
                how(deal),
                deal.scores(),
                several.map(Match::totals),
                several.map(Match::out),
                several.flatMap(whole -> whole.winner().stream().boxed().findFirst()),
                match.nextDeal()
                        .map(next ->
                                new Next(next.seed(), next.first(), next.view().totals(), next.number())),
                Optional.of(deal.sums()).filter(sums -> !sums.isEmpty()));
    }

    /** Describes how a deal ended, in a phrase such as "by a knock". */
    public static String how(Deal deal) {
        boolean byScores = deal.view().rules().layingRules().laysDown()
                && (deal.ending() == Deal.Ending.OUT || deal.ending() == Deal.Ending.STOCK);
        boolean wentOut = deal.winner().isPresent()
                && deal.view(deal.winner().getAsInt()).hand().isEmpty();
        if (byScores && !wentOut) {
            return deal.winner().isPresent() ? "on points" : "as the best score is shared";
        }
        return switch (deal.ending()) {
            case KNOCK -> "by a knock";
            case UNDERCUT -> "by an undercut";
            case GIN -> "with gin";
            case BIG_GIN -> "with big gin";
            case OUT -> "by going out";
            case DROPS -> "as all others dropped";
            case MISDECLARED -> "after a wrong declaration";
            case BLOCKED -> "after all had passed";
            case STOCK -> "as the stock ran out";
            case LIMIT -> "within 10,000 actions";
            case ALL_PAIRS -> "as all four opened with pairs";
        };
    }
}
