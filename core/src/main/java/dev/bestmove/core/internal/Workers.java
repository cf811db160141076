package dev.bestmove.core.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;

/** Runs one job on several threads at once. */
public final class Workers {
    private Workers() {}

    /** Returns each thread's result, once all have ended. If any throws, so does this. */
    public static <T> List<T> run(int threads, Supplier<T> job) {
        if (threads <= 1) {
            return List.of(job.get());
        }
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            List<Callable<T>> jobs = Collections.nCopies(threads, job::get);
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
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted", e);
        } finally {
            pool.shutdown();
        }
    }
}
