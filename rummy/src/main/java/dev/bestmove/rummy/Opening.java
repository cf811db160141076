package dev.bestmove.rummy;

import dev.bestmove.core.internal.StopCheck;
import java.util.ArrayList;
import java.util.List;

/**
 * What a hand is worth as an opening, and the house rule that lets the opening turn go on to the table. For one thread.
 *
 * <p>Under that rule the cards played must include an opening. So it finds the best play as if the player had opened; if that play's
 * cards hold no opening, any legal play has some card that it lacks, and each such card is made compulsory in turn.
 */
final class Opening {
    /** Holds the opening melds within the best play. */
    final Arranger opener;

    private final Arranger player;
    /** Tries the whole hand, so that {@link #opener} changes only for a better play. */
    private final Arranger tester;

    private final StopCheck stop;
    private final byte[] hand = new byte[Stock.CELLS];
    /** The cards played at each depth of the search. */
    private final List<byte[]> played = new ArrayList<>();

    private int best;

    Opening(Arranger player, StopCheck stop) {
        this.player = player;
        this.stop = stop;
        opener = new Arranger(stop);
        tester = new Arranger(stop);
    }

    /**
     * The player's stock holds the table and the hand, less so many wild cards that are {@code held} back. Returns the
     * least loss, or {@code limit} if none is below it.
     */
    int solve(Position position, int held, int limit) {
        best = limit;
        System.arraycopy(position.inHand, 0, hand, 0, Stock.CELLS);
        hand[Card.JOKER] -= (byte) held;
        if (opens(tester, position, hand, position.rules.opening(), false)) {
            branch(position, 0);
        }
        return best;
    }

    /** What the best melds of the hand alone are worth, up to what an opening needs. */
    int worth(Position position) {
        System.arraycopy(position.inHand, 0, hand, 0, Stock.CELLS);
        hand[Card.JOKER] = position.options.keepJokers() ? 0 : hand[Card.JOKER];
        int least = 0;
        for (int most = position.rules.opening(); least < most; ) {
            int middle = (least + most + 1) / 2;
            if (opens(tester, position, hand, middle, position.discards && !position.rules.meldAll())) {
                least = middle;
            } else {
                most = middle - 1;
            }
        }
        return least;
    }

    private static boolean opens(Arranger arranger, Position position, byte[] cards, int worth, boolean discard) {
        arranger.stock.reset(position.rules, Goal.CARDS);
        arranger.stock.fill(cards);
        arranger.stock.opening = worth;
        arranger.stock.discard = discard;
        int idle = arranger.stock.idleLoss();
        return arranger.solve(position, List.of(), idle) < idle;
    }

    private byte[] playedAt(int depth) {
        if (depth == played.size()) {
            played.add(new byte[Stock.CELLS]);
        }
        return played.get(depth);
    }

    private void branch(Position position, int depth) {
        int loss = player.solve(position, List.of(), best);
        if (loss >= best) {
            return;
        }
        Stock stock = player.stock;
        byte[] cards = playedAt(depth);
        for (int cell = 0; cell < Stock.CELLS; cell++) {
            cards[cell] = (byte) ((cell == Card.JOKER ? player.layout.jokers : 0) + hand[cell] - stock.have[cell]);
        }
        for (int cell = 0; cell < position.rules.columns() << 3; cell++) {
            cards[position.rules.wrap(cell)] += (byte) player.layout.reals(cell);
        }
        if (opens(opener, position, cards, position.rules.opening(), false)) {
            best = loss;
            return;
        }
        for (int cell = 0; cell < Stock.CELLS && !stop.stopped(); cell++) {
            byte must = stock.must[cell];
            if (cards[cell] < hand[cell]) {
                stock.must[cell] = (byte) (stock.have[cell] - hand[cell] + cards[cell] + 1);
                branch(position, depth + 1);
                stock.must[cell] = must;
            }
        }
    }
}
