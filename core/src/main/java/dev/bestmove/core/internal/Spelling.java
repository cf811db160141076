package dev.bestmove.core.internal;

import java.util.Collection;
import java.util.Locale;
import java.util.Optional;

/** Suggests a known name for a mistyped one, for messages that ask "did you mean ...?". */
public final class Spelling {
    private static final int MAX_LENGTH = 40;

    /** One typo is allowed for every three characters of a name, up to {@link #MAX_TYPOS}. */
    private static final int LENGTH_PER_TYPO = 3;

    private static final int MAX_TYPOS = 2;

    /** The shortest text that is accepted as a prefix of a longer name. */
    private static final int MIN_PREFIX = 3;

    private static final int UNRELATED = Integer.MAX_VALUE;

    private Spelling() {}

    /**
     * Returns the known name that the user most likely meant, or an empty result if none is close enough to be helpful.
     * A name is close if it differs by one or two typos, only in its ending, or only by a family prefix, as
     * {@code pieces.pack} differs from {@code pack}.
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

    /** Removes the differences that do not count: letter case, hyphens, underscores and spaces. */
    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(" ", "");
    }

    /** Scores a candidate, where a lower score is a better match. Typos always score lower than a different ending. */
    private static int difference(String typed, String known) {
        int family = known.indexOf('.') + 1;
        if (family > 0 && (typed.indexOf('.') < 0 || typed.startsWith(known.substring(0, family)))) {
            // Compare without the family prefix, since sharing it does not make two names similar.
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

    /**
     * Returns the edit distance: the number of insertions, deletions, replacements and swaps of neighbouring characters
     * that turn one string into the other.
     */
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
