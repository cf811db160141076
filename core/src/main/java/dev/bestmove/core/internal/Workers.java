package dev.bestmove.core.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Runs one job on several threads at once. */
public final class Workers {
    private Workers() {}

    /** The work of one thread, in a job that is divided into numbered pieces. */
    @FunctionalInterface
    public interface Part<T> {
        /**
         * Does pieces of the job, and adds their results to {@code totals}. It takes each piece's number from
         * {@code tickets}, and returns when a number is past the last piece. The numbers start at 0, and each goes to
         * exactly one worker.
         */
        void count(T totals, LongSupplier tickets, StopCheck stop);
    }

    /**
     * Divides a job of numbered pieces among threads, and returns each thread's totals. Unlike {@link #run}, this is
     * parallel in a browser too, where workers share no memory. So a part must store all its results in its totals.
     *
     * @param blank creates the empty totals for one thread
     */
    public static <T extends Totals> List<T> share(int threads, StopCheck stop, Supplier<T> blank, Part<T> part) {
        AtomicLong next = new AtomicLong();
        return run(threads, stop, own -> {
            T totals = blank.get();
            part.count(totals, next::getAndIncrement, own);
            return totals;
        });
    }

    /**
     * Does a job on this thread, and returns its totals. A browser runs a request again from its start for each {@link
     * #share}, but it does this job only once. So use it for long work that may come before a shared job. The job
     * itself must not call {@code share}.
     */
    public static <T extends Totals> T once(StopCheck stop, Supplier<T> blank, Consumer<T> job) {
        T totals = blank.get();
        job.accept(totals);
        return totals;
    }

    /**
     * Runs the job once on each thread, waits for all of them, and returns their results. Each thread gets its own fork
     * of {@code stop}. If one thread throws, the others are stopped and the exception is rethrown.
     */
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
