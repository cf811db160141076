package dev.bestmove.rummy.games;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Ending;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Event;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.StateEditor;
import dev.bestmove.rummy.rules.DropRules;
import dev.bestmove.rummy.rules.HandRules;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Indian rummy: a declare game in which each loser pays the winner the penalty of their hand. A player may drop out for
 * a fixed cost in place of drawing. When the stock runs out, the discards are shuffled into a new one.
 */
public final class IndianGame extends DeclareGame {
    private final DropRules drops;

    IndianGame(HandRules hand, DropRules drops) {
        super(hand);
        this.drops = drops;
    }

    /** What a drop costs this seat. 0 means that the rules do not allow it. */
    public int dropCost(PublicState state, int seat) {
        return state.hasBegun(seat) ? drops.laterDrop() : drops.firstDrop();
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
    public @Nullable String objection(PublicState state, Move move) {
        boolean drop = move.kind() == Kind.DROP && state.phase() == Phase.DRAW && dropCost(state, state.turn()) > 0;
        return drop ? null : super.objection(state, move);
    }

    @Override
    public void apply(StateEditor next, Move move) {
        if (move.kind() == Kind.DROP) {
            next.drop();
            next.endTurn(next.state().stillPlaying() == 1 ? Phase.OVER : Phase.DRAW);
        } else {
            super.apply(next, move);
        }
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
        return Outcome.paidToWinner(
                declared ? Ending.OUT : Ending.DROPS,
                declared ? last.seat : state.turn(),
                hands.length,
                seat -> state.hasDropped(seat) ? dropCost(state, seat) : state.setup.penalty(hands[seat]));
    }

    @Override
    public boolean isPlayedForPoints() {
        return true;
    }
}
