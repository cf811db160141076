package dev.bestmove.rummy.text;

/** The suit letters and rank names of each public {@code Notation}. */
public enum Script {
    SKALE("KHTPWXYZ"),
    TILES("rbkogpwc"),
    CARDS("SHDCWXYZ");

    private final String letters;

    Script(String letters) {
        this.letters = letters;
    }

    /** Returns the default letter of each suit. */
    public String letters() {
        return letters;
    }

    /** Returns "card" or "tile". */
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
