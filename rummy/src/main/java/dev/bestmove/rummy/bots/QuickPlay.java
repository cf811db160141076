package dev.bestmove.rummy.bots;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Board;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.Sight;

/** A rule of thumb for games with discards, where many turns must be imagined. */
final class QuickPlay {
    private QuickPlay() {}

    /** A move in a game with declarations. */
    static Move choose(Sight sight) {
        Setup setup = sight.setup();
        Cards hand = sight.hand();
        if (sight.board().phase() != Board.Phase.DISCARD) {
            return Legality.allows(sight.board(), Move.TAKE)
                            && leftAfterDiscard(
                                            setup,
                                            hand.with(sight.board().pile().top()))
                                    < Measure.CARDS.cardsLeft(setup.loss(hand, Measure.CARDS))
                    ? Move.TAKE
                    : Move.DRAW;
        }
        Move win = leftAfterDiscard(setup, hand) == 0 ? Legality.bestDeclaration(sight) : null;
        return win != null ? win : Move.discard(worst(setup, hand, hand));
    }

    private static int leftAfterDiscard(Setup setup, Cards hand) {
        return Measure.CARDS.cardsLeft(Setup.loss(DeclareYardsticks.discarding(setup, hand, Measure.CARDS)));
    }

    /** Of some of a hand's cards, the one that it would miss least. */
    static int worst(Setup setup, Cards hand, Cards among) {
        boolean points = setup.rules.style == DealRules.Style.KNOCK;
        long held = setup.tame(hand).once();
        int worst = Cell.NONE;
        int least = Integer.MAX_VALUE;
        for (int card : among.kinds()) {
            Cards kept = hand.without(card);
            int left = points ? 2 * setup.penalty(kept) : 8 * Measure.CARDS.cardsLeft(setup.loss(kept, Measure.CARDS));
            int missed =
                    setup.wilds.isWild(card) ? 1000 : kept.has(card) ? 0 : Neighbours.links(HandBits.of(card), held);
            if (left + missed < least) {
                least = left + missed;
                worst = card;
            }
        }
        return worst;
    }
}
