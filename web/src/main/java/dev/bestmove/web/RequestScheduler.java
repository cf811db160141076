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
 * Schedules requests on two thread pools, called lanes, so that long searches do not starve quick requests.
 *
 * <p>A request first gets 100 ms in the quick lane. If that is not enough, it starts again in the slow lane with its
 * full time limit. Each lane has a few threads, and a queue with limits on its length and on the waiting time. A search
 * is cancelled when its client disconnects.
 */
final class RequestScheduler implements AutoCloseable {
    private static final Duration QUICK_TIME = Duration.ofMillis(100);
    /** The longest time that a request may wait in a queue. */
    private static final Duration MAX_WAIT = Duration.ofSeconds(5);

    private static final long POLL_MILLIS = 100;
    private static final long DEFAULT_MILLIS = 10_000;
    private static final long MAX_MILLIS = 60_000;
    /** The size limit for the quick lane. Just parsing a larger request would take too long there. */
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
     * Runs a job in a lane, and waits for its result. A job that is still queued is rejected when the deadline passes
     * or its client disconnects. A job that has started is cancelled if its client disconnects.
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

    /** Returns the number of requests that are running or queued. */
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
