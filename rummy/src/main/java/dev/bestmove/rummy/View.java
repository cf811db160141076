package dev.bestmove.rummy;

import dev.bestmove.core.InputException;
import dev.bestmove.rummy.problem.Problem;
import dev.bestmove.rummy.referee.Board;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.Legality;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.MoveText;
import dev.bestmove.rummy.referee.Sight;
import dev.bestmove.rummy.referee.TypedSight;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** All that one seat may know of a deal, and no more. Get one from {@link Deal#view()}, or {@link #of}. Immutable. */
public final class View {
    final Rules rules;
    final Sight sight;

    private final Board board;

    View(Rules rules, Sight sight) {
        this.rules = rules;
        this.sight = sight;
        board = sight.board();
    }

    /** Begins the view of a real game, for a seat from 0 that holds these cards now. */
    public static Builder of(Rules rules, int seat, String hand) {
        return new Builder(rules, seat, hand);
    }

    /** The sight, if its seat has a decision to make. */
    Sight toAct() {
        if (board.phase() == Board.Phase.OVER || board.turn() != seat()) {
            throw InputException.invalid("seat " + seat() + " has nothing to choose: "
                            + (board.phase() == Board.Phase.OVER
                                    ? "the deal is over"
                                    : "it is the turn of seat " + board.turn()))
                    .in("view");
        }
        return sight;
    }

    Action action(Move move) {
        return new Action(rules, sight.setup(), move);
    }

    /** Reads an action, such as {@code "discard KD"}. If it may not be taken, the error names the rule. */
    public Action action(String text) {
        Move move = MoveText.read(board, text);
        Legality.check(sight, move);
        return action(move);
    }

    /** Every action that the seat may take now; of Rummikub's plays, the five that lay the most. */
    public List<Action> legal() {
        return Legality.legal(sight).stream().map(this::action).toList();
    }

    /** The hand, the table and the cards known to be gone, for {@link Rummy#solve} and {@link Rummy#advise}. */
    public Position position() {
        Problem.Options options = new Problem.Options(rules.goal().measure, board.hasOpened(seat()), false, false);
        boolean discards = rules.handSize() > 0 && sight.hand().size() > rules.handSize();
        Problem problem = Problem.of(sight.setup().wilds, sight.hand().cells(), board.table(), options, discards);
        return new Position(
                rules,
                problem,
                false,
                sight.gone().minus(Cards.in(board.table())).cells());
    }

    /** The rules. */
    public Rules rules() {
        return rules;
    }

    /** The seat whose view this is, from 0. */
    public int seat() {
        return sight.seat();
    }

    /** What the player to act must decide. */
    public Deal.Phase phase() {
        return Deal.Phase.valueOf(board.phase().name());
    }

    /** The seat's cards, by suit and rank. */
    public List<Card> hand() {
        return rules.faces.cards(sight.hand().cells());
    }

    /** The cards that the seat has drawn from the stock, the earliest first. */
    public List<Card> drawn() {
        return rules.faces.cards(sight.drawn().cells());
    }

    /** The card that the pile began with. */
    public Optional<Card> upcard() {
        return rules.faces.cardIfAny(sight.setup().upcard);
    }

    /** The card that names the wild ones: Okey's indicator, or Indian rummy's cut card. */
    public Optional<Card> cut() {
        return rules.faces.cardIfAny(sight.setup().cut);
    }

    /** The discards, the top one last. */
    public List<Card> pile() {
        return rules.faces.cards(board.pile().cells());
    }

    /** The card taken from the pile in this turn. */
    public Optional<Card> taken() {
        return rules.faces.cardIfAny(board.taken());
    }

    /** The melds on the shared table. */
    public List<Meld> table() {
        return rules.faces.melds(board.table());
    }

    /** How many cards the stock has. */
    public int stock() {
        return board.stock();
    }

    /** By seat, how many cards it holds. */
    public List<Integer> sizes() {
        return bySeat(board::size);
    }

    /** By seat, the cards that it took from the pile and has not thrown away since. */
    public List<List<Card>> known() {
        return bySeat(seat -> rules.faces.cards(board.known(seat).cells()));
    }

    /** By seat, its total in the match before this deal. */
    public List<Integer> totals() {
        return bySeat(sight.setup()::total);
    }

    /** The seats that have opened, where the rules call for that. */
    public List<Integer> opened() {
        return board.openers();
    }

    /** The seats that have dropped out. */
    public List<Integer> dropped() {
        return board.droppers();
    }

    /** Every action so far, after its seat: {@code "1 discard KD"}. */
    public List<String> log() {
        return board.log().stream()
                .map(event -> event.seat + " " + action(event.move))
                .toList();
    }

    private <T> List<T> bySeat(IntFunction<T> value) {
        return IntStream.range(0, sight.setup().players).mapToObj(value).toList();
    }

    /**
     * Collects a view. Each method takes what the {@link View} method of its name returns, with cards as text. Give a
     * log, or else what can be seen now; whatever is given beside a log must agree with it.
     */
    public static final class Builder {
        private final Rules rules;
        private final TypedSight typed = new TypedSight();

        private Builder(Rules rules, int seat, String hand) {
            this.rules = rules;
            typed.seat = seat;
            typed.hand = hand;
        }

        /** How many play; unless it is given, the fewest that the other fields allow. */
        public Builder players(int players) {
            typed.players = players;
            return this;
        }

        /** Okey's indicator. */
        public Builder indicator(String card) {
            typed.indicator = card;
            return this;
        }

        /** Indian rummy's cut card. */
        public Builder cut(String card) {
            typed.cut = card;
            return this;
        }

        /** See {@link View#phase()}. It follows from the hand, but for the offer of gin's first upcard. */
        public Builder phase(Deal.Phase phase) {
            typed.phase = Board.Phase.valueOf(phase.name());
            return this;
        }

        /** See {@link View#log()}. */
        public Builder log(List<String> entries) {
            typed.log = List.copyOf(entries);
            return this;
        }

        /** See {@link View#totals()}. */
        public Builder totals(List<Integer> totals) {
            typed.totals = List.copyOf(totals);
            return this;
        }

        /** See {@link View#upcard()}. */
        public Builder upcard(String card) {
            typed.upcard = card;
            return this;
        }

        /** See {@link View#drawn()}. */
        public Builder drawn(String cards) {
            typed.drawn = cards;
            return this;
        }

        /** See {@link View#pile()}. */
        public Builder pile(String cards) {
            typed.pile = cards;
            return this;
        }

        /** See {@link View#taken()}. */
        public Builder taken(String card) {
            typed.taken = card;
            return this;
        }

        /** See {@link View#table()}. */
        public Builder table(String melds) {
            typed.table = melds;
            return this;
        }

        /** See {@link View#stock()}. */
        public Builder stock(int cards) {
            typed.stock = cards;
            return this;
        }

        /** See {@link View#sizes()}. Unless they or the stock are given, each other rack is as it was dealt. */
        public Builder sizes(List<Integer> sizes) {
            typed.sizes = List.copyOf(sizes);
            return this;
        }

        /** See {@link View#known()}. */
        public Builder known(List<String> cards) {
            typed.known = List.copyOf(cards);
            return this;
        }

        /**
         * See {@link View#opened()}. Unless it is given, it is worked out from the sizes and the table. Without the
         * sizes, all are taken to have opened once the table has a meld.
         */
        public Builder opened(List<Integer> seats) {
            typed.opened = List.copyOf(seats);
            return this;
        }

        /** See {@link View#dropped()}. */
        public Builder dropped(List<Integer> seats) {
            typed.dropped = List.copyOf(seats);
            return this;
        }

        /** Checks the cards against the deck, and the log against the rules. */
        public View build() {
            return new View(rules, typed.read(rules.dealRules()));
        }
    }
}
