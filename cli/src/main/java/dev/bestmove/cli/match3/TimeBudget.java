package dev.bestmove.cli.match3;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * One time limit for several levels. Each gets an equal share of what is left, so that each has figures; time that quick
 * levels did not need then goes to those that were cut short.
 *
 * @param games how many are wanted of each level
 */
record TimeBudget(int levels, long games, Optional<Long> limitMs) {
    /** {@code run} takes a level's index and its time limit; {@code played} counts the games in its result. */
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
