package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.core.internal.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The geometry of the report's chart, in SVG units. For each level in order, the chart shows the win rate and its 95%
 * interval. A bar above the win rate shows the near misses, which are lost games that a few more moves would have won.
 * Further lines show the wanted rates, and those of a weak and a strong player. The template {@code chart.mustache}
 * reads the components of these records by name.
 */
record DifficultyChart(
        int width,
        int height,
        int labelY,
        String barWidth,
        String radius,
        List<GridLine> gridLines,
        List<Point> points,
        List<Series> series) {
    private static final int LEFT = 48;
    private static final int TOP = 10;
    private static final int PLOT_WIDTH = 900;
    private static final int PLOT_HEIGHT = 240;
    private static final int MAX_LABELS = 30;

    /** A horizontal line across the plot, and its label on the axis. */
    record GridLine(int percent, int x, String y, int length, int labelX) {}

    /**
     * One level's place in the chart.
     *
     * @param labelled whether the level's number is written below the plot
     * @param played whether any game was finished; a level with none leaves a break in the curve
     * @param joined whether the curve comes to this point from the level before
     */
    record Point(
            int number,
            String name,
            String winRate,
            boolean labelled,
            boolean played,
            boolean joined,
            String x,
            String y,
            String lowY,
            String highY,
            String nearMissY) {}

    /** A further line through the levels. {@code kind} is its CSS class, and {@code path} its SVG path. */
    record Series(String kind, String path) {}

    static DifficultyChart of(List<ReportPage.Entry> entries) {
        double step = (double) PLOT_WIDTH / entries.size();
        return new DifficultyChart(
                LEFT + PLOT_WIDTH,
                TOP + PLOT_HEIGHT + 26,
                TOP + PLOT_HEIGHT + 18,
                Words.decimal(Math.min(22, step * 0.6), 1),
                Words.decimal(Math.min(4, step / 2), 1),
                IntStream.rangeClosed(0, 4)
                        .mapToObj(quarter -> new GridLine(25 * quarter, LEFT, y(quarter / 4.0), PLOT_WIDTH, LEFT - 6))
                        .toList(),
                IntStream.range(0, entries.size())
                        .mapToObj(i -> point(entries, i, step))
                        .toList(),
                Stream.of(
                                series(
                                        "weak",
                                        entries,
                                        step,
                                        entry -> entry.weak().map(LevelOps.Figures::winRate)),
                                series(
                                        "strong",
                                        entries,
                                        step,
                                        entry -> entry.strong().map(LevelOps.Figures::winRate)),
                                series("wanted", entries, step, ReportPage.Entry::wanted))
                        .filter(line -> !line.path.isEmpty())
                        .toList());
    }

    /** A level with no value leaves a break. A value between two breaks is drawn as a short level stroke. */
    private static Series series(
            String kind,
            List<ReportPage.Entry> entries,
            double step,
            Function<ReportPage.Entry, Optional<Double>> value) {
        List<Optional<Double>> values = entries.stream().map(value).toList();
        StringBuilder path = new StringBuilder();
        for (int i = 0; i < values.size(); i++) {
            boolean joined = i > 0 && values.get(i - 1).isPresent();
            boolean alone =
                    !joined && (i + 1 == values.size() || values.get(i + 1).isEmpty());
            String x = x(i, step);
            values.get(i)
                    .ifPresent(share ->
                            path.append((joined ? "L" : "M") + x + " " + y(share) + (alone ? "m-14 0h28" : "")));
        }
        return new Series(kind, path.toString());
    }

    private static String x(int index, double step) {
        return Words.decimal(LEFT + step * (index + 0.5), 1);
    }

    private static Point point(List<ReportPage.Entry> entries, int index, double step) {
        ReportPage.Entry entry = entries.get(index);
        LevelOps.Figures run = entry.figures();
        return new Point(
                entry.number(),
                entry.visibleName(),
                Words.percent(run.winRate()),
                index % (1 + (entries.size() - 1) / MAX_LABELS) == 0,
                run.games() > 0,
                index > 0 && entries.get(index - 1).figures().games() > 0,
                x(index, step),
                y(run.winRate()),
                y(run.low()),
                y(run.high()),
                y(run.winRate() + entry.nearShare()));
    }

    private static String y(double share) {
        return Words.decimal(TOP + PLOT_HEIGHT * (1 - share), 1);
    }
}
