package dev.bestmove.rummy.bots;

import dev.bestmove.core.Effort;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.referee.Board;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.Sight;
import dev.bestmove.rummy.search.Solver;
import dev.bestmove.rummy.steps.Turn;
import dev.bestmove.rummy.steps.TurnFinder;
import java.util.stream.IntStream;

/** A rule of thumb for games with discards, where many turns must be imagined. */
public final class QuickPlay {
    /** Few enough to take a few milliseconds under any rules. */
    private static final int HASTY_NODES = 20_000;

    private QuickPlay() {}

    /** A legal move in any game, from one short search that may miss the best play. It is for when time is up. */
    public static Move inHaste(Sight sight) {
        Board board = sight.board();
        if (board.phase() == Board.Phase.OFFER || board.phase() == Board.Phase.DRAW) {
            return board.declining();
        }
        boolean atTable = board.phase() == Board.Phase.PLAY;
        Problem problem = atTable
                ? sight.atTable(sight.hand())
                : DeclareYardsticks.discarding(sight.setup(), sight.hand(), Measure.POINTS);
        Turn turn = Solver.lend(
                Effort.FULL.withinNodes(HASTY_NODES),
                solver -> new TurnFinder(solver, sight.rules().deck.alphabet()).leastLoss(problem));
        if (atTable) {
            return turn.laid() > 0 ? Move.play(turn.melds()) : TableYardsticks.waiting(sight);
        }
        Move ending = Move.of(Legality.ending(sight.rules()), turn.discard());
        if (Legality.allows(board, ending)) {
            return turn.leftCount() == 0 ? ending : Move.discard(turn.discard());
        }
        return Move.discard(IntStream.concat(IntStream.of(turn.left()), IntStream.of(turn.played()))
                .filter(card -> card != board.barred())
                .findFirst()
                .orElseThrow());
    }

    /** A move in a game with declarations. */
    static Move choose(Sight sight) {
        Setup setup = sight.setup();
        Cards hand = sight.hand();
        if (sight.board().isLastOffer()) {
            return EmptyStock.takeOrPass(sight);
        }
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
