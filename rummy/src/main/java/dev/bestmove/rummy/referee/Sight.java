package dev.bestmove.rummy.referee;

import dev.bestmove.rummy.problem.Measure;
import dev.bestmove.rummy.problem.Problem;

/**
 * All that one seat knows. Nothing in it leads to a hidden card, so a bot that is given one cannot cheat.
 *
 * @param drawn the cards that this seat drew from the stock, as far back as they are known
 */
public record Sight(Board board, int seat, Cards hand, Pile drawn) {
    public Setup setup() {
        return board.setup;
    }

    public DealRules rules() {
        return board.setup.rules;
    }

    /** The cards that may be in the stock, or in another hand unbeknown. */
    public Cards unseen() {
        return rules().all.minus(hand).minus(gone());
    }

    /** The cards known to be elsewhere. */
    public Cards gone() {
        Cards gone = board.shown();
        for (int other = 0; other < board.setup.players; other++) {
            gone = other == seat ? gone : gone.plus(board.known(other));
        }
        return gone;
    }

    /** The turn at the shared table with some of the rack, for the most cards. */
    public Problem atTable(Cards cards) {
        return board.setup.problem(cards, board.table(), Measure.CARDS, board.hasOpened(seat));
    }

    /** The cards that a play lays from the hand. */
    public Cards laidBy(Move play) {
        return Cards.in(play.melds()).minus(board.onTable);
    }
}
