package dev.bestmove.rummy;

import dev.bestmove.rummy.text.Script;

/** How cards are written. The letters past the fourth serve rules with more suits. */
public enum Notation {
    /** A rank from 1, and a suit K, H, T, P, W, X, Y or Z: {@code 10H}. */
    SKALE(Script.SKALE),
    /** A colour r, b, k, o, g, p, w or c, and a rank: {@code r7}. */
    TILES(Script.TILES),
    /** A rank A, 2 to 10, J, Q, K, and a suit S, H, D, C, W, X, Y or Z: {@code QS}. */
    CARDS(Script.CARDS);

    final Script script;

    Notation(Script script) {
        this.script = script;
    }
}
