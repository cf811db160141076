package dev.bestmove.rummy;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.MoveText;
import dev.bestmove.rummy.referee.Outcome;
import dev.bestmove.rummy.referee.Setup;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One deal of a rummy game, with its referee. A deal is immutable: making an action returns a new deal, so a search can
 * branch from any state. {@link Match} adds the scores of several deals up.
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
        /**
         * Whether to take a card or pass. This is for gin's first upcard, and for a discard in Okey or Rummy 500 with
         * no stock left.
         */
        OFFER,
        /** Whether to draw from the stock or take from the pile. In Indian rummy, the player may also drop. */
        DRAW,
        /** What to discard, and whether to knock or declare. In Okey 101 and Rummy 500, also what to lay first. */
        DISCARD,
        /** What to lay on the shared table, if anything. */
        PLAY,
        /** Nothing: the deal is over. */
        OVER
    }

    /** How a deal ended. */
    public enum Ending {
        /** A player knocked, and had less deadwood than the defender. */
        KNOCK,
        /** A player knocked, but the defender had as little deadwood or less. */
        UNDERCUT,
        /** A player knocked with no deadwood. */
        GIN,
        /** A player melded the whole hand after drawing, and discarded nothing. */
        BIG_GIN,
        /** A player declared a winning hand, or emptied their rack. */
        OUT,
        /** All the players but one dropped out. */
        DROPS,
        /** A player declared wrongly, and only one other was still playing. */
        MISDECLARED,
        /** Every player passed, one after the other. */
        BLOCKED,
        /** The stock ran out. Nobody scores, except in Okey 101 and Rummy 500. */
        STOCK,
        /** The deal reached 10,000 actions, and nobody scores. */
        LIMIT,
        /** All four players opened with pairs in Okey 101, and nobody scores. */
        ALL_PAIRS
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

    /** A new deal, shuffled by the seed, in which seat 0 plays first. */
    public static Deal of(Rules rules, int players, long seed) {
        return builder(rules, players).seed(seed).build();
    }

    /** A builder for a deal with a given order of cards, another first player, or the totals of a match. */
    public static Builder builder(Rules rules, int players) {
        return new Builder(rules, players);
    }

    /** How many people usually play under these rules: four in Okey 101 and with partners, and otherwise two. */
    public static int usualPlayers(Rules rules) {
        return rules.dealRules().game.usualPlayers();
    }

    /** The deal after the player to act makes an action. An illegal action throws an error that names the rule. */
    public Deal after(Action action) {
        return after(action.in(state.publicState));
    }

    /** The deal after an action that is given as text, such as {@code "discard KD"}. */
    public Deal after(String action) {
        return after(MoveText.read(state.publicState, action));
    }

    /** The deal after several actions, in order. An error gives the number of the illegal action, counting from 1. */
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

    /** Whether the deal has ended. */
    public boolean isOver() {
        return state.isOver();
    }

    /** What the player to act must decide. */
    public Phase phase() {
        return view().phase();
    }

    /** The seat whose turn it is. Seats are numbered from 0. */
    public int turn() {
        return state.publicState.turn();
    }

    /** What the player to act knows. */
    public View view() {
        return new View(rules, state.view());
    }

    /** What a seat knows. */
    public View view(int seat) {
        return new View(rules, state.view(Bounds.check("seat", seat, 0, state.publicState.setup.players - 1)));
    }

    /** The actions that the player to act may make. See {@link View#legal()}. */
    public List<Action> legal() {
        return view().legal();
    }

    /** The actions made so far, in order. */
    public List<Action> actions() {
        View view = view();
        return state.publicState.log().stream()
                .map(event -> view.action(event.move))
                .toList();
    }

    /** The seed that shuffled this deal. */
    public long seed() {
        return seed;
    }

    /** The seat that played first. */
    public int first() {
        return state.publicState.setup.first;
    }

    /** This deal's number in its match, from 1. */
    public int number() {
        return state.publicState.setup.deal;
    }

    /** Each seat's score. The deal must be over. */
    public List<Integer> scores() {
        return IntStream.range(0, state.publicState.setup.players)
                .mapToObj(outcome()::score)
                .toList();
    }

    /**
     * For each seat, a sentence or two on how its score adds up. The list is empty if the deal ended with no score for
     * anybody. The deal must be over.
     */
    public List<String> sums() {
        return outcome().ending == Ending.LIMIT ? List.of() : state.explainScores();
    }

    /**
     * The seat that won, if any did. In Okey 101 and Rummy 500 it has the best score, and its partner, if it has one,
     * wins too. The deal must be over.
     */
    public OptionalInt winner() {
        int winner = outcome().winner;
        return winner == Outcome.NOBODY ? OptionalInt.empty() : OptionalInt.of(winner);
    }

    /** How the deal ended. It must be over. */
    public Ending ending() {
        return outcome().ending;
    }

    Setup setup() {
        return state.publicState.setup;
    }

    Outcome outcome() {
        if (!isOver()) {
            throw new IllegalStateException("the deal is not over");
        }
        return state.outcome();
    }

    /** Two deals are equal if they have the same rules, seed, totals and cards, and the same actions were made. */
    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Deal that && identity().equals(that.identity());
    }

    @Override
    public int hashCode() {
        return identity().hashCode();
    }

    private List<Object> identity() {
        List<View> views =
                IntStream.range(0, setup().players).mapToObj(this::view).toList();
        return List.of(seed, views, Arrays.stream(state.stock()).boxed().toList());
    }

    @Override
    public String toString() {
        return "a deal of " + rules + " with seed " + seed + ", after " + actions();
    }

    /** Collects what a deal starts from. */
    public static final class Builder {
        private final Rules rules;
        private final int players;
        private long seed = 1;
        private @Nullable Integer first;
        private int deal = 1;
        private @Nullable String deck;
        private List<Integer> totals = List.of();

        private Builder(Rules rules, int players) {
            this.rules = rules;
            this.players = players;
        }

        /** Sets the seed that shuffles the deck, and any new stock that is made from the discards. The default is 1. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /**
         * Sets the order of the deck. List each seat's hand, starting with seat 0 and skipping any seat that is out of
         * a pool. Then list the indicator or cut card and the upcard, if the game has them, and then the stock from the
         * top. The list may stop anywhere, and the seed shuffles the remaining cards.
         */
        public Builder deck(String cards) {
            deck = cards;
            return this;
        }

        /** Sets the seat that plays first. The default is 0, or in a pool the lowest seat that is still in. */
        public Builder first(int seat) {
            first = seat;
            return this;
        }

        /** Sets each seat's total in the match before this deal. In a pool, totals are positive penalty points. */
        public Builder totals(List<Integer> totals) {
            this.totals = List.copyOf(totals);
            return this;
        }

        /** Sets the deal's number in its match. The default is 1. */
        public Builder deal(int number) {
            deal = number;
            return this;
        }

        /** Deals the cards. Throws if the rules describe no whole deal, or not for this number of players. */
        public Deal build() {
            DealRules game = rules.dealRules();
            int[] sums = Setup.totals(game, players, totals, deal);
            int starter = first == null
                    ? Integer.numberOfTrailingZeros(~game.seatsOut(sums))
                    : Setup.seatInPlay(game, sums, "first", first);
            DealState start = deck == null
                    ? DealState.shuffled(game, starter, sums, deal, seed)
                    : DealState.stacked(game, starter, sums, deal, deck, seed);
            return new Deal(rules, seed, start, start);
        }
    }
}
