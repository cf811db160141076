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
 * and then draws and discards for a while. Of several such hands, one is picked by how well it explains what its owner
 * took and spurned. A rack whose owner lays what it can is drawn mostly from the tiles that do not fit the table.
 */
final class HiddenCards {
    private static final float FITS_TABLE = 0.15f;
    private static final int MAX_TURNS = 30;

    // How much less likely a hand is if it melds a card that was just spurned, or does not meld one that was taken.
    private static final double MELDS_SPURNED = 0.05;
    private static final double LACKS_TAKEN = 0.2;

    private final Sight sight;
    private final Cards unseen;
    /** By seat and cell. */
    private final float[][] odds;

    private final int[] draws;
    private final Tells[] tells;

    HiddenCards(Sight sight) {
        this.sight = sight;
        Board board = sight.board();
        unseen = sight.unseen();
        odds = new float[sight.setup().players][Cell.COUNT];
        draws = new int[odds.length];
        tells = new Tells[odds.length];
        Arrays.fill(draws, board.turnsUnseen());
        board.log().forEach(event -> draws[event.seat] += event.move.kind() == Move.Kind.DRAW ? 1 : 0);
        for (int seat = 0; seat < odds.length; seat++) {
            tells[seat] = new Tells(sight, unseen, seat);
            boolean lays = isAtTable() && board.hasOpened(seat) && !hoards(board, seat);
            for (int card : unseen.kinds()) {
                odds[seat][card] = lays && fitsTable(card) ? FITS_TABLE : tells[seat].odds(card);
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
                Cards hidden = likely(seat, rest, dice);
                hands[seat] = hidden.plus(sight.board().known(seat));
                rest = rest.minus(hidden);
            }
        }
        int[] stock = rest.cells();
        dice.shuffle(stock);
        return DealState.imagined(sight, hands, stock, dice.nextLong());
    }

    private Cards likely(int seat, Cards pool, Dice dice) {
        int tries = switch (sight.rules().style) {
            case KNOCK -> 24;
            case DECLARE -> 3;
            case TABLE -> 1;
        };
        Cards picked = Cards.NONE;
        double sum = 0;
        for (int i = 0; i < tries; i++) {
            Cards hidden = hidden(seat, pool, dice);
            double weight =
                    likelihood(seat, hidden.plus(sight.board().known(seat)).once());
            sum += weight;
            picked = below(sum, dice) <= weight ? hidden : picked;
        }
        return picked;
    }

    private double likelihood(int seat, long held) {
        double weight = 1;
        for (long rest = sight.rules().all.once() & ~held; rest != 0; rest &= rest - 1) {
            float spurned = tells[seat].spurned(rest & -rest);
            weight *= spurned > 0 && Neighbours.melds(rest & -rest, held) ? StrictMath.pow(MELDS_SPURNED, spurned) : 1;
        }
        for (long rest = sight.board().known(seat).once(); rest != 0; rest &= rest - 1) {
            weight *= Neighbours.melds(rest & -rest, held) ? 1 : LACKS_TAKEN;
        }
        return weight;
    }

    private Cards hidden(int seat, Cards pool, Dice dice) {
        Setup setup = sight.setup();
        Cards known = sight.board().known(seat);
        Cards hidden = Cards.NONE;
        for (int count = known.size(); count < sight.board().size(seat); count++) {
            hidden = hidden.with(draw(pool.minus(hidden), seat, dice));
        }
        // The real draws that were no good are in the pile. So the fewer cards are left, the less choice there
        // was among those.
        double left =
                (pool.size() - hidden.size()) / (double) (setup.rules.all.size() - setup.players * setup.rules.dealt);
        long turns = isAtTable() || sight.board().hasDropped(seat)
                ? 0
                : Math.min(Math.round((draws[seat] + known.size()) * left * left), MAX_TURNS);
        for (int turn = 0; turn < turns && pool.size() > hidden.size(); turn++) {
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
        double left = below(sum, dice);
        int at = 0;
        for (; at < cards.length - 1 && left >= odds[seat][cards[at]]; at++) {
            left -= odds[seat][cards[at]];
        }
        return cards[at];
    }

    /** A number from 0 up to {@code bound}. */
    private static double below(double bound, Dice dice) {
        return bound * dice.below(1 << 30) / (1 << 30);
    }
}
