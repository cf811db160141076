package dev.bestmove.pieces.cover.search;

import dev.bestmove.core.internal.StopCheck;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Splits a search into prefixes. A prefix is the first few placements of a cover, each laid on the first empty cell.
 */
public final class Prefixes {
    /** This many prefixes are enough to share among threads and to measure progress. */
    public static final int TARGET_COUNT = 64;

    private static final int MAX_LENGTH = 6;

    private Prefixes() {}

    /** Returns prefixes that together lead to every cover, in search order. Some are missing if the work is stopped. */
    public static List<int[]> of(Search search, StopCheck stop) {
        // For a search that fills the cells in order, the prefixes' length does not affect the order of the covers. For
        // any other search it does.
        List<int[]> prefixes = List.of(new int[0]);
        for (int length = 0; length < MAX_LENGTH && prefixes.size() < TARGET_COUNT; length++) {
            List<int[]> longer = new ArrayList<>();
            for (int i = 0; i < prefixes.size() && !stop.spend(256); i++) {
                longer.addAll(after(search, prefixes.get(i), true));
            }
            prefixes = longer;
        }
        return prefixes;
    }

    /** Returns each extension of a prefix by one placement. A prefix that fills the board is returned unchanged. */
    public static List<int[]> after(Search search, int[] prefix, boolean onFirstEmpty) {
        if (search.problem.cellCount
                == Arrays.stream(prefix)
                        .map(number -> search.problem.placements[number].size())
                        .sum()) {
            return List.of(prefix);
        }
        List<int[]> longer = new ArrayList<>();
        for (int number : search.branches(prefix, onFirstEmpty)) {
            int[] next = Arrays.copyOf(prefix, prefix.length + 1);
            next[prefix.length] = number;
            longer.add(next);
        }
        return longer;
    }
}
