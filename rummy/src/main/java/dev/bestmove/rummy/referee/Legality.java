package dev.bestmove.rummy.referee;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.search.StopScope;
import dev.bestmove.rummy.steps.Alternatives;
import dev.bestmove.rummy.steps.TurnFinder;
import dev.bestmove.rummy.text.Deck;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says which rule a move breaks. It needs only what the mover knows, and for most rules only the board. */
public final class Legality {
    private static final int PLAYS_LISTED = 5;

    private Legality() {}

    /** Throws unless the seat may make the move. */
    public static void check(Sight sight, Move move) {
        Board board = sight.board();
        if (board.phase != Board.Phase.OVER && sight.seat() != board.turn) {
            throw broken("it is the turn of seat " + board.turn);
        }
        check(board, move);
        Deck deck = sight.rules().deck;
        if (move.card() != Cell.NONE && !sight.hand().has(move.card())) {
            throw broken("the hand has no " + deck.name(move.card()));
        }
        if (!move.melds().isEmpty()) {
            Cards lacking = sight.laidBy(move).minus(move.kept(sight.hand()));
            if (!lacking.isEmpty()) {
                throw broken("the hand has no " + deck.spaced(lacking.cells()) + " to lay");
            }
        }
        if (move.showsHand() && !isGoodEnough(sight, move)) {
            throw broken(shortcoming(sight, move));
        }
    }

    /** Throws if onlookers can tell that the move is illegal. */
    static void check(Board board, Move move) {
        String fault = fault(board, move);
        if (fault != null) {
            throw broken(fault);
        }
        if (move.kind() == Move.Kind.PLAY) {
            TablePlay.check(board, move.melds());
        }
    }

    static InputException broken(String rule) {
        return InputException.invalid(rule).in("action");
    }

    /** Whether the board allows a move that lays nothing. */
    public static boolean allows(Board board, Move move) {
        return fault(board, move) == null;
    }

    private static @Nullable String fault(Board board, Move move) {
        Move.Kind kind = move.kind();
        return switch (board.phase) {
            case OVER -> "the deal is over";
            case OFFER ->
                kind == Move.Kind.TAKE || kind == Move.Kind.PASS
                        ? null
                        : (board.isLastOffer() ? "the stock is empty" : "the first upcard is on offer")
                                + ": take or pass";
            case DRAW -> inDrawing(board, kind);
            case DISCARD -> inDiscarding(board, move);
            case PLAY ->
                kind == Move.Kind.PLAY || kind == (board.stock > 0 ? Move.Kind.DRAW : Move.Kind.PASS)
                        ? null
                        : board.stock > 0
                                ? "while the pool lasts, a turn is play or draw"
                                : "the pool is empty: play or pass";
        };
    }

    private static @Nullable String inDrawing(Board board, Move.Kind kind) {
        Setup setup = board.setup;
        if (kind == Move.Kind.DROP) {
            return setup.rules.dropCost(board.hasBegun(board.turn)) > 0 ? null : "these rules allow no drop here";
        }
        if (kind != Move.Kind.TAKE) {
            return kind == Move.Kind.DRAW ? null : "a turn begins with draw or take";
        }
        if (board.passes > 0) {
            return "both players have passed the upcard, so the first must draw";
        }
        if (board.pile.size() == 0) {
            return "nobody has discarded yet, so there is nothing to take";
        }
        return board.thrown && setup.rules.turn.has(Feature.WILD_RANK) && setup.wilds.isWild(board.pile.top())
                ? "a wild card that a player discarded may not be taken"
                : null;
    }

    private static @Nullable String inDiscarding(Board board, Move move) {
        DealRules rules = board.setup.rules;
        if (move.kind() != Move.Kind.DISCARD && move.kind() != ending(rules)) {
            return "after drawing, a turn ends with discard or " + Words.name(ending(rules));
        }
        if (move.card() == Cell.NONE) {
            return rules.turn.has(Feature.MELD_ALL)
                    ? null
                    : "under these rules, " + Words.name(move.kind()) + " names the " + rules.deck.noun()
                            + " to throw away";
        }
        return move.card() == board.barred()
                ? rules.deck.name(move.card())
                        + " was just taken from the pile, and may not be discarded in the same turn"
                : null;
    }

