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
    private final Set<Conversation> running = ConcurrentHashMap.newKeySet();
    private final Queue<Conversation> idle = new ConcurrentLinkedQueue<>();
    private final Thread onInterrupt = new Thread(this::stopAll);
    private boolean closed;

    /** Starts the first copy, so that a command that cannot be run is refused at once. */
    public Responder(List<String> command) {
        this.command = List.copyOf(command);
        idle.add(start());
        Family.unlessExiting(() -> Runtime.getRuntime().addShutdownHook(onInterrupt));
    }

    private synchronized Conversation start() {
        if (closed) {
            throw InputException.invalid("it was stopped");
        }
        Conversation conversation = new Conversation(command);
        running.add(conversation);
        return conversation;
    }

    private synchronized void stopAll() {
        closed = true;
        running.forEach(Conversation::stop);
    }

    /** Takes a copy for some questions in a row. */
    public Talk talk() {
        return new Talk(Objects.requireNonNullElseGet(idle.poll(), this::start));
    }

    /** The use of one copy. Any thread may close it, which ends a question that is still waiting. */
    public final class Talk implements AutoCloseable {
        private final Conversation conversation;
        /** False from a question until its answer has been accepted. */
        private volatile boolean sound = true;

        private Talk(Conversation conversation) {
            this.conversation = conversation;
        }

        /** If {@code reader} throws, the copy is not used again. */
        public <T> T ask(byte[] line, Function<String, T> reader) {
            sound = false;
            T answer = reader.apply(conversation.ask(line));
            sound = !Thread.currentThread().isInterrupted();
            return answer;
        }

        @Override
        public void close() {
            if (sound) {
                idle.add(conversation);
            } else {
                conversation.stop();
                running.remove(conversation);
            }
        }
    }

    @Override
    public void close() {
        // The copies share one moment to end by themselves, so that many take no longer than one.
        CompletableFuture.allOf(idle.stream().map(Conversation::finish).toArray(CompletableFuture<?>[]::new))
                .thenApply(ended -> true)
                .completeOnTimeout(false, 1, TimeUnit.SECONDS)
                .join();
        stopAll();
        Family.unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(onInterrupt));
    }
}
