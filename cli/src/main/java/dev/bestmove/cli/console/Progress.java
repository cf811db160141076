package dev.bestmove.cli.console;

import dev.bestmove.core.Effort;
import java.io.PrintStream;
import java.util.function.DoubleConsumer;

/** Shows a progress line on the terminal once a job has run for a second. Any thread may report to it. */
public final class Progress implements DoubleConsumer {
    private static final long FIRST_MILLIS = 1000;
    private static final long EVERY_MILLIS = 200;

    private final PrintStream err;
    private final boolean enabled;
    private volatile double share;
    private volatile long since;
    private volatile boolean running;
    private boolean shown;
    private boolean ticking;

    Progress(PrintStream err, boolean enabled) {
        this.err = err;
        this.enabled = enabled;
    }

    /** Starts timing a new job, and returns an unlimited effort that reports its progress here. */
    public synchronized Effort start() {
        share = 0;
        since = System.nanoTime();
        running = true;
        if (enabled && !ticking) {
            ticking = true;
            Thread ticker = new Thread(this::tick);
            ticker.setDaemon(true);
            ticker.start();
        }
        return Effort.FULL.reportingTo(this);
    }

    @Override
    public void accept(double share) {
        if (enabled) {
            this.share = share;
            running = true;
        }
    }

    private void tick() {
        try {
            while (true) {
                Thread.sleep(EVERY_MILLIS);
                show();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void show() {
        long millis = (System.nanoTime() - since) / 1_000_000;
        if (running && millis >= FIRST_MILLIS) {
            err.print("\r\u001b[Kworking: " + (share > 0 ? (int) (100 * share) + "%, " : "") + millis / 1000 + " s");
            shown = true;
        }
    }

    /** Clears the line. It reappears only after the job next reports its progress. */
    public synchronized void hide() {
        running = false;
        if (shown) {
            err.print("\r\u001b[K");
            shown = false;
        }
    }
}
