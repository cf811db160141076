package dev.bestmove.rummy.bots;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.referee.Board;
import dev.bestmove.rummy.referee.Cards;
import dev.bestmove.rummy.referee.DealRules;
import dev.bestmove.rummy.referee.DealState;
import dev.bestmove.rummy.referee.Move;
import dev.bestmove.rummy.referee.Setup;
import dev.bestmove.rummy.referee.Sight;
import java.util.Arrays;

/**
 * Deals again the cards that a seat cannot see. Immutable.
 *
 * <p>A hand dealt at random would be far weaker than a real one. So each imagined hand is drawn by the {@link Tells},
 * and then draws and discards as often as the real one has. A rack whose owner lays what it can is drawn mostly from
 * the tiles that do not fit the table.
 */
final class HiddenCards {
    private static final float FITS_TABLE = 0.15f;
    private static final int MOST_TURNS = 30;

    private final Sight sight;
    private final Cards unseen;
    /** By seat and cell. */
    private final float[][] odds;

    private final int[] draws;

    HiddenCards(Sight sight) {
        this.sight = sight;
        Board board = sight.board();
        unseen = sight.unseen();
        odds = new float[sight.setup().players][Cell.COUNT];
        draws = new int[odds.length];
        Arrays.fill(draws, board.turnsUnseen());
        board.log().forEach(event -> draws[event.seat] += event.move.kind() == Move.Kind.DRAW ? 1 : 0);
        for (int seat = 0; seat < odds.length; seat++) {
            Tells tells = new Tells(sight, unseen, seat);
            boolean lays = isAtTable() && board.hasOpened(seat) && !hoards(board, seat);
            for (int card : unseen.kinds()) {
                odds[seat][card] = lays && fitsTable(card) ? FITS_TABLE : tells.odds(card);
            }
        }
    }

    /** Whether a seat has opened and yet holds far more than a player who lays what it can. */
    static boolean hoards(Board board, int seat) {
        return board.hasOpened(seat) && board.size(seat) > 3 * board.setup.rules.dealt / 2;
    }

    private boolean isAtTable() {
        return sight.rules().style == DealRules.Style.TABLE;
    }

    private boolean fitsTable(int card) {
        return card != Cell.JOKER
                && Setup.loss(sight.setup()
                                .problem(Cards.NONE.with(card), sight.board().table(), Measure.CARDS, true))
                        == 0;
    }

    DealState deal(Dice dice) {
        Cards[] hands = new Cards[odds.length];
        Cards rest = unseen;
        for (int seat = 0; seat < hands.length; seat++) {
            if (seat == sight.seat()) {
                hands[seat] = sight.hand();
            } else {
                Cards hidden = hidden(seat, rest, dice);
                hands[seat] = hidden.plus(sight.board().known(seat));
                rest = rest.minus(hidden);
            }
        }
        int[] stock = rest.cells();
        dice.shuffle(stock);
        return DealState.imagined(sight, hands, stock, dice.nextLong());
    }

    private Cards hidden(int seat, Cards pool, Dice dice) {
        Setup setup = sight.setup();
        Cards known = sight.board().known(seat);
        Cards hidden = Cards.NONE;
        for (int count = known.size(); count < sight.board().size(seat); count++) {
            hidden = hidden.with(draw(pool.minus(hidden), seat, dice));
        }
        int turns = isAtTable() || sight.board().hasDropped(seat) ? 0 : draws[seat] + known.size();
        for (int turn = 0; turn < Math.min(turns, MOST_TURNS) && pool.size() > hidden.size(); turn++) {
            Cards more = hidden.with(draw(pool.minus(hidden), seat, dice));
            Cards kept = more.without(QuickPlay.worst(setup, more.plus(known), more));
            // With a hand that all melds, the deal would be over.
            hidden = setup.isAllMelded(kept.plus(known)) ? hidden : kept;
        }
        return hidden;
    }

    private int draw(Cards pool, int seat, Dice dice) {
        int[] cards = pool.cells();
        double sum = 0;
        for (int card : cards) {
            sum += odds[seat][card];
        }
        double left = sum * dice.below(1 << 30) / (1 << 30);
        int at = 0;
        for (; at < cards.length - 1 && left >= odds[seat][cards[at]]; at++) {
            left -= odds[seat][cards[at]];
        }
        return cards[at];
    }
}
