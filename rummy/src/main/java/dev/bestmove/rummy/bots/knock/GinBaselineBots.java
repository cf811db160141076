package dev.bestmove.rummy.bots.knock;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.bots.model.LowestCard;
import dev.bestmove.rummy.bots.model.Neighbours;
import dev.bestmove.rummy.games.KnockGame;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Pile;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.search.SuitTables;

/** The bots {@code simple} and {@code patient} in gin. They must never change, so that win rates stay comparable. */
final class GinBaselineBots {
    /** Once the opponent has discarded more often than this, {@code patient} knocks only with gin. */
    private static final int EARLY_DISCARDS = 3;

    private GinBaselineBots() {}

    static Move simple(SeatView view, SeededRandom random) {
        PublicState state = view.state();
        if (state.phase() != Phase.DISCARD) {
            return wouldMeld(view) ? Move.TAKE : state.declining();
        }
        Cards hand = view.hand();
        int card = leastDeadwood(view, thrownAfterSameDraw(view), random);
        card = card == Cell.NONE ? leastDeadwood(view, Cards.NONE, random) : card;
        return ending(view, card, view.setup().penalty(hand.without(card)) <= knockLimit(view));
    }

    /** The discard that leaves the least deadwood, or {@link Cell#NONE} if every card is to be avoided. */
    private static int leastDeadwood(SeatView view, Cards avoided, SeededRandom random) {
        Cards hand = view.hand();
        int barred = view.state().taken();
        SuitTables tables = view.rules().tables;
        if (tables != null) {
            long kept = avoided.once() | (barred == Cell.NONE ? 0 : HandBits.of(barred));
            return anyOf(tables.bestDiscards(hand.once(), hand.once() & ~kept), random);
        }
        LowestCard least = new LowestCard(random);
        for (int card : hand.kinds()) {
            if (card != barred && !avoided.has(card)) {
                least.offer(card, view.setup().penalty(hand.without(card)));
            }
        }
        return least.card();
    }

    private static int anyOf(long cards, SeededRandom random) {
        for (int skipped = random.below(Long.bitCount(cards)); skipped > 0; skipped--) {
            cards &= cards - 1;
        }
        return cards == 0 ? Cell.NONE : HandBits.cell(Long.numberOfTrailingZeros(cards));
    }

    /**
     * Returns the cards that this seat discarded in earlier turns in which it got the same card as in this turn.
     * Discarding one of them again could make the deal loop forever.
     */
    private static Cards thrownAfterSameDraw(SeatView view) {
        int got = view.state().taken();
        Pile drawn = view.drawn();
        if (got == Cell.NONE) {
            // With one deck, a card from the stock is new to everyone.
            if (view.rules().tables != null || drawn.size() == 0) {
                return Cards.NONE;
            }
            got = drawn.top();
            drawn = drawn.below();
        }
        Cards thrown = Cards.NONE;
        for (Event event = view.state().last(); event != null; event = event.previous) {
            Event start = event.previous;
            if (event.seat == view.seat() && event.move.kind() == Kind.DISCARD && start != null) {
                boolean took = start.move.kind() == Kind.TAKE;
                int card = event.move.card();
                thrown = (took ? start.offered : drawn.top()) == got && !thrown.has(card) ? thrown.with(card) : thrown;
                drawn = took ? drawn : drawn.below();
            }
        }
        return thrown;
    }

    static Move patient(SeatView view, SeededRandom random) {
        PublicState state = view.state();
        Setup setup = view.setup();
        if (state.phase() != Phase.DISCARD) {
            if (!wouldMeld(view)) {
                return state.declining();
            }
            Cards taken = view.hand().with(state.pile().top());
            int card = loosest(setup, taken, state.pile().top(), random);
            return setup.penalty(taken.without(card)) < setup.penalty(view.hand()) ? Move.TAKE : state.declining();
        }
        int card = loosest(setup, view.hand(), state.taken(), random);
        int deadwood = setup.penalty(view.hand().without(card));
        return ending(
                view, card, deadwood == 0 || deadwood <= knockLimit(view) && discardsAgainst(view) <= EARLY_DISCARDS);
    }

    /**
     * Returns the discard that makes gin, if there is one. Otherwise returns the discard with the lowest sum of twice
     * the deadwood left and the card's {@link Neighbours#links links} to the hand.
     */
    private static int loosest(Setup setup, Cards hand, int barred, SeededRandom random) {
        LowestCard least = new LowestCard(random);
        for (int card : hand.kinds()) {
            if (card != barred) {
                int deadwood = setup.penalty(hand.without(card));
                least.offer(card, deadwood == 0 ? -1 : 2 * deadwood + Neighbours.links(HandBits.of(card), hand.once()));
            }
        }
        return least.card();
    }

    /** How often the opponent has discarded. In a view with no log, this is estimated. */
    private static int discardsAgainst(SeatView view) {
        int count = 0;
        for (Event event = view.state().last(); event != null; event = event.previous) {
            count += event.seat != view.seat() && event.move.kind() == Kind.DISCARD ? 1 : 0;
        }
        return count + view.state().turnsUnseen();
    }

    private static int knockLimit(SeatView view) {
        return KnockGame.of(view.setup()).knockLimit(view.setup());
    }

    /** Whether the top card of the pile may be taken, and would be part of a meld. */
    private static boolean wouldMeld(SeatView view) {
        if (!Legality.allows(view.state(), Move.TAKE)) {
            return false;
        }
        int card = view.state().pile().top();
        if (view.rules().tables != null && view.rules().turn.shortestRun() == 3) {
            return Neighbours.melds(HandBits.of(card), view.hand().once());
        }
        // Under other rules ask the solver: the card is melded if it raises the loss by less than its own weight.
        return view.setup().loss(view.hand().with(card), Measure.CARDS)
                < view.setup().loss(view.hand(), Measure.CARDS)
                        + Measure.CARDS.weight(view.setup().wilds.cost(card));
    }

    private static Move ending(SeatView view, int card, boolean knock) {
        if (!knock) {
            return Move.discard(card);
        }
        boolean big = view.rules().turn.has(Feature.MELD_ALL) && view.setup().isAllMelded(view.hand());
        return Move.of(Kind.KNOCK, big ? Cell.NONE : card);
    }
}
