package dev.bestmove.rummy.referee;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.text.TableCheck;
import java.util.Arrays;

/** A {@link Board} with the cards that it hides. Immutable. */
public final class DealState {
    public final Board board;

    private final Cards[] hands;
    private final Pile[] drawn;
    /** The stock is the last so many of these, as the board counts it, and is drawn from the front. */
    private final int[] stock;

    private final long seed;
    private final Sight mover;

    private DealState(Board board, Cards[] hands, Pile[] drawn, int[] stock, long seed) {
        this.board = board;
        this.hands = hands;
        this.drawn = drawn;
        this.stock = stock;
        this.seed = seed;
        mover = new Sight(board, board.turn, hands[board.turn], drawn[board.turn]);
    }

    /** A deal of the seed's own shuffle. There is a checked total for each seat. */
    public static DealState shuffled(DealRules rules, int first, int[] totals, long seed) {
        int[] deck = rules.ordered();
        shuffle(rules, deck, totals.length * rules.dealt, seed);
        return dealt(rules, first, totals, deck, seed);
    }

    /** A deal of a deck that begins with the cards of a text. The seed shuffles the rest, and any later stock. */
    public static DealState stacked(DealRules rules, int first, int[] totals, String text, long seed) {
        int[] top = TableCheck.cards(rules.deck, text, "deck");
        int[] rest = rules.all.minus(Cards.of(top)).cells();
        int cut = totals.length * rules.dealt;
        // The jokers come last, so if the first of the rest is one, they all are.
        if (rules.hasIndicator() && (cut < top.length ? top[cut] : rest[0]) == Cell.JOKER) {
            throw InputException.invalid(rules.deck.noun() + " " + (cut + 1)
                            + " of the deck is the indicator, which is never a false joker")
                    .in("deck");
        }
        shuffle(rules, rest, cut - top.length, seed);
        int[] deck = Arrays.copyOf(top, top.length + rest.length);
        System.arraycopy(rest, 0, deck, top.length, rest.length);
        return dealt(rules, first, totals, deck, seed);
    }

    /** Shuffles until any indicator is no false joker. {@code cut} is its index, or negative if it is not here. */
    private static void shuffle(DealRules rules, int[] cards, int cut, long seed) {
        Dice dice = new Dice(seed);
        do {
            dice.shuffle(cards);
        } while (rules.hasIndicator() && cut >= 0 && cards[cut] == Cell.JOKER);
    }

    private static DealState dealt(DealRules rules, int first, int[] totals, int[] deck, long seed) {
        Cards[] hands = new Cards[totals.length];
        int at = 0;
        for (int seat = 0; seat < hands.length; seat++, at += rules.dealt) {
            hands[seat] = Cards.of(deck, at, at + rules.dealt);
        }
        int cut = rules.hasCut() ? deck[at++] : Cell.NONE;
        Setup setup = new Setup(rules, first, totals.clone(), cut, rules.hasUpcard() ? deck[at] : Cell.NONE);
        return new DealState(new Board(setup), hands, nothingDrawn(hands.length), deck, seed);
    }

    /** A deal that agrees with what a seat knows. Nobody may change the arrays afterwards. */
    public static DealState imagined(Sight sight, Cards[] hands, int[] stock, long seed) {
        assert hands[sight.seat()].equals(sight.hand()) && stock.length >= sight.board().stock;
        Pile[] drawn = nothingDrawn(hands.length);
        drawn[sight.seat()] = sight.drawn();
        return new DealState(sight.board(), hands, drawn, stock, seed);
    }

    private static Pile[] nothingDrawn(int players) {
        Pile[] drawn = new Pile[players];
        Arrays.fill(drawn, Pile.EMPTY);
        return drawn;
    }

    public boolean isOver() {
        return board.phase == Board.Phase.OVER;
    }

    /** What the player to act knows. */
    public Sight sight() {
        return mover;
    }

    public Sight sight(int seat) {
        return new Sight(board, seat, hands[seat], drawn[seat]);
    }

    /** The stock, the next card first. */
    public int[] stock() {
        return Arrays.copyOfRange(stock, stock.length - board.stock, stock.length);
    }

    /** Throws if the move is illegal. */
    public DealState after(Move move) {
        Sight sight = sight();
        Legality.check(sight, move);
        Cards hand = sight.hand();
        return switch (move.kind()) {
            case PASS, DROP -> new DealState(board.after(move), hands, drawn, stock, seed);
            case DRAW -> drawing(hand);
            case TAKE -> holding(move, hand.with(board.pile.top()), drawn, stock);
            case PLAY -> holding(move, hand.minus(sight.laidBy(move)), drawn, stock);
            case DISCARD, KNOCK, DECLARE -> holding(move, move.kept(hand), drawn, stock);
        };
    }

    private DealState drawing(Cards hand) {
        int[] from = stock;
        if (board.stock == 0) {
            from = board.pile.below().cells();
            new Dice(Dice.stream(seed, board.actions())).shuffle(from);
        }
        int card = from[board.stock == 0 ? 0 : from.length - board.stock];
        Pile[] more = drawn.clone();
        more[board.turn] = drawn[board.turn].with(card);
        return holding(Move.DRAW, hand.with(card), more, from);
    }

    private DealState holding(Move move, Cards hand, Pile[] drawnNow, int[] stockNow) {
        Cards[] now = hands.clone();
        now[board.turn] = hand;
        return new DealState(board.after(move), now, drawnNow, stockNow, seed);
    }

    /** Scores a deal that is over. */
    public Outcome outcome() {
        assert isOver();
        return Showdown.of(board, hands);
    }
}
