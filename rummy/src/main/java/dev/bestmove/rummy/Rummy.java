package dev.bestmove.rummy;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.rummy.advice.Adviser;
import dev.bestmove.rummy.advice.UnseenCards;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.search.Solver;
import dev.bestmove.rummy.search.StopScope;
import dev.bestmove.rummy.steps.Alternatives;
import dev.bestmove.rummy.steps.Turn;
import dev.bestmove.rummy.steps.TurnFinder;
import dev.bestmove.rummy.text.CardField;
import dev.bestmove.rummy.text.CardReader;
import dev.bestmove.rummy.text.Deck;
import dev.bestmove.rummy.text.HandCheck;
import dev.bestmove.rummy.text.PositionCheck;
import dev.bestmove.rummy.text.TableCheck;
import dev.bestmove.rummy.text.WildFields;
import dev.bestmove.rummy.text.WrittenCard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The solvers of the rummy family. Threads may call them at once. For the score alone, see {@link Scorer}. */
public final class Rummy {
    private Rummy() {}

    /** The best play for a player who has opened, by the rules' own goal. */
    public static Play solve(Hand hand, Table table) {
        return solve(Position.builder(hand).table(table).build());
    }

    /** The best play, within the {@link #defaultEffort default effort}. Of several wins, it is the one worth most. */
    public static Play solve(Position position) {
        return solve(position, defaultEffort(position.rules));
    }

    /** The best play that can be found with this effort. */
    public static Play solve(Position position, Effort effort) {
        Turn turn = Solver.lend(
                effort,
                solver -> position.lookAhead && position.problem.discards()
                        ? adviser(position, Cell.NONE, solver, effort).bestLookingAhead()
                        : new TurnFinder(solver, position.rules.faces.alphabet).best(position.problem));
        return new Play(position, turn);
    }

    /**
     * Up to {@code count} other plays, 0 to 100, best first. Each lays a different choice of cards from the others and
     * from {@code best}, and is the best that does. There are fewer if no more exist, or if the search was stopped.
     */
    public static List<Play> alternatives(Position position, Play best, int count, Effort effort) {
        Bounds.check("alternatives", count, 0, 100);
        int[] laid = position.rules.field("played", best.played()).cells(position.rules.named);
        return Solver.lend(
                        effort,
                        solver -> new Alternatives(
                                        new TurnFinder(solver, position.rules.faces.alphabet), position.problem)
                                .best(count, laid))
                .stream()
                .map(turn -> new Play(position, turn))
                .toList();
    }

    /**
     * How near a hand is to opening: what its best melds are worth, up to {@link Rules#opening()}. Empty if the search
     * was stopped.
     */
    public static OptionalInt openingWorth(Position position, Effort effort) {
        return Solver.lend(effort, solver -> {
            int worth = solver.openingWorth(position.problem);
            return solver.stop().stopped() ? OptionalInt.empty() : OptionalInt.of(worth);
        });
    }

    /** Ranks the discards, or tells which draws would help. */
    public static Advice advise(Position position) {
        return advise(position, "", defaultEffort(position.rules));
    }

    /** The same with an effort. Given an {@code upcard} that may be taken, it weighs that against drawing blind. */
    public static Advice advise(Position position, String upcard, Effort effort) {
        return advise(position, CardField.ofText("upcard", upcard), effort);
    }

    /** The same for an upcard of the {@link Rules#deck() deck}. */
    public static Advice advise(Position position, Card upcard, Effort effort) {
        return advise(position, position.rules.field("upcard", List.of(upcard)), effort);
    }

    private static Advice advise(Position position, CardField field, Effort effort) {
        int upcard = PositionCheck.upcard(position.rules.named, position.problem, field);
        return Advice.of(
                position,
                Solver.lend(
                        effort,
                        solver -> adviser(position, upcard, solver, effort).rank(upcard, position.lookAhead)));
    }

    private static Adviser adviser(Position position, int upcard, Solver solver, Effort effort) {
        return new Adviser(
                position.problem,
                new UnseenCards(position.problem, position.gone(), upcard),
                new TurnFinder(solver, position.rules.faces.alphabet),
                effort);
    }

    /** What the solvers spend unless they are told: all the time needed under a preset, and otherwise ten seconds. */
    public static Effort defaultEffort(Rules rules) {
        return rules.defaultEffort();
    }

    /**
     * Runs a job that referees or plays a deal, and abandons it soon after the effort's deadline passes or it is
     * cancelled. This limits what the job asks of a {@link Deal}, a {@link View} or a {@link Strategy#named named} bot
     * on this thread, since those take no effort themselves. The job must not return null.
     *
     * @return the job's result, or nothing if it was abandoned
     */
    public static <T> Optional<T> within(Effort effort, Supplier<T> job) {
        return StopScope.run(effort, job);
    }

    /**
     * Why a hand does not win as it is grouped; an empty list if it wins. Unlike a table, a hand must have the right
     * number of cards, and the runs that the rules require.
     *
     * @param groups the hand without its discard, with a bar or a new line between the groups
     * @param indicator the indicator card, or empty
     * @param wild the wild rank, or empty
     */
    public static List<Fault> checkHand(Rules rules, String groups, String indicator, String wild) {
        List<List<WrittenCard>> written = CardReader.groups(rules.named, groups, "hand");
        WildFields wilds = wildFields(indicator, wild);
        Table hand = new Table(rules, written);
        List<Fault> faults = new ArrayList<>(check(hand, wilds));
        Optional<String> whole = new HandCheck(rules.named, written, wilds).fault(faults.isEmpty());
        whole.ifPresent(reason -> faults.add(new Fault(0, hand.toString(), reason)));
        return List.copyOf(faults);
    }

    private static WildFields wildFields(String indicator, String wild) {
        return WildFields.BLANK
                .withIndicator(CardField.ofText("indicator", indicator))
                .withRank(wild);
    }

    /** The faults of a table's groups; none if all are melds, or if they are a whole hand of pairs. */
    public static List<Fault> check(Table table) {
        return check(table, WildFields.BLANK);
    }

    /** The same in a deal with an {@code indicator} card or a {@code wild} rank. Either may be empty. */
    public static List<Fault> check(Table table, String indicator, String wild) {
        return check(table, wildFields(indicator, wild));
    }

    private static List<Fault> check(Table table, WildFields wild) {
        Deck deck = table.rules.named;
        List<Optional<String>> reasons = TableCheck.faults(deck, table.written, wild);
        return IntStream.range(0, reasons.size())
                .filter(i -> reasons.get(i).isPresent())
                .mapToObj(i -> new Fault(
                        i + 1, deck.spaced(table.written.get(i)), reasons.get(i).orElseThrow()))
                .toList();
    }
}
