package dev.bestmove.core.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Runs one job on several threads at once. */
public final class Workers {
    private Workers() {}

    /** One worker's part of a job of numbered pieces. */
    @FunctionalInterface
    public interface Part<T> {
        /** Draws tickets until one is past the last piece. Each number from 0 goes to just one worker. */
        void count(T totals, LongSupplier tickets, StopCheck stop);
    }

    /**
     * Like {@link #run}, for a job that needs no shared memory, and so can use several workers in a browser too. Its
     * parts must leave all that they find in their totals.
     */
    public static <T extends Totals> List<T> share(int threads, StopCheck stop, Supplier<T> blank, Part<T> part) {
        AtomicLong next = new AtomicLong();
        return run(threads, stop, own -> {
            T totals = blank.get();
            part.count(totals, next::getAndIncrement, own);
            return totals;
        });
    }

    /** Returns each thread's result, once all have ended. If any throws, the others are stopped, and this throws. */
    public static <T> List<T> run(int threads, StopCheck stop, Function<StopCheck, T> job) {
        if (threads <= 1) {
            return List.of(job.apply(stop));
        }
        List<Callable<T>> jobs = new ArrayList<>();
        for (int i = 0; i < threads; i++) {
            StopCheck own = stop.fork();
            jobs.add(() -> {
                try {
                    return job.apply(own);
                } catch (RuntimeException | Error e) {
                    own.halt();
                    throw e;
                }
            });
        }
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<T> results = new ArrayList<>();
            for (Future<T> result : pool.invokeAll(jobs)) {
                results.add(result.get());
            }
            return results;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            stop.halt();
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        } finally {
            pool.shutdown();
        }
    }
}
