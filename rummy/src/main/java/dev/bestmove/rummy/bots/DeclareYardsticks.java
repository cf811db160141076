package dev.bestmove.rummy.bots;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.rummy.advice.Adviser;
import dev.bestmove.rummy.advice.Ranking;
import dev.bestmove.rummy.advice.UnseenCards;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.referee.Board;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.Sight;
import dev.bestmove.rummy.search.StopScope;
import dev.bestmove.rummy.steps.TurnFinder;
import java.util.List;

/** {@code simple} and {@code patient} in Okey and Indian rummy. They are fixed, so that figures can be compared. */
final class DeclareYardsticks {
    private DeclareYardsticks() {}

    static Move simple(Sight sight, Dice dice) {
        Setup setup = sight.setup();
        Cards hand = sight.hand();
        if (sight.board().phase() != Board.Phase.DISCARD) {
            return Legality.allows(sight.board(), Move.TAKE)
                            && lowers(setup, hand, sight.board().pile().top())
                    ? Move.TAKE
                    : sight.board().declining();
        }
        int least = leastPenalty(setup, hand);
        Move win = least == 0 ? Legality.bestDeclaration(sight) : null;
        if (win != null) {
            return win;
        }
        // The first of the best in a random order is any of them with the same chance.
        int[] cards = hand.kinds();
        dice.shuffle(cards);
        int at = 0;
        while (at < cards.length - 1 && setup.penalty(hand.without(cards[at])) > least) {
            at++;
        }
        return Move.discard(cards[at]);
    }

    private static boolean lowers(Setup setup, Cards hand, int card) {
        return leastPenalty(setup, hand.with(card)) < setup.penalty(hand);
    }

    /** After the best discard. */
    private static int leastPenalty(Setup setup, Cards hand) {
        return setup.rules.turn.capped(Measure.POINTS.penalty(Setup.loss(discarding(setup, hand, Measure.POINTS))));
    }

    static Problem discarding(Setup setup, Cards hand, Measure goal) {
        return Problem.of(setup.wilds, hand.cells(), List.of(), new Problem.Options(goal, true, false, false), true);
    }

    static Move patient(Sight sight, Dice dice) {
        Setup setup = sight.setup();
        Board board = sight.board();
        if (board.isLastOffer()) {
            return EmptyStock.takeOrPass(sight);
        }
        if (board.phase() != Board.Phase.DISCARD) {
            // Advice does not weigh a wild first upcard, but says to take it.
            int top = board.pile().top();
            return Legality.allows(board, Move.TAKE)
                            && (setup.wilds.isWild(top) && setup.rules.turn.has(Feature.WILD_RANK)
                                    || advice(sight, top).get(0).action() == Ranking.Action.TAKE)
                    ? Move.TAKE
                    : Move.DRAW;
        }
        Move win = leastPenalty(setup, sight.hand()) == 0 ? Legality.bestDeclaration(sight) : null;
        if (win != null) {
            return win;
        }
        List<Ranking.Choice> choices = advice(sight, Cell.NONE);
        Least least = new Least(dice);
        for (Ranking.Choice choice : choices) {
            if (choice.expected() == choices.get(0).expected()) {
                least.offer(choice.card(), choice.penalty());
            }
        }
        return Move.discard(least.card());
    }

    /** With every card that is known to be gone as seen. */
    private static List<Ranking.Choice> advice(Sight sight, int upcard) {
        Setup setup = sight.setup();
        Problem problem = upcard == Cell.NONE
                ? discarding(setup, sight.hand(), Measure.POINTS)
                : setup.problem(sight.hand(), List.of(), Measure.POINTS, true);
        Cards gone = upcard == Cell.NONE ? sight.gone() : sight.gone().without(upcard);
        UnseenCards unseen = new UnseenCards(problem, gone.cells(), upcard);
        return StopScope.solve(
                solver -> new Adviser(problem, unseen, new TurnFinder(solver, setup.rules.deck.alphabet()), Effort.FULL)
                        .rank(upcard, false)
                        .choices());
    }
}
