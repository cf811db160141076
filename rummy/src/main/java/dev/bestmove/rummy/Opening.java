package dev.bestmove.rummy;

import java.util.ArrayList;
import java.util.List;

/**
 * The house rule that lets a player go on to use the table in the opening turn. For one thread.
 *
 * <p>The cards played must include an opening. So it finds the best play as if the player had opened; if that play's
 * cards hold no opening, any legal play has some card that it lacks, and each such card is made compulsory in turn.
 */
final class Opening {
    /** Holds the opening melds within the best play. */
    final Arranger opener;

    private final Arranger player;
    private final Clock clock;
    private final byte[] bestPlayed = new byte[Stock.CELLS];
    /** The cards played at each depth of the search. */
    private final List<byte[]> played = new ArrayList<>();

    private int best;

    Opening(Arranger player, Clock clock) {
        this.player = player;
        this.clock = clock;
        opener = new Arranger(clock);
    }

    /** The player's stock holds the hand and the table. Returns the least loss, or {@code limit} if none is below it. */
    int solve(Position position, int limit) {
        best = limit;
        byte[] hand = playedAt(0);
        for (int cell = 0; cell < Stock.CELLS; cell++) {
            hand[cell] = (byte) (player.stock.have[cell] - position.onTable[cell]);
        }
        if (opens(position, hand)) {
            branch(position, 0);
        }
        return best;
    }

    /** Leaves the opening of the best play in {@link #opener}. */
    boolean reopen(Position position) {
        return opens(position, bestPlayed);
    }

    private boolean opens(Position position, byte[] cards) {
        opener.stock.reset(position.rules, Goal.CARDS);
        opener.stock.fill(cards);
        opener.stock.opening = position.rules.opening();
        int idle = opener.stock.idleLoss();
        return opener.solve(position, List.of(), idle) < idle;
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
        byte[] cards = playedAt(depth);
        for (int cell = 0; cell < Stock.CELLS; cell++) {
            cards[cell] = (byte) ((cell == Card.JOKER ? player.layout.jokers : 0) - position.onTable[cell]);
        }
        for (int cell = 0; cell < position.rules.columns() << 3; cell++) {
            cards[position.rules.wrap(cell)] += (byte) player.layout.reals(cell);
        }
        if (opens(position, cards)) {
            best = loss;
            System.arraycopy(cards, 0, bestPlayed, 0, Stock.CELLS);
            return;
        }
        Stock stock = player.stock;
        for (int cell = 0; cell < Stock.CELLS && !clock.late(); cell++) {
            byte must = stock.must[cell];
            if (position.onTable[cell] + cards[cell] < stock.have[cell]) {
                stock.must[cell] = (byte) (position.onTable[cell] + cards[cell] + 1);
                branch(position, depth + 1);
                stock.must[cell] = must;
            }
        }
    }
}
