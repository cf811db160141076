package dev.bestmove.bench;

import dev.bestmove.rummy.Card;

/** A Rummikub turn as its peers take it: counts by tile, which is {@code 13 * colour + rank - 1}, or the joker. */
final class Tiles {
    static final int JOKER = 52;
    static final int OPENING = 30;
    /** A peer's score is this for each tile laid, plus the tiles' points. */
    static final int PER_TILE = 1000;

    final int[] rack = new int[JOKER + 1];
    /** Empty for a player who has not opened, and so may not touch it. */
    final int[] table = new int[JOKER + 1];

    final boolean opened;

    Tiles(RummikubJobs.Turn turn) {
        opened = turn.opened();
        turn.rack().forEach(card -> rack[of(card)]++);
        if (opened) {
            turn.table().forEach(meld -> meld.places().forEach(place -> table[of(place.card())]++));
        }
    }

    static int of(Card card) {
        return card.isJoker() ? JOKER : 13 * card.suit() + card.rank() - 1;
    }

    static int points(int tile) {
        return tile == JOKER ? 30 : tile % 13 + 1;
    }
}
