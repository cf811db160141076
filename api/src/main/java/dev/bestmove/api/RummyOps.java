package dev.bestmove.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Advice;
import dev.bestmove.rummy.Card;
import dev.bestmove.rummy.Fault;
import dev.bestmove.rummy.Goal;
import dev.bestmove.rummy.Meld;
import dev.bestmove.rummy.Play;
import dev.bestmove.rummy.Position;
import dev.bestmove.rummy.Rules;
import dev.bestmove.rummy.Rummy;
import dev.bestmove.rummy.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The {@code rummy.*} operations that solve, check and advise. */
public final class RummyOps {
    private RummyOps() {}

    public record Solve(
            JsonNode rules,
            String hand,
            Optional<String> table,
            Optional<Boolean> opened,
            Optional<String> goal,
            Optional<String> indicator,
            Optional<String> wild,
            Optional<Boolean> keepJokers,
            Optional<Long> timeLimitMs) {

        private Position.Builder position(Rules game) {
            return Position.of(game.hand(hand))
                    .table(game.table(table.orElse("")))
                    .opened(opened.orElse(true))
                    .goal(goal.isPresent() ? Words.choose("goal", goal.get(), Goal.values()) : game.goal())
                    .indicator(indicator.orElse(""))
                    .wild(wild.orElse(""))
                    .keepJokers(keepJokers.orElse(false));
        }

        private Effort effort(Rules game, Allowance allowance) {
            Effort effort = allowance.forSearch(timeLimitMs);
            return timeLimitMs.isPresent() || game.isStandardSize()
                    ? effort
                    : effort.until(
                            effort.deadline().earlier(Rummy.defaultEffort(game).deadline()));
        }
    }

    /** {@code fromHand} has, for each meld, the indexes of the cards that this play laid. */
    public record Solution(
            int laid,
            int penalty,
            List<String> played,
            List<String> left,
            @JsonInclude(JsonInclude.Include.ALWAYS) Optional<String> discard,
            List<List<String>> melds,
            List<List<Integer>> fromHand,
            List<Instruction> steps,
            Optional<Boolean> knock,
            Optional<Boolean> gin,
            boolean optimal)
            implements Reply.Searched {}

    /** Group {@code meld}, from 0, becomes {@code result}, in which the indexes {@code fromHand} are cards of the hand. */
    public record Instruction(
            String action,
            String text,
            List<String> cards,
            Optional<Integer> meld,
            List<String> result,
            List<Integer> fromHand) {}

    public record Check(JsonNode rules, String table, Optional<String> indicator, Optional<String> wild) {}

    public record Faults(boolean valid, List<Fault> faults) {}

    public record Advise(
            JsonNode rules,
            String hand,
            Optional<String> table,
            Optional<Boolean> opened,
            Optional<String> goal,
            Optional<String> indicator,
            Optional<String> wild,
            Optional<Boolean> keepJokers,
            Optional<Long> timeLimitMs,
            Optional<String> seen,
            Optional<String> upcard) {}

    /** {@code laid}, {@code penalty}, {@code knock} and {@code gin} are those of the hand as it is. */
    public record Choices(
            List<Option> choices,
            int unseen,
            int laid,
            int penalty,
            Optional<Boolean> knock,
            Optional<Boolean> gin,
            boolean optimal)
            implements Reply.Searched {}

    public record Option(
            String action,
            Optional<String> card,
            int penalty,
            double expected,
            double chance,
            List<Help> helps,
            Optional<Integer> fromPairs) {}

    public record Help(String card, int copies, double chance, int laid, int penalty) {}

    public static Solution solve(Solve request, Allowance allowance) {
        Rules rules = RummyRules.read(request.rules);
        Effort effort = request.effort(rules, allowance);
        Play play = Rummy.solve(request.position(rules).build(effort), effort);
        return new Solution(
                play.laid(),
                play.penalty(),
                names(play.played()),
                names(play.left()),
                play.discard().map(Card::toString),
                map(play.melds(), meld -> names(meld.places())),
                map(play.melds(), meld -> fromHand(meld.places())),
                map(play.steps(), RummyOps::instruction),
                knock(rules, play),
                gin(rules, play),
                play.optimal());
    }

    private static Instruction instruction(Step step) {
        return new Instruction(
                Words.name(step.action()),
                step.text(),
                names(step.cards()),
                step.meld() < 0 ? Optional.empty() : Optional.of(step.meld()),
                names(step.result()),
                fromHand(step.result()));
    }

    private static Optional<Boolean> knock(Rules rules, Play play) {
        return rules.knock() > 0 ? Optional.of(play.canKnock()) : Optional.empty();
    }

    private static Optional<Boolean> gin(Rules rules, Play play) {
        return knock(rules, play).map(knock -> knock && play.left().isEmpty());
    }

    private static List<Integer> fromHand(List<Meld.Place> places) {
        List<Integer> indexes = new ArrayList<>(places.size());
        for (int i = 0; i < places.size(); i++) {
            if (places.get(i).fromHand()) {
                indexes.add(i);
            }
        }
        return indexes;
    }

    static List<String> names(List<?> cards) {
        return map(cards, Object::toString);
    }

    // A stream for each of these short lists would cost more than solving the hand.
    private static <T, R> List<R> map(List<T> items, Function<? super T, R> function) {
        List<R> mapped = new ArrayList<>(items.size());
        for (T item : items) {
            mapped.add(function.apply(item));
        }
        return mapped;
    }

    public static Faults check(Check request) {
        List<Fault> faults = Rummy.check(
                RummyRules.read(request.rules).table(request.table),
                request.indicator.orElse(""),
                request.wild.orElse(""));
        return new Faults(faults.isEmpty(), faults);
    }

    public static Choices advise(Advise request, Allowance allowance) {
        Rules rules = RummyRules.read(request.rules);
        Solve turn = new Solve(
                request.rules,
                request.hand,
                request.table,
                request.opened,
                request.goal,
                request.indicator,
                request.wild,
                request.keepJokers,
                request.timeLimitMs);
        Effort effort = turn.effort(rules, allowance);
        Advice advice = Rummy.advise(
                turn.position(rules).seen(request.seen.orElse("")).build(effort), request.upcard.orElse(""), effort);
        Play now = advice.now();
        return new Choices(
                map(advice.choices(), RummyOps::option),
                advice.unseen(),
                now.laid(),
                now.penalty(),
                knock(rules, now),
                gin(rules, now),
                advice.optimal());
    }

    private static Option option(Advice.Choice choice) {
        return new Option(
                Words.name(choice.action()),
                choice.card().map(Card::toString),
                choice.penalty(),
                choice.expected(),
                choice.chance(),
                map(
                        choice.helps(),
                        draw -> new Help(
                                draw.card().toString(), draw.copies(), draw.chance(), draw.laid(), draw.penalty())),
                choice.fromPairs().stream().boxed().findFirst());
    }
}
