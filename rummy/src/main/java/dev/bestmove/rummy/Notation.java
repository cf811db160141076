package dev.bestmove.rummy;

import dev.bestmove.rummy.text.Script;

/**
 * A way of writing cards as text. Each notation has eight suit letters. The last four are for rules with more than four
 * suits.
 */
public enum Notation {
    /** A number for the rank, then a suit letter K, H, T, P, W, X, Y or Z. For example, {@code 10H}. */
    SKALE(Script.SKALE),
    /** A colour letter r, b, k, o, g, p, w or c, then a number for the rank. For example, {@code r7}. */
    TILES(Script.TILES),
    /** A rank A, 2 to 10, J, Q or K, then a suit letter S, H, D, C, W, X, Y or Z. For example, {@code QS}. */
    CARDS(Script.CARDS);

    final Script script;

    Notation(Script script) {
        this.script = script;
    }
}
