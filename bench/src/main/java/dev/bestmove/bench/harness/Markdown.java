package dev.bestmove.bench;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Statistics, and the Markdown tables that show them. */
final class Figures {
    private Figures() {}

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

    /** The mean of the rounds' ratios, with its standard error. */
    static String ratio(double[] slow, double[] fast) {
        double[] ratios = new double[slow.length];
        Arrays.setAll(ratios, i -> slow[i] / fast[i]);
        double mean = mean(ratios);
        double squares = Arrays.stream(ratios)
                .map(ratio -> (ratio - mean) * (ratio - mean))
                .sum();
        double error = Math.sqrt(squares / ratios.length / (ratios.length - 1));
        return figure(mean) + "x"
                + (ratios.length < 2 ? "" : String.format(Locale.ROOT, " ±%.0f%%", Math.ceil(100 * error / mean)));
    }

    static double mean(double[] values) {
        return Arrays.stream(values).average().orElseThrow();
    }

    static double percentile(double[] values, double share) {
        return Arrays.stream(values).sorted().toArray()[(int) Math.ceil(share * values.length) - 1];
    }

    static double nanos(Runnable job) {
        long start = System.nanoTime();
        job.run();
        return (double) (System.nanoTime() - start);
    }

    static void agree(String what, Object ours, Object theirs) {
        if (!ours.equals(theirs)) {
            throw new IllegalStateException(what + ": we have\n" + ours + "\nand the other side has\n" + theirs);
        }
    }
}
