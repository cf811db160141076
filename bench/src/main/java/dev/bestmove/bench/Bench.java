package dev.bestmove.bench;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Prints the tables of docs/performance.md. It runs from the project's root, through {@code bench/run}. */
public final class Bench {
    private Bench() {}

    public static void main(String[] args) throws Exception {
        System.out.println(
                "Java " + Runtime.version() + ", " + Runtime.getRuntime().availableProcessors() + " cores");
        for (String part :
                args.length > 0 ? args : new String[] {"engines", "rummikub", "packing", "processes", "load"}) {
            switch (part) {
                case "engines" -> Race.print();
                case "rummikub" -> RummikubRace.print();
                case "packing" -> PackingRace.print();
                case "processes" -> Processes.print();
                case "load" -> Load.print();
                default -> throw new IllegalArgumentException("there is no part " + part);
            }
        }
    }

    static void header(String... cells) {
        System.out.println();
        row(cells);
        row(Collections.nCopies(cells.length, "---").toArray(String[]::new));
    }

    static void row(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }

    private static String figure(double value) {
        return String.format(Locale.ROOT, value < 10 ? "%.2f" : value < 100 ? "%.1f" : "%,.0f", value);
    }

    static String time(double nanos) {
        int unit = (int) Math.min(3, Math.log10(Math.max(1, nanos)) / 3);
        return figure(nanos / Math.pow(1000, unit)) + " "
                + List.of("ns", "µs", "ms", "s").get(unit);
    }

    static String ratio(double slow, double fast) {
        return figure(slow / fast) + "x";
    }

    static double percentile(double[] values, double share) {
        return Arrays.stream(values).sorted().toArray()[(int) Math.ceil(share * values.length) - 1];
    }

    static double nanos(Runnable job) {
        long start = System.nanoTime();
        job.run();
        return (double) (System.nanoTime() - start);
    }

    static double median(int runs, Runnable job) {
        return percentile(IntStream.range(0, runs).mapToDouble(i -> nanos(job)).toArray(), 0.5);
    }

    static void agree(String what, long ours, long theirs) {
        if (ours != theirs) {
            throw new IllegalStateException(what + ": we have " + ours + " and the peer has " + theirs);
        }
    }
}
