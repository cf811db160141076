package dev.bestmove.rummy.games;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Ending;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.MatchFormat;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.Payment;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.StateEditor;
import dev.bestmove.rummy.rules.HandRules;
import dev.bestmove.rummy.search.Pairing;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Okey: a declare game in which every loser loses a fixed number of points. The stock is never refilled. Once it is
 * empty, each player may take the last discard and play on, or pass, which ends the deal with no winner.
 */
public final class OkeyGame extends DeclareGame {
    private static final int LOSS = 2;

    OkeyGame(HandRules hand, MatchFormat match) {
        super(hand, match);
    }

    @Override
    public int maxPlayers() {
        return 4;
    }

    @Override
    public boolean hasUpcard() {
        return false;
    }

    @Override
    public @Nullable String objection(PublicState state, Move move) {
        return state.phase() == Phase.OFFER
                ? objectionToOffer(move, "the stock is empty")
                : super.objection(state, move);
    }

    @Override
    public void apply(StateEditor next, Move move) {
        if (move.kind() == Kind.PASS) {
            next.endTurn(Phase.OVER);
        } else {
            super.apply(next, move);
        }
    }

    @Override
    Phase phaseAfterDiscard(int stock) {
        return stock == 0 ? Phase.OFFER : Phase.DRAW;
    }

    @Override
    public Outcome score(PublicState state, Cards[] hands) {
        Event last = Objects.requireNonNull(state.last());
        if (last.move.kind() != Kind.DECLARE) {
            return Outcome.unfinished(state);
        }
        int loss = LOSS * winMultiplier(state.setup, hands[last.seat], last.move.card());
        return payment().outcome(Ending.OUT, last.seat, hands.length, seat -> loss);
    }

    @Override
    public List<String> explainScores(PublicState state, Cards[] hands) {
        Outcome outcome = score(state, hands);
        boolean pairs =
                outcome.winner != Outcome.NOBODY && winMultiplier(state.setup, hands[outcome.winner], Cell.NONE) > 1;
        return Sums.of(state.setup, outcome, seat -> {
            int debt = -outcome.score(seat);
            boolean wild = debt > (pairs ? 2 : 1) * LOSS;
            return "Losing costs " + LOSS + (pairs ? "; doubled for a win with pairs" : "")
                    + (wild ? "; doubled for a wild last discard." : ".")
                    + (debt > LOSS ? " That makes " + debt + "." : "");
        });
    }

    /** A win with pairs counts double, and so does a win that discards a wild tile. */
    @Override
    int winMultiplier(Setup setup, Cards kept, int discard) {
        boolean pairs = setup.rules.turn.has(Feature.PAIRS)
                && Pairing.shortfall(setup.problem(kept, List.of(), Measure.CARDS, true)) <= 0;
        return (pairs ? 2 : 1) * (discard != Cell.NONE && setup.wilds.isWild(discard) ? 2 : 1);
    }

    @Override
    public Payment payment() {
        return Payment.LOSERS_LOSE;
    }

    @Override
    public boolean isPlayedForPoints() {
        return false;
    }
}
