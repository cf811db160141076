package dev.bestmove.rummy.games;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.MatchFormat;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.rules.HandRules;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game that is won by declaring a hand in which every card is melded. {@link OkeyGame} and {@link IndianGame} differ
 * in what the losers pay, and in what happens when the stock runs out.
 */
public abstract class DeclareGame extends DrawAndDiscardGame {
    DeclareGame(HandRules hand, MatchFormat match) {
        super(hand, Kind.DECLARE, match);
    }

    /** The game of a deal that is known to be a declare game. */
    public static DeclareGame of(Setup setup) {
        return (DeclareGame) setup.rules.game;
    }

    /** What a declaration multiplies the score of an ordinary win by, given the cards kept and the one discarded. */
    int winMultiplier(Setup setup, Cards kept, int discard) {
        return 1;
    }

    /** The legal declaration that scores the most, or null if the hand cannot be declared. */
    public @Nullable Move bestDeclaration(SeatView view) {
        return uncheckedEndings(view)
                .map(move -> Map.entry(move, -winMultiplier(view.setup(), move.kept(view.hand()), move.card())))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .filter(move -> mayShow(view, move))
                .findFirst()
                .orElse(null);
    }

    @Override
    public Phase firstPhase() {
        return Phase.DRAW;
    }

    @Override
    boolean mayShow(SeatView view, Move move) {
        return meldsEverything(view.setup(), move.kept(view.hand()), move);
    }

    @Override
    String shortcoming(SeatView view, Move move) {
        Setup setup = view.setup();
        int[] left = setup.solve(setup.problem(move.kept(view.hand()), List.of(), Measure.CARDS, true))
                .left();
        return "a declared hand must be all melds" + (setup.rules.turn.has(Feature.PAIRS) ? " or all pairs" : "")
                + (setup.rules.turn.pureRuns() > 0 ? ", with the runs that are required" : "") + "; at best "
                + setup.rules.deck.spaced(left) + " would be left over";
    }

    @Override
    public boolean winsOutright(SeatView view, Move move) {
        return move.kind() == Kind.DECLARE;
    }
}
