package dev.bestmove.cli.match3;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/** Divides one time limit among several jobs. The time runs from when the budget is created. */
final class TimeBudget {
    private final Optional<Long> limitMs;
    private final long start = System.nanoTime();

    TimeBudget(Optional<Long> limitMs) {
        this.limitMs = limitMs;
    }

    /** An equal share of the time that is left, in milliseconds, for the first of the jobs that are waiting. */
    Optional<Long> share(int waiting) {
        long spent = (System.nanoTime() - start) / 1_000_000;
        return limitMs.map(limit -> Math.max(0, limit - spent) / waiting);
    }

    boolean isSpent() {
        return share(1).equals(Optional.of(0L));
    }

    /**
     * Runs several levels, and returns their results in order. Each in turn gets its {@link #share}, so that every
     * level has some results. Any time that remains then goes to the levels that did not finish their games.
     *
     * @param run plays a level, given its index and its time limit in milliseconds
     * @param played counts the finished games in a result
     * @param games the number of games wanted for each level
     */
    <R> List<R> runEach(int levels, BiFunction<Integer, Optional<Long>, R> run, ToLongFunction<R> played, long games) {
        Map<Integer, R> results = new TreeMap<>();
        long[] shares = new long[levels];
        List<Integer> due = IntStream.range(0, levels).boxed().toList();
        for (int pass = 0; pass < 2; pass++) {
            for (int n = 0; n < due.size(); n++) {
                int i = due.get(n);
                Optional<Long> share = share(due.size() - n);
                if (pass == 0 || share.orElse(0L) > shares[i]) {
                    shares[i] = share.orElse(0L);
                    results.merge(
                            i,
                            run.apply(i, share),
                            (first, second) -> played.applyAsLong(second) > played.applyAsLong(first) ? second : first);
                }
            }
            due = results.entrySet().stream()
                    .filter(level -> played.applyAsLong(level.getValue()) < games)
                    .map(Map.Entry::getKey)
                    .toList();
        }
        return List.copyOf(results.values());
    }
}
