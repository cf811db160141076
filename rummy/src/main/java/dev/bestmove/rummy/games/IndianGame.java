package dev.bestmove.rummy.games;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Ending;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.MatchFormat;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.Payment;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.StateEditor;
import dev.bestmove.rummy.rules.DropRules;
import dev.bestmove.rummy.rules.HandRules;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Indian rummy: a declare game in which each loser pays the winner the penalty of their hand. A player may drop out for
 * a fixed cost in place of drawing, and one who declares wrongly leaves the deal and pays the cap. When the stock runs
 * out, the discards are shuffled into a new one. In a {@link Pool}, the losers pay but the winner scores nothing.
 */
public final class IndianGame extends DeclareGame {
    private final DropRules drops;

    /** The highest penalty, or 0 if there is none. */
    private final int cap;

    IndianGame(HandRules hand, DropRules drops, int cap, MatchFormat match) {
        super(hand, match);
        this.drops = drops;
        this.cap = cap;
    }

    /** What a drop costs this seat. 0 means that the rules do not allow it. */
    public int dropCost(PublicState state, int seat) {
        return state.hasBegun(seat) ? drops.laterDrop() : drops.firstDrop();
    }

    /** What a seat that has left the deal will pay. A seat that is out of the match pays nothing. */
    public int owed(PublicState state, int seat) {
        return state.setup.isOut(seat) ? 0 : state.hasMisdeclared(seat) ? cap : dropCost(state, seat);
    }

    @Override
    public int maxPlayers() {
        return 6;
    }

    @Override
    public boolean hasUpcard() {
        return true;
    }

    @Override
    public boolean hasDrops() {
        return drops.firstDrop() > 0 || drops.laterDrop() > 0;
    }

    @Override
    public boolean hasMisdeclarations() {
        return cap > 0;
    }

    @Override
    public @Nullable String objection(PublicState state, Move move) {
        if (move.kind() == Kind.MISDECLARE && state.phase() == Phase.DISCARD) {
            return hasMisdeclarations() ? null : "a wrong declaration costs the cap, and these rules have no cap";
        }
        boolean drop = move.kind() == Kind.DROP && state.phase() == Phase.DRAW && dropCost(state, state.turn()) > 0;
        return drop ? null : super.objection(state, move);
    }

    @Override
    public void apply(StateEditor next, Move move) {
        if (move.kind() == Kind.DROP) {
            next.drop();
        } else if (move.kind() == Kind.MISDECLARE) {
            next.discard(move.card());
            next.misdeclare();
        } else {
            super.apply(next, move);
            return;
        }
        next.endTurn(next.state().stillPlaying() == 1 ? Phase.OVER : Phase.DRAW);
    }

    @Override
    Phase phaseAfterDiscard(int stock) {
        return Phase.DRAW;
    }

    @Override
    public Outcome score(PublicState state, Cards[] hands) {
        Event last = Objects.requireNonNull(state.last());
        boolean declared = last.move.kind() == Kind.DECLARE;
        if (!declared && state.stillPlaying() > 1) {
            return Outcome.unfinished(state);
        }
        Ending ending = declared ? Ending.OUT : last.move.kind() == Kind.DROP ? Ending.DROPS : Ending.MISDECLARED;
        int winner = declared ? last.seat : state.turn();
        IntUnaryOperator debts = seat -> state.hasDropped(seat) ? owed(state, seat) : state.setup.penalty(hands[seat]);
        return payment().outcome(ending, winner, hands.length, debts);
    }

    @Override
    public List<String> explainScores(PublicState state, Cards[] hands) {
        Outcome outcome = score(state, hands);
        return Sums.of(state.setup, outcome, seat -> {
            int debt = -outcome.score(seat);
            if (state.hasDropped(seat)) {
                return (state.hasMisdeclared(seat) ? "A wrong declaration" : "Dropping out") + " costs " + debt + ".";
            }
            return debt == cap && cap > 0
                    ? "The cards that are not melded cost the highest penalty, which is " + debt + "."
                    : "The cards that are not melded add up to " + debt + ".";
        });
    }

    @Override
    public Payment payment() {
        return match() instanceof Pool ? Payment.LOSERS_LOSE : Payment.LOSERS_PAY_WINNER;
    }

    @Override
    public int maxPoints() {
        return cap == 0 ? super.maxPoints() : Math.max(cap, Math.max(drops.firstDrop(), drops.laterDrop()));
    }

    @Override
    public boolean isPlayedForPoints() {
        return true;
    }
}
