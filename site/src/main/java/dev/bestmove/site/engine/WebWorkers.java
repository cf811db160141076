package dev.bestmove.site.engine;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.core.internal.Totals;
import dev.bestmove.core.internal.Workers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Replaces {@link Workers} in the browser, so that a {@link Workers#share} job can run on several Web Workers.
 *
 * <p>Web Workers share no memory, and cannot wait for each other. So a request is run several times from its start, and
 * each run is called a pass. A pass receives the results of the parallel jobs that earlier passes finished. When it
 * reaches a job with no result yet, it ends early in one of two ways. If the pass was assigned a part of that job, it
 * computes the part and returns its totals. Otherwise it is a coordinating pass, and returns the number of parts in the
 * job. The first pass that reaches no unfinished job returns the reply. {@code reply.js} schedules the passes.
 *
 * <p>Results travel as text. Each job is one line, with semicolons between its parts. A part is a list of numbers
 * separated by spaces: first 1 if the part was stopped or 0 if not, and then its totals. A coordinating pass also
 * returns such a line for each {@link Workers#once} job that it did, so that later passes need not do it again.
 */
public final class WebWorkers {
    private static final String WORKERS = "dev.bestmove.core.internal.Workers";
    /** The part number of a coordinating pass, which computes no part. */
    private static final int NO_PART = -1;

    private static final Queue<String> KNOWN = new ArrayDeque<>();

    /** The results of the {@link Workers#once} jobs that this pass did, each after a line break. */
    private static final StringBuilder FRESH = new StringBuilder();

    private static int workers;
    private static int ownPart;
    /** When the request's first pass began. {@link #passBegan} is when the current pass did. */
    private static long requestBegan;

    private static long passBegan;
    /** The nanoseconds that are added to the clock, so that earlier passes count against the time limit too. */
    private static long skipped;

    /** Ends a pass early. It is an {@code Error}, so that no operation catches it and reports it as a failure. */
    static final class Pause extends Error {
        private static final long serialVersionUID = 1L;

        final String news;

        private Pause(String news) {
            this.news = news;
        }
    }

    private WebWorkers() {}

    static void begin(int maxWorkers, String known, double spentMillis, int part) {
        workers = maxWorkers;
        ownPart = part;
        FRESH.setLength(0);
        KNOWN.clear();
        if (!known.isEmpty()) {
            KNOWN.addAll(Arrays.asList(known.split("\n", -1)));
        }
        skipped = 0;
        passBegan = System.nanoTime();
        requestBegan = passBegan - (long) (spentMillis * 1e6);
    }

    /** Returns the clock, moved forward by the time that the request's earlier passes took. */
    @Replaces("java.lang.System")
    public static long nanoTime() {
        return System.nanoTime() + skipped;
    }

    /** Returns 1, since each Web Worker has one thread. The page passes the number of workers with each request. */
    @Replaces("java.lang.Runtime")
    public static int availableProcessors(Runtime runtime) {
        return 1;
    }

    /** Runs the job on this worker alone, because it may need shared memory. */
    @Replaces(WORKERS)
    public static <T> List<T> run(int threads, StopCheck stop, Function<StopCheck, T> job) {
        return List.of(job.apply(stop));
    }

    /**
     * Returns the job's totals if an earlier pass computed them, and otherwise ends this pass. A job with only one part
     * is computed at once.
     */
    @Replaces(WORKERS)
    public static <T extends Totals> List<T> share(
            int threads, StopCheck stop, Supplier<T> blank, Workers.Part<T> part) {
        int parts = Math.min(threads, workers);
        if (parts <= 1) {
            return List.of(count(0, 1, stop, blank, part));
        }
        String done = KNOWN.poll();
        // Move the clock forward only now, so that every pass takes the same path up to this point.
        if (KNOWN.isEmpty()) {
            skipped = Math.max(skipped, passBegan - requestBegan - (System.nanoTime() - passBegan));
        }
        if (done != null) {
            return read(done, stop, blank);
        }
        throw new Pause(
                ownPart == NO_PART
                        ? parts + FRESH.toString()
                        : written(count(ownPart, parts, stop, blank, part), stop));
    }

    /** Returns the job's totals if an earlier pass computed them, and otherwise computes them. */
    @Replaces(WORKERS)
    public static <T extends Totals> T once(StopCheck stop, Supplier<T> blank, Consumer<T> job) {
        String done = KNOWN.poll();
        if (done != null) {
            return read(done, stop, blank).get(0);
        }
        T totals = blank.get();
        job.accept(totals);
        FRESH.append('\n').append(written(totals, stop));
        return totals;
    }

    private static <T> T count(int own, int parts, StopCheck stop, Supplier<T> blank, Workers.Part<T> part) {
        T totals = blank.get();
        AtomicLong next = new AtomicLong(own);
        part.count(totals, () -> next.getAndAdd(parts), stop);
        return totals;
    }

    private static String written(Totals totals, StopCheck stop) {
        StringBuilder text = new StringBuilder(stop.stopped() ? "1" : "0");
        totals.exchange(number -> {
            text.append(' ').append(number);
            return number;
        });
        return text.toString();
    }

    private static <T extends Totals> List<T> read(String job, StopCheck stop, Supplier<T> blank) {
        List<T> parts = new ArrayList<>();
        for (String part : job.split(";", -1)) {
            Iterator<String> numbers = Arrays.asList(part.split(" ", -1)).iterator();
            if (numbers.next().equals("1")) {
                stop.halt();
            }
            T totals = blank.get();
            totals.exchange(unused -> Long.parseLong(numbers.next()));
            parts.add(totals);
        }
        return parts;
    }
}
