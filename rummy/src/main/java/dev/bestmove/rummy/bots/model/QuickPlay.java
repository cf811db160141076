package dev.bestmove.rummy.bots.model;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.games.DrawAndDiscardGame;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.HandBits;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.search.Solver;
import dev.bestmove.rummy.steps.Turn;
import dev.bestmove.rummy.steps.TurnFinder;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Quick ways to choose a move, for imagined players and for when the time has run out. */
public final class QuickPlay {
    /** A search of this many nodes takes a few milliseconds under any rules. */
    private static final int MAX_NODES = 20_000;

    private QuickPlay() {}

    /** The best turn that one short search finds. It is legal, but it may not be the best. */
    public static Turn search(Setup setup, Problem problem) {
        return Solver.withThreadSolver(
                Effort.FULL.withinNodes(MAX_NODES),
                solver -> new TurnFinder(solver, setup.rules.deck.alphabet()).leastLoss(problem));
    }

    /**
     * A legal move in a game of drawing and discarding. It never takes a discard, and ends the deal only with a win.
     */
    public static Move drawOrDiscard(SeatView view, DrawAndDiscardGame game) {
        PublicState state = view.state();
        if (state.phase() != Phase.DISCARD) {
            return state.declining();
        }
        Turn turn = search(view.setup(), view.setup().discarding(view.hand(), Measure.POINTS));
        Move ending = game.showing(turn.discard());
        if (Legality.allows(state, ending)) {
            return turn.leftCount() == 0 ? ending : Move.discard(turn.discard());
        }
        return IntStream.concat(IntStream.of(turn.left()), IntStream.of(turn.played()))
                .mapToObj(Move::discard)
                .filter(discard -> Legality.allows(state, discard))
                .findFirst()
                .orElseThrow();
    }

    /**
     * A beginner's move in a game of drawing and discarding. The beginner overlooks the pile unless its top card wins,
     * ends the deal as soon as that is allowed, and otherwise discards any card that is in no meld.
     */
    public static Move careless(SeatView view, DrawAndDiscardGame game, SeededRandom random) {
        PublicState state = view.state();
        Setup setup = view.setup();
        if (state.phase() != Phase.DISCARD) {
            boolean wins = Legality.allows(state, Move.TAKE)
                    && Setup.loss(setup.discarding(view.hand().with(state.pile().top()), Measure.POINTS)) == 0;
            return wins ? Move.TAKE : state.declining();
        }
        Optional<Move> ending =
                game.endings(view).stream().min(Comparator.comparingInt(move -> setup.penalty(move.kept(view.hand()))));
        if (ending.isPresent()) {
            return ending.get();
        }
        Cards loose = Cards.of(setup.solve(setup.problem(view.hand(), List.of(), Measure.CARDS, true))
                .left());
        LowestCard choice = new LowestCard(random);
        for (int card : view.hand().kinds()) {
            if (Legality.allows(state, Move.discard(card))) {
                choice.offer(card, setup.wilds.isWild(card) ? 2 : loose.has(card) ? 0 : 1);
            }
        }
        return Move.discard(choice.card());
    }

    /** The card in {@code among} that the hand would miss the least. A wild card is the last choice. */
    public static int weakestCard(GameBots bots, Setup setup, Cards hand, Cards among) {
        long held = setup.withoutWilds(hand).once();
        int weakest = Cell.NONE;
        int least = Integer.MAX_VALUE;
        for (int card : among.kinds()) {
            Cards kept = hand.without(card);
            int missed =
                    setup.wilds.isWild(card) ? 1000 : kept.has(card) ? 0 : Neighbours.links(HandBits.of(card), held);
            int cost = bots.distanceFromWin(setup, kept) + missed;
            if (cost < least) {
                least = cost;
                weakest = card;
            }
        }
        return weakest;
    }
}
