package dev.bestmove.rummy.games;

import dev.bestmove.core.internal.Words;
import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Feature;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Game;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.MatchFormat;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.StateEditor;
import dev.bestmove.rummy.referee.TypedView;
import dev.bestmove.rummy.rules.HandRules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The turn that knock games and declare games share. A player draws from the stock or takes the top discard, and then
 * discards. Melds stay in the hand until somebody ends the deal by showing a hand in place of a plain discard.
 */
public abstract class DrawAndDiscardGame implements Game {
    private final HandRules hand;

    /** The kind of move that shows a hand: a knock or a declaration. */
    private final Kind ending;

    private final MatchFormat match;

    DrawAndDiscardGame(HandRules hand, Kind ending, MatchFormat match) {
        this.hand = hand;
        this.ending = ending;
        this.match = match;
    }

    /** What the next player must decide after a plain discard that leaves this many cards in the stock. */
    abstract Phase phaseAfterDiscard(int stock);

    /** Whether the cards that a move keeps are good enough to be shown. */
    abstract boolean mayShow(SeatView view, Move move);

    /** Why the cards that a move keeps are not good enough to be shown. */
    abstract String shortcoming(SeatView view, Move move);

    @Override
    public int cardsDealt() {
        return hand.handSize();
    }

    @Override
    public boolean hasPile() {
        return true;
    }

    @Override
    public boolean hasTable() {
        return false;
    }

    @Override
    public MatchFormat match() {
        return match;
    }

    /** The move that discards a card and shows the rest. With {@link Cell#NONE}, it shows the whole hand. */
    public Move showing(int card) {
        return Move.of(ending, card);
    }

    /** Handles the draw and the discard. A game that has another phase, or further limits, checks those first. */
    @Override
    public @Nullable String objection(PublicState state, Move move) {
        return state.phase() == Phase.DISCARD ? objectionToDiscard(state, move) : objectionToDraw(state, move.kind());
    }

    private static @Nullable String objectionToDraw(PublicState state, Kind kind) {
        if (kind == Kind.DROP) {
            return "these rules allow no drop here";
        }
        if (kind != Kind.TAKE) {
            return kind == Kind.DRAW ? null : "a turn begins with draw or take";
        }
        if (state.pile().size() == 0) {
            return "nobody has discarded yet, so there is nothing to take";
        }
        Setup setup = state.setup;
        return state.isTopDiscarded()
                        && setup.rules.turn.has(Feature.WILD_RANK)
                        && setup.wilds.isWild(state.pile().top())
                ? "a wild card that a player discarded may not be taken"
                : null;
    }

    private @Nullable String objectionToDiscard(PublicState state, Move move) {
        if (move.kind() != Kind.DISCARD && move.kind() != ending) {
            return "after drawing, a turn ends with discard or " + Words.name(ending);
        }
        return move.card() != Cell.NONE || hand.meldAll()
                ? null
                : "under these rules, " + Words.name(move.kind()) + " names the " + state.setup.rules.deck.noun()
                        + " to throw away";
    }

    /** The objection to a move while a card is on offer, when the only moves are to take it and to pass. */
    static @Nullable String objectionToOffer(Move move, String situation) {
        return move.kind() == Kind.TAKE || move.kind() == Kind.PASS ? null : situation + ": take or pass";
    }

    @Override
    public void checkHand(SeatView view, Move move) {
        if (move.showsHand() && !mayShow(view, move)) {
            throw Legality.broken(shortcoming(view, move));
        }
    }

    @Override
    public List<Move> movesWithCards(SeatView view) {
        List<Move> moves = new ArrayList<>();
        if (view.state().phase() == Phase.DISCARD) {
            moves.addAll(endings(view));
            for (int card : view.hand().kinds()) {
                moves.add(Move.discard(card));
            }
        }
        return moves;
    }

    /** The legal ways to show the hand after the draw. The one with no discard, if it is legal, comes first. */
    public List<Move> endings(SeatView view) {
        return uncheckedEndings(view).filter(move -> mayShow(view, move)).toList();
    }

    /** The ways to show the hand that the phase allows, whether or not the hand is good enough. */
    Stream<Move> uncheckedEndings(SeatView view) {
        return IntStream.concat(
                        IntStream.of(Cell.NONE), IntStream.of(view.hand().kinds()))
                .mapToObj(this::showing)
                .filter(move -> Legality.allows(view.state(), move));
    }

    /** Whether all the kept cards meld. If the move names its melds, they must hold every one of those cards. */
    static boolean meldsEverything(Setup setup, Cards kept, Move move) {
        return setup.isAllMelded(kept)
                && (move.melds().isEmpty() || Cards.in(move.melds()).size() == kept.size());
    }

    /** Handles the draw and the discard. A game that allows a pass or a drop handles that itself. */
    @Override
    public void apply(StateEditor next, Move move) {
        if (move.kind() == Kind.TAKE) {
            next.takeFromPile();
            next.continueTurn(Phase.DISCARD);
        } else if (move.kind() == Kind.DRAW) {
            next.drawFromStock();
            next.continueTurn(Phase.DISCARD);
        } else {
            if (move.card() == Cell.NONE) {
                next.changeHandSize(1);
            } else {
                next.discard(move.card());
            }
            next.endTurn(
                    move.showsHand()
                            ? Phase.OVER
                            : phaseAfterDiscard(next.state().stock()));
        }
    }

    /** The fewest cards that the stock can have while the deal goes on. */
    int minStock() {
        return 0;
    }

    @Override
    public void completeLateState(StateEditor late, TypedView typed) {
        PublicState state = late.state();
        if (state.phase() == Phase.DRAW) {
            late.continueTurn(phaseAfterDiscard(state.stock()));
        }
        if (state.stock() < minStock() || state.phase() == Phase.OVER) {
            throw TypedView.fault("pile", "that leaves a stock of " + state.stock() + ", so the deal would be over");
        }
    }
}
