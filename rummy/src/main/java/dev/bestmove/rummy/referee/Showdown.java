package dev.bestmove.rummy.referee;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.search.Pairing;
import dev.bestmove.rummy.search.SuitTables;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Scores a deal that is over. */
public final class Showdown {
    private static final int FLAT_LOSS = 2;

    private Showdown() {}

    static Outcome of(Board board, Cards[] hands) {
        Event last = Objects.requireNonNull(board.last());
        Move.Kind kind = last.move.kind();
        if (kind == Move.Kind.KNOCK) {
            return knock(board.setup, last.seat, last.move, hands[last.seat], hands[1 - last.seat]);
        }
        if (kind == Move.Kind.DECLARE || hands[last.seat].isEmpty()) {
            return board.setup.rules.paysFlat()
                    ? flat(board.setup, last, hands[last.seat])
                    : paid(board, hands, Outcome.Ending.OUT, last.seat);
        }
        if (Integer.bitCount(board.dropped) == hands.length - 1) {
            return paid(board, hands, Outcome.Ending.DROPS, board.turn);
        }
        if (board.passes == hands.length && board.setup.rules.style == DealRules.Style.TABLE) {
            return blocked(board, hands);
        }
        Outcome.Ending ending = board.actions() == DealRules.MAX_ACTIONS ? Outcome.Ending.LIMIT : Outcome.Ending.STOCK;
        return new Outcome(ending, Outcome.NOBODY, new int[hands.length]);
    }

    /** The deadwood of a knocker, outside the melds that are named, or else the best. */
    static int deadwood(Setup setup, Cards kept, Move knock) {
        if (knock.melds().isEmpty()) {
            return setup.penalty(kept);
        }
        // Named melds count only as far as the solver would count them, since some rules require runs.
        Cards named = Cards.in(knock.melds());
        return setup.rules.turn.capped(setup.cost(kept.minus(named)) + setup.penalty(named));
    }

    static boolean leavesNothing(Setup setup, Cards kept, Move move) {
        return setup.isAllMelded(kept)
                && (move.melds().isEmpty() || Cards.in(move.melds()).size() == kept.size());
    }

    private static Outcome knock(Setup setup, int seat, Move knock, Cards kept, Cards defender) {
        Scoring scoring = setup.rules.scoring;
        int[] scores = new int[2];
        if (leavesNothing(setup, kept, knock)) {
            boolean big = knock.card() == Cell.NONE;
            scores[seat] = (big ? scoring.bigGinBonus() : scoring.ginBonus()) + setup.penalty(defender);
            return new Outcome(big ? Outcome.Ending.BIG_GIN : Outcome.Ending.GIN, seat, scores);
        }
        int lead = afterLayingOff(setup, kept, knock, defender) - deadwood(setup, kept, knock);
        if (lead > 0) {
            scores[seat] = lead;
            return new Outcome(Outcome.Ending.KNOCK, seat, scores);
        }
        scores[1 - seat] = scoring.undercutBonus() - lead;
        return new Outcome(Outcome.Ending.UNDERCUT, 1 - seat, scores);
    }

    private static int afterLayingOff(Setup setup, Cards kept, Move knock, Cards defender) {
        if (!setup.rules.turn.has(Feature.LAYING_OFF)) {
            return setup.penalty(defender);
        }
        SuitTables tables = setup.rules.tables;
        if (tables != null && knock.melds().isEmpty()) {
            return Measure.POINTS.penalty(tables.lossLayingOff(defender.once(), kept.once()));
        }
        List<Group> shown = knock.melds().isEmpty()
                ? setup.solve(setup.problem(kept, List.of(), Measure.POINTS, true))
                        .melds()
                : knock.melds();
        int loss = Setup.loss(setup.problem(defender, Board.lying(shown), Measure.POINTS, true));
        return setup.rules.turn.capped(Measure.POINTS.penalty(loss));
    }

    /** How many times a plain win's score a declaration is worth. */
    public static int multiple(Setup setup, Cards kept, int thrown) {
        if (!setup.rules.paysFlat()) {
            return 1;
        }
        boolean pairs = setup.rules.turn.has(Feature.PAIRS)
                && Pairing.shortfall(setup.problem(kept, List.of(), Measure.CARDS, true)) <= 0;
        return (pairs ? 2 : 1) * (thrown != Cell.NONE && setup.wilds.isWild(thrown) ? 2 : 1);
    }

    private static Outcome flat(Setup setup, Event declaration, Cards kept) {
        int[] scores = new int[setup.players];
        Arrays.fill(scores, -FLAT_LOSS * multiple(setup, kept, declaration.move.card()));
        scores[declaration.seat] = 0;
        return new Outcome(Outcome.Ending.OUT, declaration.seat, scores);
    }

    /** Of equal racks the one that played earlier wins, unless all are equal. */
    private static Outcome blocked(Board board, Cards[] hands) {
        int first = board.setup.first;
        int winner = first;
        for (int seat = board.next(first); seat != first; seat = board.next(seat)) {
            winner = debt(board, hands, seat) < debt(board, hands, winner) ? seat : winner;
        }
        Outcome outcome = paid(board, hands, Outcome.Ending.BLOCKED, winner);
        return outcome.score(winner) > 0 ? outcome : new Outcome(outcome.ending, Outcome.NOBODY, new int[hands.length]);
    }

    private static Outcome paid(Board board, Cards[] hands, Outcome.Ending ending, int winner) {
        int own = ending == Outcome.Ending.BLOCKED ? debt(board, hands, winner) : 0;
        int[] scores = new int[hands.length];
        for (int seat = 0; seat < hands.length; seat++) {
            if (seat != winner) {
                scores[seat] = own - debt(board, hands, seat);
                scores[winner] -= scores[seat];
            }
        }
        return new Outcome(ending, winner, scores);
    }

    private static int debt(Board board, Cards[] hands, int seat) {
        Setup setup = board.setup;
        if (board.hasDropped(seat)) {
            return setup.rules.dropCost(board.hasBegun(seat));
        }
        return setup.rules.style == DealRules.Style.TABLE
                ? setup.rules.turn.capped(setup.cost(hands[seat]))
                : setup.penalty(hands[seat]);
    }
}
