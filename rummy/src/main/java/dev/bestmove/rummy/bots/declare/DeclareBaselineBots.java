package dev.bestmove.rummy.bots.declare;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Advice;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.advice.Adviser;
import dev.bestmove.rummy.advice.Ranking;
import dev.bestmove.rummy.advice.UnseenCards;
import dev.bestmove.rummy.bots.model.LowestCard;
import dev.bestmove.rummy.games.DeclareGame;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.search.StopScope;
import dev.bestmove.rummy.steps.TurnFinder;
import java.util.List;

/**
 * The bots {@code simple} and {@code patient} in Okey and Indian rummy. They must never change, so that win rates stay
 * comparable.
 */
final class DeclareBaselineBots {
    private DeclareBaselineBots() {}

    static Move simple(SeatView view, SeededRandom random) {
        Setup setup = view.setup();
        Cards hand = view.hand();
        if (view.state().phase() != Phase.DISCARD) {
            return Legality.allows(view.state(), Move.TAKE)
                            && lowers(setup, hand, view.state().pile().top())
                    ? Move.TAKE
                    : view.state().declining();
        }
        int least = leastPenalty(setup, hand);
        Move win = least == 0 ? DeclareGame.of(setup).bestDeclaration(view) : null;
        if (win != null) {
            return win;
        }
        // Taking the first best card in a random order gives each of the best cards the same chance.
        int[] cards = hand.kinds();
        random.shuffle(cards);
        int at = 0;
        while (at < cards.length - 1 && setup.penalty(hand.without(cards[at])) > least) {
            at++;
        }
        return Move.discard(cards[at]);
    }

    private static boolean lowers(Setup setup, Cards hand, int card) {
        return leastPenalty(setup, hand.with(card)) < setup.penalty(hand);
    }

    /** The hand's penalty after its best discard. */
    private static int leastPenalty(Setup setup, Cards hand) {
        return setup.rules.turn.capped(Measure.POINTS.penalty(Setup.loss(setup.discarding(hand, Measure.POINTS))));
    }

    static Move patient(SeatView view, SeededRandom random) {
        Setup setup = view.setup();
        PublicState state = view.state();
        if (state.phase() != Phase.DISCARD) {
            // Advice does not weigh a wild first upcard, but says to take it.
            int top = state.pile().top();
            return Legality.allows(state, Move.TAKE)
                            && (setup.wilds.isWild(top) && setup.rules.turn.has(Feature.WILD_RANK)
                                    || advice(view, top).get(0).action() == Advice.Kind.TAKE)
                    ? Move.TAKE
                    : Move.DRAW;
        }
        Move win = leastPenalty(setup, view.hand()) == 0 ? DeclareGame.of(setup).bestDeclaration(view) : null;
        if (win != null) {
            return win;
        }
        List<Ranking.Candidate> choices = advice(view, Cell.NONE);
        LowestCard least = new LowestCard(random);
        for (Ranking.Candidate choice : choices) {
            if (choice.expected() == choices.get(0).expected()) {
                least.offer(choice.card(), choice.penalty());
            }
        }
        return Move.discard(least.card());
    }

    /** The one-draw advice for this hand. It leaves out of the possible draws every card that is known to be gone. */
    private static List<Ranking.Candidate> advice(SeatView view, int upcard) {
        Setup setup = view.setup();
        Problem problem = upcard == Cell.NONE
                ? setup.discarding(view.hand(), Measure.POINTS)
                : setup.problem(view.hand(), List.of(), Measure.POINTS, true);
        Cards gone = upcard == Cell.NONE ? view.gone() : view.gone().without(upcard);
        UnseenCards unseen = new UnseenCards(problem, gone.cells(), upcard);
        return StopScope.solve(
                solver -> Adviser.forMelds(problem, unseen, new TurnFinder(solver, setup.rules.deck.alphabet()))
                        .rank(upcard, false)
                        .choices());
    }
}
