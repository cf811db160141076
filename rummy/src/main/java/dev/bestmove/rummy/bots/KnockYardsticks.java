package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Board;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Pile;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.Sight;
import dev.bestmove.rummy.search.SuitTables;

/** {@code simple} and {@code patient} in gin. They are fixed, so that figures can be compared. */
final class KnockYardsticks {
    /** After more of the opponent's discards, {@code patient} knocks only with gin. */
    private static final int EARLY_DISCARDS = 3;

    private KnockYardsticks() {}

    static Move simple(Sight sight, Dice dice) {
        Board board = sight.board();
        if (board.phase() != Board.Phase.DISCARD) {
            return wouldMeld(sight) ? Move.TAKE : board.declining();
        }
        Cards hand = sight.hand();
        int card = leastDeadwood(sight, thrownAfterSameDraw(sight), dice);
        card = card == Cell.NONE ? leastDeadwood(sight, Cards.NONE, dice) : card;
        return ending(
                sight,
                card,
                sight.setup().penalty(hand.without(card)) <= sight.rules().turn.knock());
    }

    /** {@link Cell#NONE} if every card is shunned. */
    private static int leastDeadwood(Sight sight, Cards shunned, Dice dice) {
        Cards hand = sight.hand();
        int barred = sight.board().barred();
        SuitTables tables = sight.rules().tables;
        if (tables != null) {
            long kept = shunned.once() | (barred == Cell.NONE ? 0 : HandBits.of(barred));
            return anyOf(tables.bestDiscards(hand.once(), hand.once() & ~kept), dice);
        }
        Least least = new Least(dice);
        for (int card : hand.kinds()) {
            if (card != barred && !shunned.has(card)) {
                least.offer(card, sight.setup().penalty(hand.without(card)));
            }
        }
        return least.card();
    }

    private static int anyOf(long cards, Dice dice) {
        for (int skipped = dice.below(Long.bitCount(cards)); skipped > 0; skipped--) {
            cards &= cards - 1;
        }
        return cards == 0 ? Cell.NONE : HandBits.cell(Long.numberOfTrailingZeros(cards));
    }

    /** What this seat has discarded in earlier turns that began with the card that it has just got. */
    private static Cards thrownAfterSameDraw(Sight sight) {
        int got = sight.board().taken();
        Pile drawn = sight.drawn();
        if (got == Cell.NONE) {
            // With one deck, a card from the stock is new to everyone.
            if (sight.rules().tables != null || drawn.size() == 0) {
                return Cards.NONE;
            }
            got = drawn.top();
            drawn = drawn.below();
        }
        Cards thrown = Cards.NONE;
        for (Event event = sight.board().last(); event != null; event = event.previous) {
            Event start = event.previous;
            if (event.seat == sight.seat() && event.move.kind() == Move.Kind.DISCARD && start != null) {
                boolean took = start.move.kind() == Move.Kind.TAKE;
                int card = event.move.card();
                thrown = (took ? start.offered : drawn.top()) == got && !thrown.has(card) ? thrown.with(card) : thrown;
                drawn = took ? drawn : drawn.below();
            }
        }
        return thrown;
    }

    static Move patient(Sight sight, Dice dice) {
        Board board = sight.board();
        Setup setup = sight.setup();
        if (board.phase() != Board.Phase.DISCARD) {
            if (!wouldMeld(sight)) {
                return board.declining();
            }
            Cards taken = sight.hand().with(board.pile().top());
            int card = loosest(setup, taken, board.pile().top(), dice);
            return setup.penalty(taken.without(card)) < setup.penalty(sight.hand()) ? Move.TAKE : board.declining();
        }
        int card = loosest(setup, sight.hand(), board.barred(), dice);
        int deadwood = setup.penalty(sight.hand().without(card));
        return ending(
                sight,
                card,
                deadwood == 0 || deadwood <= sight.rules().turn.knock() && discardsAgainst(sight) <= EARLY_DISCARDS);
    }

    /** The discard for gin, or else that with the least of twice the deadwood left plus its links. */
    private static int loosest(Setup setup, Cards hand, int barred, Dice dice) {
        Least least = new Least(dice);
        for (int card : hand.kinds()) {
            if (card != barred) {
                int deadwood = setup.penalty(hand.without(card));
                least.offer(card, deadwood == 0 ? -1 : 2 * deadwood + Neighbours.links(HandBits.of(card), hand.once()));
            }
        }
        return least.card();
    }

    /** How often the opponent has discarded. One who joined late counts the pile. */
    static int discardsAgainst(Sight sight) {
        int count = 0;
        for (Event event = sight.board().last(); event != null; event = event.previous) {
            count += event.seat != sight.seat() && event.move.kind() == Move.Kind.DISCARD ? 1 : 0;
        }
        return count + sight.board().turnsUnseen();
    }

    private static boolean wouldMeld(Sight sight) {
        if (!Legality.allows(sight.board(), Move.TAKE)) {
            return false;
        }
        int card = sight.board().pile().top();
        if (sight.rules().tables != null && sight.rules().turn.shortestRun() == 3) {
            return Neighbours.melds(HandBits.of(card), sight.hand().once());
        }
        // Under other rules the solver tells: the card is in a meld if it adds less than itself to what is left.
        return sight.setup().loss(sight.hand().with(card), Measure.CARDS)
                < sight.setup().loss(sight.hand(), Measure.CARDS)
                        + Measure.CARDS.weight(sight.setup().wilds.cost(card));
    }

    private static Move ending(Sight sight, int card, boolean knock) {
        if (!knock) {
            return Move.discard(card);
        }
        boolean big = sight.rules().turn.has(Feature.MELD_ALL) && sight.setup().isAllMelded(sight.hand());
        return Move.of(Move.Kind.KNOCK, big ? Cell.NONE : card);
    }
}
