package dev.bestmove.api;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.bestmove.contest.Explanation;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;

/** One operation of the protocol: its name, its request and reply records, and the code between them. */
record Operation<Q, R>(
        String name, String summary, Class<Q> request, Class<R> reply, BiFunction<Q, Allowance, R> handler) {
    static final Map<String, Operation<?, ?>> ALL = index(
            quick(
                    "contest.solve",
                    "Answers a contest task",
                    ContestOps.Input.class,
                    ContestOps.Answer.class,
                    ContestOps::solve),
            quick(
                    "contest.explain",
                    "Shows why that is the answer",
                    ContestOps.Input.class,
                    Explanation.class,
                    ContestOps::explain),
            quick(
                    "contest.check",
                    "Judges an output",
                    ContestOps.Check.class,
                    ContestOps.Judgement.class,
                    ContestOps::check),
            new Operation<>(
                    "rummy.solve",
                    "Finds the best play",
                    RummyOps.Solve.class,
                    RummyOps.Solution.class,
                    RummyOps::solve),
            quick(
                    "rummy.check",
                    "Names the faulty melds of a table",
                    RummyOps.Check.class,
                    RummyOps.Faults.class,
                    RummyOps::check),
            new Operation<>(
                    "rummy.advise",
                    "Ranks discards and draws",
                    RummyOps.Advise.class,
                    RummyOps.Choices.class,
                    RummyOps::advise),
            quick(
                    "rummy.read",
                    "Lists the deck, and the cards of a typed hand and table",
                    DeckOps.Read.class,
                    DeckOps.Cards.class,
                    DeckOps::read),
            new Operation<>("rummy.deal", "Deals a position", DeckOps.Deal.class, DeckOps.Dealt.class, DeckOps::deal),
            new Operation<>(
                    "match3.moves",
                    "Ranks the legal swaps",
                    Match3Ops.Moves.class,
                    Match3Ops.MoveList.class,
                    Match3Ops::moves),
            new Operation<>(
                    "match3.play", "Plays one swap", Match3Ops.Swapping.class, Match3Ops.Played.class, Match3Ops::play),
            new Operation<>(
                    "match3.plan",
                    "Finds the best few moves",
                    Match3Ops.Planning.class,
                    Match3Ops.Planned.class,
                    Match3Ops::plan),
            quick(
                    "match3.generate",
                    "Makes a board",
                    Match3Ops.Generate.class,
                    Match3Ops.Generated.class,
                    Match3Ops::generate),
            new Operation<>(
                    "match3.simulate",
                    "Measures a level's win rate",
                    LevelOps.Simulate.class,
                    LevelOps.Figures.class,
                    LevelOps::simulate),
            new Operation<>(
                    "match3.tune",
                    "Finds the move limit for a win rate",
                    LevelOps.Tune.class,
                    LevelOps.Tuned.class,
                    LevelOps::tune),
            quick(
                    "match3.level",
                    "Checks the text of a level file, and returns its level",
                    LevelOps.Open.class,
                    LevelOps.Opened.class,
                    LevelOps::open),
            quick(
                    "pieces.pairs",
                    "Counts the pairs that fit",
                    PiecesOps.Pairing.class,
                    PiecesOps.PairCount.class,
                    PiecesOps::pairs),
            quick(
                    "pieces.groups",
                    "Shows which pieces fit",
                    PiecesOps.Pairing.class,
                    PiecesOps.Groups.class,
                    PiecesOps::groups),
            new Operation<>(
                    "pieces.pack", "Packs a board", PiecesOps.Pack.class, PiecesOps.Packed.class, PiecesOps::pack),
            new Operation<>(
                    "pieces.solutions",
                    "Lists packings, a page at a time",
                    PiecesOps.Listing.class,
                    PiecesOps.Solutions.class,
                    PiecesOps::solutions));

    /** An operation that is no search, and so needs no time limit. */
    private static <Q, R> Operation<Q, R> quick(
            String name, String summary, Class<Q> request, Class<R> reply, Function<Q, R> handler) {
        return new Operation<>(name, summary, request, reply, (fields, allowance) -> handler.apply(fields));
    }

    private static Map<String, Operation<?, ?>> index(Operation<?, ?>... operations) {
        Map<String, Operation<?, ?>> byName = new LinkedHashMap<>();
        for (Operation<?, ?> operation : operations) {
            byName.put(operation.name, operation);
        }
        return Collections.unmodifiableMap(byName);
    }

    static Operation<?, ?> named(String name) {
        Operation<?, ?> operation = ALL.get(name);
        if (operation == null) {
            throw new InputException(InputException.Kind.NOT_FOUND, Words.unknown("op", name, ALL.keySet())).in("op");
        }
        return operation;
    }

    R call(ObjectNode fields, Allowance allowance) {
        return handler.apply(Json.bind(fields, request), allowance);
    }
}
