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
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Stands in for {@link Workers}. Web Workers share no memory, and one cannot wait for another, so a request is run in
 * passes, each from its start. A pass is given the totals of the shared jobs that are done, and pauses at the first that
 * is not: to say how many parts it has, or to count one of them. The pass that meets no such job gives the reply.
 *
 * <p>As text, a job is a line, with a semicolon between its parts. A part is 1 if it was stopped, or else 0, and then its
 * totals, with spaces between.
 */
public final class WebWorkers {
    private static final String WORKERS = "dev.bestmove.core.internal.Workers";
    /** For a pass that is to count no part. */
    private static final int NO_PART = -1;

    private static final Queue<String> KNOWN = new ArrayDeque<>();

    private static int workers;
    private static int ownPart;
    /** When the request's first pass began, and this one. */
    private static long requestBegan;

    private static long passBegan;
    /** What the clock has been put forward by, since the time of the earlier passes counts against the limit too. */
    private static long skipped;

    /** Ends a pass. It is an error so that no operation takes it for a fault of its own. */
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
        KNOWN.clear();
        if (!known.isEmpty()) {
            KNOWN.addAll(Arrays.asList(known.split("\n", -1)));
        }
        skipped = 0;
        passBegan = System.nanoTime();
        requestBegan = passBegan - (long) (spentMillis * 1e6);
    }

    @Replaces("java.lang.System")
    public static long nanoTime() {
        return System.nanoTime() + skipped;
    }

    /** So it is to each worker; a request's own number comes from the page. */
    @Replaces("java.lang.Runtime")
    public static int availableProcessors(Runtime runtime) {
        return 1;
    }

    @Replaces(WORKERS)
    public static <T> List<T> run(int threads, StopCheck stop, Function<StopCheck, T> job) {
        return List.of(job.apply(stop));
    }

    @Replaces(WORKERS)
    public static <T extends Totals> List<T> share(
            int threads, StopCheck stop, Supplier<T> blank, Workers.Part<T> part) {
        int parts = Math.min(threads, workers);
        if (parts <= 1) {
            return List.of(count(0, 1, stop, blank, part));
        }
        String done = KNOWN.poll();
        // Only now, so that every pass takes the same way up to here.
        if (KNOWN.isEmpty()) {
            skipped = Math.max(skipped, passBegan - requestBegan - (System.nanoTime() - passBegan));
        }
        if (done != null) {
            return read(done, stop, blank);
        }
        throw new Pause(
                ownPart == NO_PART ? String.valueOf(parts) : written(count(ownPart, parts, stop, blank, part), stop));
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
