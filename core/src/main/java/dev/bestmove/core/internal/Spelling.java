package dev.bestmove.core.internal;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a mistyped one was probably meant to be. */
public final class Spelling {
    private static final int MAX_LENGTH = 40;

    /** A name may have one typo for so many characters, and {@link #MAX_TYPOS} in all. */
    private static final int LENGTH_PER_TYPO = 3;

    private static final int MAX_TYPOS = 2;

    /** The fewest characters that count as the start of a longer name. */
    private static final int MIN_PREFIX = 3;

    private static final int UNRELATED = Integer.MAX_VALUE;

    private Spelling() {}

    /**
     * The known name that differs from the typed one only by a typo or two, by its ending, or by a family in front, as
     * {@code pieces.pack} does from {@code pack}. Empty if there is none: the nearest name may be no help at all.
     */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        String nearest = null;
        int least = UNRELATED;
        String wanted = typed.length() > MAX_LENGTH ? "" : plain(typed);
        for (String candidate : known) {
            int difference = wanted.isEmpty() ? UNRELATED : difference(wanted, plain(candidate));
            if (difference < least) {
                least = difference;
                nearest = candidate;
            }
        }
        return Optional.ofNullable(nearest);
    }

    /** Letter case and what stands between words are no difference. */
    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }

    /** Lower is likelier. Any typo is likelier than another ending. */
    private static int difference(String typed, String known) {
        int family = known.indexOf('.') + 1;
        if (family > 0 && (typed.indexOf('.') < 0 || typed.startsWith(known.substring(0, family)))) {
            // A family that both have makes two names no more alike.
            int own = difference(typed.substring(typed.indexOf('.') + 1), known.substring(family));
            return own != UNRELATED || typos(typed, known) > 1 ? own : 1;
        }
        int typos = typos(typed, known);
        int allowed = Math.min(MAX_TYPOS, Math.max(typed.length(), known.length()) / LENGTH_PER_TYPO);
        if (typos <= allowed && (typos < MAX_TYPOS || !typed.isEmpty() && known.indexOf(typed.charAt(0)) == 0)) {
            return typos;
        }
        boolean prefix = known.startsWith(typed) || typed.startsWith(known);
        return prefix && Math.min(typed.length(), known.length()) >= MIN_PREFIX ? MAX_TYPOS + typos : UNRELATED;
    }

    /** How many characters must be added, dropped, replaced or swapped with a neighbour to make one of the other. */
    private static int typos(String a, String b) {
        int[][] table = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    table[i][j] = i + j;
                    continue;
                }
                int replaced = table[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                table[i][j] = Math.min(replaced, Math.min(table[i - 1][j], table[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    table[i][j] = Math.min(table[i][j], table[i - 2][j - 2] + 1);
                }
            }
        }
        return table[a.length()][b.length()];
    }
}
