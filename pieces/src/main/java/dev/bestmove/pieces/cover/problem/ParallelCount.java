package dev.bestmove.pieces.cover.problem;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Workers;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.IntToLongFunction;

/** Runs the numbered jobs of a count on several threads, and adds up their results. */
public final class ParallelCount {
    private ParallelCount() {}

    /**
     * Returns the sum of the jobs' counts. Each thread creates its own counter with {@code counters}, and takes jobs
     * until none is left or its own sum reaches {@code enough}.
     */
    public static long sum(
            int jobs,
            long enough,
            int threads,
            StopCheck stop,
            DoubleConsumer progress,
            Function<StopCheck, IntToLongFunction> counters) {
        AtomicInteger taken = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        List<Long> sums = Workers.run(Math.min(threads, jobs), stop, own -> {
            IntToLongFunction counter = counters.apply(own);
            long sum = 0;
            for (int job = taken.getAndIncrement(); job < jobs && sum < enough; job = taken.getAndIncrement()) {
                sum = Math.addExact(sum, counter.applyAsLong(job));
                if (own.stopped()) {
                    stop.halt();
                    break;
                }
                progress.accept(done.incrementAndGet() / (double) jobs);
            }
            return sum;
        });
        return sums.stream().mapToLong(Long::longValue).reduce(0, Math::addExact);
    }
}
