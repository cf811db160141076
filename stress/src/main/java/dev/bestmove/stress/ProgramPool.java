package dev.bestmove.stress;

import dev.bestmove.core.InputException;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * A pool of running copies of a program that answers each line with a line, such as a user's bot. It starts another
 * copy when all are in use, and reuses a copy unless that copy failed to answer properly. It is thread-safe.
 *
 * <p>All copies and their child processes are stopped when the pool is closed, or when bestmove exits.
 */
public final class ProgramPool implements AutoCloseable {
    private final List<String> command;
    private final Set<LineProcess> running = ConcurrentHashMap.newKeySet();
    private final Queue<LineProcess> idle = new ConcurrentLinkedQueue<>();
    private final Thread onInterrupt = new Thread(this::stopAll);
    private boolean closed;

    /** Starts the first copy, so that a command that cannot be run is refused at once. */
    public ProgramPool(List<String> command) {
        this.command = List.copyOf(command);
        idle.add(start());
        ProcessTree.unlessExiting(() -> Runtime.getRuntime().addShutdownHook(onInterrupt));
    }

    private synchronized LineProcess start() {
        if (closed) {
            throw InputException.invalid("it was stopped");
        }
        LineProcess process = new LineProcess(command);
        running.add(process);
        return process;
    }

    private synchronized void stopAll() {
        closed = true;
        running.forEach(LineProcess::stop);
    }

    /** Borrows a copy of the program for a series of questions. Close the result to give the copy back. */
    public Lease lease() {
        return new Lease(Objects.requireNonNullElseGet(idle.poll(), this::start));
    }

    /**
     * Exclusive use of one copy of the program. Any thread may close it, which also ends any call that is still waiting
     * for the program's answer.
     */
    public final class Lease implements AutoCloseable {
        private final LineProcess process;
        /**
         * Whether the copy can go back to the pool. It is false from when a question is sent until its answer is
         * accepted.
         */
        private volatile boolean reusable = true;

        private Lease(LineProcess process) {
            this.process = process;
        }

        /**
         * Sends a line, and returns the answer as {@code reader} parses it. If {@code reader} throws, the copy is not
         * reused.
         */
        public <T> T ask(byte[] line, Function<String, T> reader) {
            reusable = false;
            T answer = reader.apply(process.ask(line));
            reusable = !Thread.currentThread().isInterrupted();
            return answer;
        }

        @Override
        public void close() {
            if (reusable) {
                idle.add(process);
            } else {
                process.stop();
                running.remove(process);
            }
        }
    }

    @Override
    public void close() {
        // Give all the copies the same second in which to exit, so that closing many takes no longer than closing one.
        CompletableFuture.allOf(idle.stream().map(LineProcess::finish).toArray(CompletableFuture<?>[]::new))
                .thenApply(ended -> true)
                .completeOnTimeout(false, 1, TimeUnit.SECONDS)
                .join();
        stopAll();
        ProcessTree.unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(onInterrupt));
    }
}
