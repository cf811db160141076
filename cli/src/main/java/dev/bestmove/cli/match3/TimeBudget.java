package dev.bestmove.cli.match3;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Divides one time limit among several levels. Each level in turn gets an equal share of the time that is left, so that
 * every level has some results. Any time that remains then goes to the levels that did not finish their games.
 *
 * @param games the number of games wanted for each level
 */
record TimeBudget(int levels, long games, Optional<Long> limitMs) {
    /**
     * Runs every level, and returns their results in order.
     *
     * @param run plays a level, given its index and its time limit in milliseconds
     * @param played counts the finished games in a result
     */
    <R> List<R> run(BiFunction<Integer, Optional<Long>, R> run, ToLongFunction<R> played) {
        long start = System.nanoTime();
        Map<Integer, R> results = new TreeMap<>();
        long[] shares = new long[levels];
        List<Integer> due = IntStream.range(0, levels).boxed().toList();
        for (int pass = 0; pass < 2; pass++) {
            for (int n = 0; n < due.size(); n++) {
                int i = due.get(n);
                long spent = (System.nanoTime() - start) / 1_000_000;
                int waiting = due.size() - n;
                Optional<Long> share = limitMs.map(limit -> limit < 0 ? limit : Math.max(0, limit - spent) / waiting);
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
