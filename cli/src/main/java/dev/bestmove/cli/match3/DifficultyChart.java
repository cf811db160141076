package dev.bestmove.cli.match3;

import static dev.bestmove.cli.console.Markup.text;
import static dev.bestmove.cli.match3.ReportPage.each;

import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.cli.console.Paint;
import dev.bestmove.core.internal.Words;
import java.util.List;

/** The win rate of each level in order, with its interval, and above it the near misses. */
record DifficultyChart(List<ReportPage.Entry> entries) {
    private static final int LEFT = 48;
    private static final int TOP = 10;
    private static final int WIDTH = 900;
    private static final int HEIGHT = 240;
    private static final int MAX_LABELS = 30;

    String svg() {
        return "<div class=\"wide\" tabindex=\"0\"><svg viewBox=\"0 0 " + (LEFT + WIDTH) + " " + (TOP + HEIGHT + 26)
                + "\" role=\"img\" aria-label=\"The win rate of each level; the table has the figures\">\n"
                + each(5, DifficultyChart::rule)
                + each(entries.size(), this::nearMisses)
                + "<path class=\"curve\" d=\"" + each(entries.size(), this::stretch) + "\"/>\n"
                + each(entries.size(), this::point)
                + "</svg></div>\n<p class=\"key\"><b class=\"won\">●</b> win rate, with its 95% interval"
                + " <b class=\"near\">■</b> near misses, on top of it</p>\n";
    }

    private static String y(double share) {
        return Words.decimal(TOP + HEIGHT * (1 - share), 1);
    }

    private double step() {
        return (double) WIDTH / entries.size();
    }

    private String x(int index) {
        return Words.decimal(LEFT + step() * (index + 0.5), 1);
    }

    private boolean played(int index) {
        return index >= 0 && entries.get(index).figures().games() > 0;
    }

    private static String rule(int quarter) {
        return "<path class=\"rule\" d=\"M" + LEFT + " " + y(quarter / 4.0) + "h" + WIDTH
                + "\"/><text class=\"axis\" x=\"" + (LEFT - 6) + "\" y=\"" + y(quarter / 4.0) + "\">" + 25 * quarter
                + "%</text>\n";
    }

    private String upright(String kind, int index, double from, double to, double width) {
        return "<path class=\"" + kind + "\" stroke-width=\"" + Words.decimal(width, 1) + "\" d=\"M" + x(index) + " "
                + y(from) + "V" + y(to) + "\"/>";
    }

    private String nearMisses(int index) {
        double rate = entries.get(index).figures().winRate();
        return upright("near", index, rate, rate + entries.get(index).nearShare(), Math.min(22, step() * 0.6)) + "\n";
    }

    /** A level with no finished game breaks the line. */
    private String stretch(int index) {
        return played(index)
                ? (played(index - 1) ? "L" : "M") + x(index) + " "
                        + y(entries.get(index).figures().winRate())
                : "";
    }

    private String point(int index) {
        LevelOps.Figures run = entries.get(index).figures();
        String label = index % (1 + (entries.size() - 1) / MAX_LABELS) == 0
                ? "<text x=\"" + x(index) + "\" y=\"" + (TOP + HEIGHT + 18) + "\">" + (index + 1) + "</text>"
                : "";
        return !played(index)
                ? label
                : label + upright("curve", index, run.low(), run.high(), 1.5) + "<circle cx=\"" + x(index) + "\" cy=\""
                        + y(run.winRate()) + "\" r=\"" + Words.decimal(Math.min(4, step() / 2), 1) + "\"><title>"
                        + text(entries.get(index).name()) + ": " + Paint.percent(run.winRate()) + "</title></circle>\n";
    }
}
