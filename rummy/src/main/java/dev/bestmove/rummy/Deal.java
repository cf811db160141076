package dev.bestmove.rummy;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.MoveText;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.Setup;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One deal of gin, Rummikub, Okey or Indian rummy, and its referee. Immutable: an action gives a new one.
 *
 * <pre>{@code
 * Deal deal = Deal.of(Rules.GIN, 2, seed);
 * while (!deal.isOver()) {
 *     deal = deal.after(bots.get(deal.turn()).choose(deal.view()));
 * }
 * }</pre>
 */
public final class Deal {
    /** What the player to act must decide. */
    public enum Phase {
        /** Whether to take or pass: gin's first upcard, or a discard in Okey once the stock is empty. */
        OFFER,
        /** Where to draw from, or whether to drop. */
        DRAW,
        /** What to throw away, and whether to knock or declare. */
        DISCARD,
        /** What to lay on the shared table, if anything. */
        PLAY,
        /** Nothing: the deal is over. */
        OVER
    }

    /** How a deal ended. */
    public enum Ending {
        /** The knocker had less deadwood. */
        KNOCK,
        /** The defender had no more deadwood than the knocker. */
        UNDERCUT,
        /** The knocker had none. */
        GIN,
        /** The same, with no discard. */
        BIG_GIN,
        /** A hand was declared, or a rack emptied. */
        OUT,
        /** All but one dropped. */
        DROPS,
        /** All passed in turn. */
        BLOCKED,
        /** The stock ran out, and nobody scores. */
        STOCK,
        /** It reached 10,000 actions, and nobody scores. */
        LIMIT
    }

    final Rules rules;
    final DealState start;
    final DealState state;

    private final long seed;

    Deal(Rules rules, long seed, DealState start, DealState state) {
        this.rules = rules;
        this.seed = seed;
        this.start = start;
        this.state = state;
    }

    /** A deal of the seed's shuffle, in which seat 0 begins. */
    public static Deal of(Rules rules, int players, long seed) {
        return of(rules, players).seed(seed).build();
    }

    /** Begins a deal with more to say: a given deck, another first player, or the totals of a match. */
    public static Builder of(Rules rules, int players) {
        return new Builder(rules, players);
    }

    /** The deal after the action of the player to act. If that is illegal, the error names the rule. */
    public Deal after(Action action) {
        return after(action.in(state.board));
    }

    /** The same for an action's text. */
    public Deal after(String action) {
        return after(MoveText.read(state.board, action));
    }

    /** The same for several in turn. An error gives the action's number, from 1. */
    public Deal after(List<String> actions) {
        Deal deal = this;
        for (int i = 0; i < actions.size(); i++) {
            try {
                deal = deal.after(actions.get(i));
            } catch (InputException fault) {
                throw MoveText.numbered(fault, i, actions.get(i), "actions");
            }
        }
        return deal;
    }

    private Deal after(Move move) {
        return new Deal(rules, seed, start, state.after(move));
    }

    /** Whether no more can be done. */
    public boolean isOver() {
        return state.isOver();
    }

    /** What the player to act must decide. */
    public Phase phase() {
        return view().phase();
    }

    /** The seat to act, from 0. */
    public int turn() {
        return state.board.turn();
    }

    /** What the player to act knows. */
    public View view() {
        return new View(rules, state.sight());
    }

    /** What a seat knows. */
    public View view(int seat) {
        return new View(rules, state.sight(Bounds.check("seat", seat, 0, state.board.setup.players - 1)));
    }

    /** See {@link View#legal()}. */
    public List<Action> legal() {
        return view().legal();
    }

    /** The actions so far. */
    public List<Action> actions() {
        View view = view();
        return state.board.log().stream().map(event -> view.action(event.move)).toList();
    }

    /** The seed that it was dealt with. */
    public long seed() {
        return seed;
    }

    /** The seat that began. */
    public int first() {
        return state.board.setup.first;
    }

    /** By seat, the scores of a deal that is over. */
    public List<Integer> scores() {
        return IntStream.range(0, state.board.setup.players)
                .mapToObj(outcome()::score)
                .toList();
    }

    /** The seat that won a deal that is over, if one did. */
    public OptionalInt winner() {
        int winner = outcome().winner;
        return winner == Outcome.NOBODY ? OptionalInt.empty() : OptionalInt.of(winner);
    }

    /** How a deal that is over ended. */
    public Ending ending() {
        return Ending.valueOf(outcome().ending.name());
    }

    private Outcome outcome() {
        if (!isOver()) {
            throw new IllegalStateException("the deal is not over");
        }
        return state.outcome();
    }

    /** Collects the start of a deal. */
    public static final class Builder {
        private final Rules rules;
        private final int players;
        private long seed = 1;
        private int first;
        private @Nullable String deck;
        private List<Integer> totals = List.of();

        private Builder(Rules rules, int players) {
            this.rules = rules;
            this.players = players;
        }

        /** Decides the shuffle, and that of a stock that is made anew. It is 1 unless it is set. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /**
         * The deck in order: each seat's hand from seat 0, then any indicator or cut card, any upcard, and the stock
         * from its top. The list may stop anywhere, and the seed then shuffles the rest.
         */
        public Builder deck(String cards) {
            deck = cards;
            return this;
        }

        /** The seat that begins. */
        public Builder first(int seat) {
            first = seat;
            return this;
        }

        /** By seat, the totals of the match so far. */
        public Builder totals(List<Integer> totals) {
            this.totals = List.copyOf(totals);
            return this;
        }

        /** Checks that the rules describe a whole deal for so many players, and deals. */
        public Deal build() {
            DealRules game = rules.dealRules();
            int[] sums = Setup.totals(game, players, totals);
            Bounds.check("first", first, 0, players - 1);
            DealState start = deck == null
                    ? DealState.shuffled(game, first, sums, seed)
                    : DealState.stacked(game, first, sums, deck, seed);
            return new Deal(rules, seed, start, start);
        }
    }
}
