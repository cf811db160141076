package dev.bestmove.core;

import dev.bestmove.core.internal.Bounds;
import java.util.function.DoubleConsumer;

/** What a long job may spend, and whom it tells how far it is. Immutable. */
public final class Effort {
    /** No deadline, every core, and no reports. */
    public static final Effort FULL =
            new Effort(Deadline.NONE, Math.min(256, Runtime.getRuntime().availableProcessors()), share -> {});

    private final Deadline deadline;
    private final int threads;
    private final DoubleConsumer progress;

    private Effort(Deadline deadline, int threads, DoubleConsumer progress) {
        this.deadline = deadline;
        this.threads = threads;
        this.progress = progress;
    }

    /** The same, stopping at a deadline. */
    public Effort until(Deadline deadline) {
        return new Effort(deadline, threads, progress);
    }

    /** The same, on at most this many threads, 1 to 256. The answer does not depend on it. */
    public Effort onThreads(int threads) {
        return new Effort(deadline, Bounds.check("threads", threads, 1, 256), progress);
    }

    /** The same, reporting the share done, 0 to 1. Any of the job's threads may call the listener. */
    public Effort reportingTo(DoubleConsumer progress) {
        return new Effort(deadline, threads, progress);
    }

    /** When to stop. */
    public Deadline deadline() {
        return deadline;
    }

    /** The most threads to use. */
    public int threads() {
        return threads;
    }

    /** Tells the listener the share done. */
    public void report(double share) {
        progress.accept(share);
    }
}
