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
 * Runs as many copies of a program as are being talked to at once, and uses each again for as long as it behaves. All
 * are stopped, with their children, when this is closed or bestmove is. Threads may share it.
 */
public final class Responder implements AutoCloseable {
    private final List<String> command;
    private final Set<LineProcess> running = ConcurrentHashMap.newKeySet();
    private final Queue<LineProcess> idle = new ConcurrentLinkedQueue<>();
    private final Thread onInterrupt = new Thread(this::stopAll);
    private boolean closed;

    /** Starts the first copy, so that a command that cannot be run is refused at once. */
    public Responder(List<String> command) {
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

    /** Takes a copy for some questions in a row. */
    public Talk talk() {
        return new Talk(Objects.requireNonNullElseGet(idle.poll(), this::start));
    }

    /** The use of one copy. Any thread may close it, which ends a question that is still waiting. */
    public final class Talk implements AutoCloseable {
        private final LineProcess process;
        /** False from a question until its answer has been accepted. */
        private volatile boolean reusable = true;

        private Talk(LineProcess process) {
            this.process = process;
        }

        /** If {@code reader} throws, the copy is not used again. */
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
        // The copies share one moment to end by themselves, so that many take no longer than one.
        CompletableFuture.allOf(idle.stream().map(LineProcess::finish).toArray(CompletableFuture<?>[]::new))
                .thenApply(ended -> true)
                .completeOnTimeout(false, 1, TimeUnit.SECONDS)
                .join();
        stopAll();
        ProcessTree.unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(onInterrupt));
    }
}
