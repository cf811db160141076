package dev.bestmove.api.rummy;

import dev.bestmove.api.operation.Allowance;
import dev.bestmove.api.operation.Operation;
import dev.bestmove.api.operation.Saved;
import dev.bestmove.api.operation.Searched;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Deal;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Strategy;
import dev.bestmove.rummy.View;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** {@code rummy.play}: a person in seat 0, against one bot in all the other seats. */
public final class SittingOps {
    /** A seed keeps to the bits that a JSON reader holds exactly. */
    private static final long SEEDS = 1L << 53;

    private SittingOps() {}

    public static List<Operation<?, ?>> all() {
        return List.of(new Operation<>(
                "rummy.play", "Has a bot act until it is seat 0's turn", Sit.class, Seated.class, SittingOps::play));
    }

    public record Sit(DealRecord record, Optional<String> bot, Optional<Long> timeLimitMs) implements Saved {
        @Override
        public void check() {
            record.check();
        }
    }

    /**
     * {@code actions} are the request's and then the bots'. {@code view} is seat 0's, and its {@code legal} is empty
     * unless that seat is to act. {@code hands} has that seat's alone until the deal is over.
     */
    public record Seated(
            List<String> actions,
            List<Told> told,
            SeatView view,
            List<Sorted> hands,
            List<String> wilds,
            Optional<End> end,
            boolean optimal)
            implements Searched {}

    /** An action as seat 0 saw it, with the cards that it took, laid or threw. */
    public record Told(int seat, String action, List<String> cards) {}

    /** A hand as its best melds and the rest, before any lay-off. A rack for a shared table is only listed. */
    public record Sorted(List<List<String>> melds, List<String> loose, Optional<Integer> penalty) {}

    /** {@code how} ends the sentence "The winner won". In a match, {@code next} is missing once that is decided. */
    public record End(
            Optional<Integer> winner,
            String how,
            List<Integer> scores,
            Optional<List<Integer>> totals,
            Optional<Next> next) {}

    /** What the next deal's record has, besides the totals. */
    public record Next(long seed, int first) {}

    static Seated play(Sit request, Allowance allowance) {
        Effort effort = allowance.forSearch(request.timeLimitMs);
        Deal deal = GameOps.refereed(allowance, request.record::deal);
        Strategy bot = Strategy.named(request.bot.orElse("expert"), deal.seed());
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
        if (view.rules().handSize() == 0) {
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
        Rules rules = deal.view().rules();
        List<Integer> scores = deal.scores();
        Optional<List<Integer>> totals = Optional.of(IntStream.range(0, scores.size())
                        .mapToObj(seat -> deal.view().totals().get(seat) + scores.get(seat))
                        .toList())
                .filter(sums -> rules.knock() > 0 && rules.matchTo() > 0);
        return new End(
                deal.winner().stream().boxed().findFirst(),
                how(Words.name(deal.ending())),
                scores,
                totals,
                totals.filter(sums -> Collections.max(sums) < rules.matchTo())
                        .map(sums -> new Next(
                                Math.floorMod(Dice.stream(deal.seed(), 0), SEEDS),
                                deal.winner().isPresent() ? 1 - deal.first() : deal.first())));
    }

    /** An ending in words. */
    public static String how(String ending) {
        return switch (ending) {
            case "knock" -> "by a knock";
            case "undercut" -> "by an undercut";
            case "gin" -> "with gin";
            case "big-gin" -> "with big gin";
            case "drops" -> "as all others dropped";
            case "blocked" -> "after all had passed";
            case "stock" -> "as the stock ran out";
            case "limit" -> "within 10,000 actions";
            default -> "by going out";
        };
    }
}
