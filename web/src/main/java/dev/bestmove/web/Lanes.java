package dev.bestmove.web;

import dev.bestmove.api.json.Reply;
import dev.bestmove.api.operation.Allowance;
import dev.bestmove.core.Deadline;
import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/**
 * Keeps long searches from starving quick ones. A request first gets a quickDeadline in the quick lane; if that is not enough
 * it starts again in the slow one, with its full time. Each lane has a few threads, and a queue that is bounded in
 * length and in time. A search stops when its client leaves.
 */
final class Lanes implements AutoCloseable {
    private static final Duration QUICK_TIME = Duration.ofMillis(100);
    /** The longest that a request waits for its turn. */
    private static final Duration MAX_WAIT = Duration.ofSeconds(5);

    private static final long POLL_MILLIS = 100;
    private static final long DEFAULT_MILLIS = 10_000;
    private static final long MAX_MILLIS = 60_000;
    /** A larger request takes more than a quickDeadline to read. */
    static final int SMALL_BYTES = 64 << 10;

    private final int cores = Math.min(16, Runtime.getRuntime().availableProcessors());
    private final int slowThreads = Math.max(2, Math.min(4, cores / 2));
    private final ThreadPoolExecutor quick = lane(Math.max(4, cores), 128);
    private final ThreadPoolExecutor slow = lane(slowThreads, 8);

    private static ThreadPoolExecutor lane(int threads, int queue) {
        return new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(queue), job -> {
            Thread thread = new Thread(job, "search");
            thread.setDaemon(true);
            return thread;
        });
    }

    static InputException busy() {
        return new InputException(
                InputException.Kind.BUSY, "the server is busy with other searches; try again in a moment");
    }

    Reply answer(String op, byte[] body, BooleanSupplier clientLeft) {
        Deadline queueDeadline = Deadline.after(MAX_WAIT);
        try {
            Optional<Reply> reply = body.length > SMALL_BYTES
                    ? Optional.empty()
                    : run(quick, queueDeadline, clientLeft, effort -> {
                        Deadline quickDeadline = Deadline.after(QUICK_TIME);
                        Reply first = reply(op, body, effort.onThreads(1).until(quickDeadline));
                        return Optional.of(first).filter(unused -> !quickDeadline.passed() || !first.mayBeCutShort());
                    });
            return reply.isPresent()
                    ? reply.get()
                    : run(
                            slow,
                            queueDeadline,
                            clientLeft,
                            effort -> reply(op, body, effort.onThreads(Math.max(1, cores / slowThreads))));
        } catch (RejectedExecutionException e) {
            return Reply.refusing(body.length > SMALL_BYTES ? new byte[0] : body, busy());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return Reply.refusing(new byte[0], busy());
        } catch (ExecutionException e) {
            throw new IllegalStateException(e);
        }
    }

    /**
     * Rejects a job that is still queued when the queueDeadline ends or its client leaves. One that has begun is cancelled.
     */
    private static <T> T run(
            ThreadPoolExecutor lane, Deadline queueDeadline, BooleanSupplier clientLeft, Function<Effort, T> job)
            throws InterruptedException, ExecutionException {
        AtomicBoolean cancelled = new AtomicBoolean();
        FutureTask<T> task = new FutureTask<>(() -> job.apply(Effort.FULL.cancelledWhen(cancelled::get)));
        lane.execute(task);
        try {
            while (true) {
                try {
                    return task.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillGoing) {
                    cancelled.compareAndSet(false, lane.isShutdown() || clientLeft.getAsBoolean());
                    if ((cancelled.get() || queueDeadline.passed()) && lane.remove(task)) {
                        throw new RejectedExecutionException();
                    }
                }
            }
        } finally {
            cancelled.set(true);
        }
    }

    /** How many requests are being worked on, or wait for that. */
    int load() {
        return quick.getActiveCount()
                + quick.getQueue().size()
                + slow.getActiveCount()
                + slow.getQueue().size();
    }

    private static Reply reply(String op, byte[] body, Effort effort) {
        return Reply.to(op, body, new Allowance(effort, DEFAULT_MILLIS, MAX_MILLIS));
    }

    @Override
    public void close() {
        quick.shutdown();
        slow.shutdown();
    }
}
