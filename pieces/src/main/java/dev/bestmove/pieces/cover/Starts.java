package dev.bestmove.pieces.cover;

import dev.bestmove.core.internal.StopCheck;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Cuts a search into starts: the first few placements of its covers, each on the first cell left empty. */
final class Starts {
    static final int ENOUGH = 64;
    private static final int LONGEST = 6;

    private Starts() {}

    /** Enough to share out and to measure progress by, in order. Some are missing if the check stops the work. */
    static List<int[]> of(Search search, StopCheck stop) {
        // Where a scan is used, the order is the same at any length. Elsewhere the length is part of the order.
        List<int[]> starts = List.of(new int[0]);
        for (int length = 0; length < LONGEST && starts.size() < ENOUGH; length++) {
            List<int[]> longer = new ArrayList<>();
            for (int i = 0; i < starts.size() && !stop.spend(256); i++) {
                longer.addAll(after(search, starts.get(i), true));
            }
            starts = longer;
        }
        return starts;
    }

    /** The starts that are one placement longer; or the start itself, if it fills the board. */
    static List<int[]> after(Search search, int[] start, boolean onFirstEmpty) {
        if (search.problem.cellCount
                == Arrays.stream(start)
                        .map(number -> search.problem.all[number].size())
                        .sum()) {
            return List.of(start);
        }
        List<int[]> longer = new ArrayList<>();
        for (int number : search.branches(start, onFirstEmpty)) {
            int[] next = Arrays.copyOf(start, start.length + 1);
            next[start.length] = number;
            longer.add(next);
        }
        return longer;
    }
}
