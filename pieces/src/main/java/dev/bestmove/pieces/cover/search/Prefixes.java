package dev.bestmove.pieces.cover.search;

import dev.bestmove.core.internal.StopCheck;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts a search into starts: the first few placements of its covers, each on the first cell left empty. */
public final class Prefixes {
    public static final int TARGET_COUNT = 64;
    private static final int MAX_LENGTH = 6;

    private Prefixes() {}

    /** Enough to share out and to measure progress by, in order. Some are missing if the check stops the work. */
    public static List<int[]> of(Search search, StopCheck stop) {
        // Where a scan is used, the order is the same at any length. Elsewhere the length is part of the order.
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

    /** The starts that are one placement longer; or the start itself, if it fills the board. */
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
