package dev.bestmove.rummy.reasons;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.search.Pairing;
import java.util.List;
import java.util.function.IntPredicate;

/** Counts what can be counted about a hand that the seat holds, or would hold after its move. */
final class HandFacts {
    /** A hand that lacks more pairs than this is not played for pairs. */
    private static final int FEW_PAIRS_SHORT = 2;

    final Cards cards;

    /** How many cards fit in no meld, even if the runs that the rules require are ignored. */
    final int loose;

    private final SeatView view;
    private final Setup setup;

    HandFacts(SeatView view, Cards cards) {
        this.view = view;
        this.cards = cards;
        setup = view.setup();
        loose = looseIn(cards);
    }

    /** The deadwood or penalty, as the referee would score it. */
    int penalty() {
        return setup.penalty(cards);
    }

    /** The cost of the cards outside melds, with no required runs and no cap. */
    int looseCost() {
        return Measure.POINTS.penalty(Setup.loss(anyMelds(cards, Measure.POINTS)));
    }

    /** The melds that hold the most cards, with no required runs. */
    List<Group> melds() {
        return setup.solve(anyMelds(cards, Measure.CARDS)).melds();
    }

    /** The cards that {@link #melds} leaves out. */
    Cards looseCards() {
        return cards.minus(Cards.in(melds()));
    }

    /** Whether more cards would be in melds if this one were added. */
    boolean meldsWith(int card) {
        return looseIn(cards.with(card)) <= loose;
    }

    /** Whether the hand would be complete after adding this card and discarding one. */
    boolean winsWith(int card) {
        return Setup.loss(setup.discarding(cards.with(card), Measure.POINTS)) == 0;
    }

    /** The lowest penalty after adding this card and discarding another. */
    int penaltyKeeping(int card) {
        int least = Integer.MAX_VALUE;
        for (int discard : cards.kinds()) {
            least = Math.min(least, setup.penalty(cards.without(discard).with(card)));
        }
        return least;
    }

    /** The lowest penalty after adding this card and discarding any, which may be the same one. */
    int penaltyDrawing(int card) {
        int loss = Setup.loss(setup.discarding(cards.with(card), Measure.POINTS));
        return setup.rules.turn.capped(Measure.POINTS.penalty(loss));
    }

    /** The unseen cards that would make or extend a meld. */
    Cards meldingDraws() {
        return unseenThat(this::meldsWith);
    }

    /** The unseen cards that would complete the hand. */
    Cards winningDraws() {
        return unseenThat(this::winsWith);
    }

    /** Whether the rules require a pure run, and the hand has none. */
    boolean lacksPureRun() {
        return setup.rules.turn.pureRuns() > 0 && !hasPureRun(cards);
    }

    /** Whether the hand lacks a pure run, and this card would make one. */
    boolean getsPureRunWith(int card) {
        return lacksPureRun() && hasPureRun(cards.with(card));
    }

    /** Those of some cards that lack only an unseen card to form a meld with this one. Wild cards are not counted. */
    Cards livePartners(int card, Cards among) {
        Cards held = MeldWays.faces(setup, among);
        Cards unseen = MeldWays.faces(setup, view.unseen());
        Cards partners = Cards.NONE;
        for (Cards way : MeldWays.of(setup, setup.wilds.face(card))) {
            Cards missing = way.minus(held);
            if (missing.size() == 1 && missing.minus(unseen).isEmpty()) {
                partners = partners.plus(way.minus(missing).minus(partners));
            }
        }
        return MeldWays.cards(setup, partners);
    }

    int wilds() {
        return cards.size() - setup.withoutWilds(cards).size();
    }

    /** How many more pairs a win with pairs needs. It is the size of the hand if the rules have no such win. */
    int pairsShort() {
        return setup.rules.turn.has(Feature.PAIRS)
                ? Math.max(0, Pairing.shortfall(setup.problem(cards, List.of(), Measure.CARDS, true)))
                : cards.size();
    }

    /** Whether a win with pairs is near enough to be worth mentioning. */
    boolean isNearPairs() {
        return setup.rules.turn.has(Feature.PAIRS) && pairsShort() <= FEW_PAIRS_SHORT && pairsShort() < loose;
    }

    /** Such as "6 of the 7 pairs that win". */
    String pairs() {
        int needed = setup.rules.dealt / 2;
        return (needed - pairsShort()) + " of the " + needed + " pairs that win";
    }

    Cards unseenThat(IntPredicate test) {
        Cards unseen = view.unseen();
        Cards passing = Cards.NONE;
        for (int card : unseen.kinds()) {
            for (int copies = test.test(card) ? unseen.count(card) : 0; copies > 0; copies--) {
                passing = passing.with(card);
            }
        }
        return passing;
    }

    /** A card of the wild rank may be itself in a pure run, so only printed jokers are left out. */
    private boolean hasPureRun(Cards hand) {
        Cards faces = setup.wilds.cell() == Cell.NONE ? hand : MeldWays.faces(setup, hand);
        for (int card : faces.kinds()) {
            if (card != Cell.JOKER
                    && MeldWays.runs(setup, card).stream()
                            .anyMatch(run -> run.minus(faces).isEmpty())) {
                return true;
            }
        }
        return false;
    }

    private int looseIn(Cards hand) {
        return Measure.CARDS.cardsLeft(Setup.loss(anyMelds(hand, Measure.CARDS)));
    }

    private Problem anyMelds(Cards hand, Measure measure) {
        return Problem.of(
                setup.anyMelds, hand.cells(), List.of(), new Problem.Options(measure, true, false, false), false);
    }
}
