package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.Cell;

/**
 * A card that is placed before a sweep, as one number: its cell, whether a wild card fills that, and its meld.
 *
 * <pre>
 *   bits   9 and up   8      0..7
 *          meld       wild   cell
 * </pre>
 *
 * <p>The table's melds have their indexes, and the required pure runs follow them.
 */
final class FixedCard {
    private static final int WILD = Cell.COUNT;

    private FixedCard() {}

    static int of(int meld, int cell, boolean wild) {
        assert meld >= 0 && cell >= 0 && cell < Cell.COUNT;
        return meld << 9 | (wild ? WILD : 0) | cell;
    }

    static int meld(int fixed) {
        return fixed >> 9;
    }

    static int cell(int fixed) {
        return fixed & WILD - 1;
    }

    static boolean isWild(int fixed) {
        return (fixed & WILD) != 0;
    }
}
