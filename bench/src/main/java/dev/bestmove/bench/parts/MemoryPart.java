package dev.bestmove.bench.parts;

import dev.bestmove.bench.harness.Build;
import dev.bestmove.bench.harness.Commands;
import dev.bestmove.bench.harness.Markdown;
import dev.bestmove.bench.jobs.ArenaJobs;
import dev.bestmove.core.Effort;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Measures the heap that an arena uses in a short run and in a long run, to show that it does not grow. */
public final class MemoryPart {
    private MemoryPart() {}

    public static void print() {
        Markdown.header("matches of gin", "heap in use near the end");
        for (int games : List.of(10_000, 1_000_000)) {
            String bytes = Commands.output(Build.WORKING.java(MemoryPart.class, "" + games));
            Markdown.row(Markdown.number(games, 0), Markdown.number(Double.parseDouble(bytes) / (1 << 20), 1) + " MiB");
        }
    }

    /** Runs in a new JVM. It plays the given number of matches, and prints the bytes in use after 99% of them. */
    public static void main(String[] args) {
        AtomicLong used = new AtomicLong();
        ArenaJobs.arena("gin")
                .run(Integer.parseInt(args[0]), 1, Effort.FULL.onThreads(1).reportingTo(share -> {
                    if (share > 0.99 && used.get() == 0) {
                        ManagementFactory.getMemoryMXBean().gc();
                        used.set(ManagementFactory.getMemoryMXBean()
                                .getHeapMemoryUsage()
                                .getUsed());
                    }
                }));
        System.out.println(used);
    }
}
