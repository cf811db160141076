package dev.bestmove.bench.harness;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Prints Markdown tables on standard output, and formats the numbers in them. */
public final class Markdown {
    private Markdown() {}

    /** Begins a table. */
    public static void header(String... cells) {
        System.out.println();
        row(cells);
        row(Collections.nCopies(cells.length, "---").toArray(String[]::new));
    }

    public static void row(String... cells) {
        System.out.println("| " + String.join(" | ", cells) + " |");
    }

    /** Prints a table with a row for each job: its mean time, and the median and 99th percentile of its inputs. */
    public static void distributions(String heading, Map<Benchmark, Timings> jobs) {
        header(heading, "mean", "median", "99th percentile");
        jobs.forEach((job, timings) ->
                row(job.title(), time(timings.mean()), time(timings.percentile(0.5)), time(timings.percentile(0.99))));
    }

    /** A number with a given count of decimal places, and commas between its thousands. */
    public static String number(double value, int places) {
        return String.format(Locale.ROOT, "%,." + places + "f", value);
    }

    /** A share from 0 to 1 as a percentage, such as {@code 73.0%}. */
    public static String percent(double share) {
        return number(100 * share, 1) + "%";
    }

    /** A time in the unit that suits it, such as {@code 1.84 µs}. */
    public static String time(double nanos) {
        int unit = (int) Math.min(3, Math.log10(Math.max(1, nanos)) / 3);
        return threeDigits(nanos / Math.pow(1000, unit)) + " "
                + List.of("ns", "µs", "ms", "s").get(unit);
    }

    /** A ratio, such as {@code 28.5x}. */
    public static String ratio(double numerator, double denominator) {
        return threeDigits(numerator / denominator) + "x";
    }

    /** The mean of the rounds' ratios, such as {@code 28.5x ±8%}. The standard error is left out for a single round. */
    public static String ratio(double[] numerators, double[] denominators) {
        return meanRatio(Samples.ratios(numerators, denominators));
    }

    static String meanRatio(double[] ratios) {
        double mean = Samples.mean(ratios);
        String error =
                ratios.length < 2 ? "" : " ±" + number(Math.ceil(100 * Samples.standardError(ratios) / mean), 0) + "%";
        return threeDigits(mean) + "x" + error;
    }

    private static String threeDigits(double value) {
        return number(value, value < 10 ? 2 : value < 100 ? 1 : 0);
    }
}