    /** The kind of move that shows a hand. */
    public static Move.Kind ending(DealRules rules) {
        return rules.style == DealRules.Style.KNOCK ? Move.Kind.KNOCK : Move.Kind.DECLARE;
    }

    private static boolean isGoodEnough(Sight sight, Move move) {
        Cards kept = move.kept(sight.hand());
        if (move.kind() == Move.Kind.KNOCK && move.card() != Cell.NONE) {
            return Showdown.deadwood(sight.setup(), kept, move)
                    <= sight.rules().turn.knock();
        }
        return Showdown.leavesNothing(sight.setup(), kept, move);
    }

    private static String shortcoming(Sight sight, Move move) {
        Setup setup = sight.setup();
        Cards kept = move.kept(sight.hand());
        if (move.kind() == Move.Kind.KNOCK) {
            return "that leaves deadwood of " + Showdown.deadwood(setup, kept, move)
                    + (move.card() == Cell.NONE
                            ? "; a knock with no discard needs every card melded"
                            : "; a knock needs " + setup.rules.turn.knock() + " or less");
        }
        int[] left =
                setup.solve(setup.problem(kept, List.of(), Measure.CARDS, true)).left();
        return "a declared hand must be all melds" + (setup.rules.turn.has(Feature.PAIRS) ? " or all pairs" : "")
                + (setup.rules.turn.pureRuns() > 0 ? ", with the runs that are required" : "") + "; at best "
                + setup.rules.deck.spaced(left) + " would be left over";
    }

    /** Every move that the seat may make, but of the plays only the best few. */
    public static List<Move> legal(Sight sight) {
        Board board = sight.board();
        List<Move> moves = new ArrayList<>();
        if (sight.seat() != board.turn) {
            return moves;
        }
        if (board.phase == Board.Phase.PLAY) {
            moves.addAll(plays(sight));
        } else if (board.phase == Board.Phase.DISCARD) {
            moves.addAll(endings(sight));
            for (int card : sight.hand().kinds()) {
                moves.add(Move.discard(card));
            }
        }
        moves.addAll(List.of(Move.TAKE, Move.DRAW, Move.PASS, Move.DROP));
        moves.removeIf(move -> !allows(board, move));
        return moves;
    }

    /** The knocks or declarations that a hand may make after its draw; one with no discard comes first. */
    public static List<Move> endings(Sight sight) {
        return conceivableEndings(sight)
                .filter(move -> isGoodEnough(sight, move))
                .toList();
    }

    /** The first declaration of those that are worth most, if there is one. */
    public static @Nullable Move bestDeclaration(Sight sight) {
        return conceivableEndings(sight)
                .map(move -> Map.entry(move, -Showdown.multiple(sight.setup(), move.kept(sight.hand()), move.card())))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .filter(move -> isGoodEnough(sight, move))
                .findFirst()
                .orElse(null);
    }

    private static Stream<Move> conceivableEndings(Sight sight) {
        return IntStream.concat(
                        IntStream.of(Cell.NONE), IntStream.of(sight.hand().kinds()))
                .mapToObj(card -> Move.of(ending(sight.rules()), card))
                .filter(move -> allows(sight.board(), move));
    }

    private static List<Move> plays(Sight sight) {
        return StopScope.solve(solver -> {
            TurnFinder finder = new TurnFinder(solver, sight.rules().deck.alphabet());
            return new Alternatives(finder, sight.atTable(sight.hand()))
                    .best(PLAYS_LISTED).stream()
                            .map(turn -> Move.play(turn.melds()))
                            .toList();
        });
    }
}
