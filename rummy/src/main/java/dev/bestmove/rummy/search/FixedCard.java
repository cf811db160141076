package dev.bestmove.rummy.search;

import dev.bestmove.rummy.problem.Cell;

/**
 * Packs into an int a card that the {@link Arranger} places before a sweep: its cell, whether a wild card fills the
 * cell, and the number of its meld.
 *
 * <pre>
 *   bits   9 and up   8      0..7
 *          meld       wild   cell
 * </pre>
 *
 * <p>The table's melds are numbered first, and then the required pure runs.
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
