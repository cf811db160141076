package dev.bestmove.rummy;

/** How cards are written. The letters past the fourth serve rules with more suits. */
public enum Notation {
    /** A rank from 1, and a suit K, H, T, P, W, X, Y or Z: {@code 10H}. */
    SKALE("KHTPWXYZ"),
    /** A colour r, b, k, o, g, p, w or c, and a rank: {@code r7}. */
    TILES("rbkogpwc"),
    /** A rank A, 2 to 10, J, Q, K, and a suit S, H, D, C, W, X, Y or Z: {@code QS}. */
    CARDS("SHDCWXYZ");

    /** The letter of each suit. */
    final String suits;

    Notation(String suits) {
        this.suits = suits;
    }

    /** What one piece of the deck is called. */
    String noun() {
        return this == TILES ? "tile" : "card";
    }

    String rankName(int rank) {
        return this == CARDS && (rank == 1 || rank >= 11 && rank <= 13)
                ? "AJQK".charAt(Math.max(0, rank - 10)) + ""
                : "" + rank;
    }

    /** The rank that a text names, or 0. */
    int rank(String text) {
        int letter = this == CARDS && text.length() == 1 ? "ATJQK".indexOf(Character.toUpperCase(text.charAt(0))) : -1;
        if (letter >= 0) {
            return letter == 0 ? 1 : 9 + letter;
        }
        int rank = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9 || i > 3) {
                return 0;
            }
            rank = rank * 10 + digit;
        }
        return rank;
    }
}
