package dev.bestmove.rummy.games;

import dev.bestmove.rummy.Action.Kind;
import dev.bestmove.rummy.Deal.Ending;
import dev.bestmove.rummy.Deal.Phase;
import dev.bestmove.rummy.problem.Group;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Game;
import dev.bestmove.rummy.referee.MatchFormat;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.Payment;
import dev.bestmove.rummy.referee.PublicState;
import dev.bestmove.rummy.referee.SeatView;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.StateEditor;
import dev.bestmove.rummy.referee.TypedView;
import dev.bestmove.rummy.search.StopScope;
import dev.bestmove.rummy.steps.Alternatives;
import dev.bestmove.rummy.steps.TurnFinder;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Rummikub. In a turn, a player either lays tiles on a table that everybody shares and may rearrange, or draws one
 * tile. There are no discards. The first player to empty their rack wins.
 */
public final class SharedTableGame implements Game {
    private static final int RACK = 14;

    /** How many of the best plays are listed among the legal moves. */
    private static final int PLAYS_LISTED = 5;

    private final MatchFormat match;

    SharedTableGame(MatchFormat match) {
        this.match = match;
    }

    @Override
    public int cardsDealt() {
        return RACK;
    }

    @Override
    public int maxPlayers() {
        return 6;
    }

    @Override
    public Phase firstPhase() {
        return Phase.PLAY;
    }

    @Override
    public boolean hasPile() {
        return false;
    }

    @Override
    public boolean hasUpcard() {
        return false;
    }

    @Override
    public boolean hasTable() {
        return true;
    }

    @Override
    public @Nullable String objection(PublicState state, Move move) {
        if (move.kind() == Kind.PLAY || move.kind() == (state.stock() > 0 ? Kind.DRAW : Kind.PASS)) {
            return null;
        }
        return state.stock() > 0 ? "while the pool lasts, a turn is play or draw" : "the pool is empty: play or pass";
    }

    @Override
    public void checkMelds(PublicState state, Move move) {
        if (move.kind() == Kind.PLAY) {
            TablePlay.check(state, move.melds());
        }
    }

    @Override
    public List<Move> movesWithCards(SeatView view) {
        return StopScope.solve(solver -> {
            TurnFinder finder = new TurnFinder(solver, view.rules().deck.alphabet());
            return new Alternatives(finder, view.atTable(view.hand()))
                    .best(PLAYS_LISTED).stream()
                            .map(turn -> Move.play(turn.melds()))
                            .toList();
        });
    }

    @Override
    public List<Group> chooseReading(PublicState state, List<List<Group>> readings) {
        List<Group> asTyped = Game.super.chooseReading(state, readings);
        return state.hasOpened(state.turn()) || state.phase() != Phase.PLAY
                ? asTyped
                : TablePlay.readOpening(state, readings, asTyped);
    }

    @Override
    public void apply(StateEditor next, Move move) {
        PublicState state = next.state();
        if (move.kind() == Kind.PLAY) {
            next.layTable(move.melds());
        } else if (move.kind() == Kind.DRAW) {
            next.drawFromStock();
            next.changeHandSize(1);
        }
        next.endTurn(state.size(state.turn()) == 0 || state.allHavePassed() ? Phase.OVER : Phase.PLAY);
    }

    @Override
    public void completeLateState(StateEditor late, TypedView typed) {
        PublicState state = late.state();
        Setup setup = state.setup;
        if (state.stock() < 0) {
            throw TypedView.fault("sizes", "that leaves a stock of " + state.stock() + ", so the deal would be over");
        }
        int atStart = setup.rules.stock(setup.players);
        if (typed.stock != null && typed.sizes == null && typed.stock > atStart) {
            throw TypedView.fault("stock", "the stock began with " + atStart + ", so it cannot have " + typed.stock);
        }
        late.setOpened(openers(state, typed));
    }

    /**
     * Returns the seats that have opened, as given or as inferred from the sizes of the racks. If neither is known,
     * everybody counts as having opened once the table has a meld.
     */
    private static int openers(PublicState state, TypedView typed) {
        Setup setup = state.setup;
        boolean sized = typed.sizes != null
                ? typed.sizes.equals(
                        IntStream.range(0, setup.players).mapToObj(state::size).toList())
                : typed.stock != null && setup.players == 2;
        if (typed.opened == null || setup.rules.turn.opening() == 0) {
            return sized ? new Openers(state).infer() : state.table().isEmpty() ? 0 : -1;
        }
        int given = setup.seatMask("opened", typed.opened);
        if (sized) {
            new Openers(state).check(given);
        }
        return given;
    }

    @Override
    public Outcome score(PublicState state, Cards[] hands) {
        Setup setup = state.setup;
        IntUnaryOperator rack = seat -> setup.rules.turn.capped(setup.cost(hands[seat]));
        int mover = Objects.requireNonNull(state.last()).seat;
        if (hands[mover].isEmpty()) {
            return payment().outcome(Ending.OUT, mover, hands.length, rack);
        }
        return state.allHavePassed() ? blocked(state, rack) : Outcome.unfinished(state);
    }

    @Override
    public List<String> explainScores(PublicState state, Cards[] hands) {
        Setup setup = state.setup;
        Outcome outcome = score(state, hands);
        return Sums.of(setup, outcome, seat -> {
            int worth = setup.cost(hands[seat]);
            int capped = setup.rules.turn.capped(worth);
            int debt = -outcome.score(seat);
            return "The " + setup.rules.deck.noun() + "s left add up to " + worth + "."
                    + (capped < worth ? " The highest penalty is " + capped + "." : "")
                    + (debt < capped ? " Less the winner's " + (capped - debt) + ", that costs " + debt + "." : "");
        });
    }

    /**
     * When everybody has passed, the lowest rack wins, and the others pay the difference. Of equal racks, the one that
     * played earlier wins. If all the racks are equal, nobody wins.
     */
    private Outcome blocked(PublicState state, IntUnaryOperator rack) {
        int first = state.setup.first;
        int players = state.setup.players;
        int winner = first;
        for (int seat = state.next(first); seat != first; seat = state.next(seat)) {
            winner = rack.applyAsInt(seat) < rack.applyAsInt(winner) ? seat : winner;
        }
        int lowest = rack.applyAsInt(winner);
        Outcome outcome = payment().outcome(Ending.BLOCKED, winner, players, seat -> rack.applyAsInt(seat) - lowest);
        return outcome.score(winner) > 0 ? outcome : new Outcome(Ending.BLOCKED, Outcome.NOBODY, new int[players]);
    }

    @Override
    public boolean winsOutright(SeatView view, Move move) {
        return move.kind() == Kind.PLAY
                && view.laidBy(move).size() == view.hand().size();
    }

    @Override
    public Payment payment() {
        return Payment.LOSERS_PAY_WINNER;
    }

    @Override
    public boolean isPlayedForPoints() {
        return false;
    }

    @Override
    public MatchFormat match() {
        return match;
    }
}
