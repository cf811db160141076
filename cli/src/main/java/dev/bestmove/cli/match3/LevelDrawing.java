package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.CalibrationOps;
import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.TextStyle;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Calibration;
import dev.bestmove.match3.Goal;
import dev.bestmove.match3.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Prints the results of {@code simulate}, {@code tune} and {@code calibrate} as text tables and histograms. */
record LevelDrawing(Console console) {
    private static final int MAX_BARS = 40;

    record Row(String name, LevelOps.Figures figures) {
        double meanMoves() {
            List<Long> wins = figures.winsByMoves();
            return IntStream.range(0, wins.size())
                            .mapToDouble(moves -> (double) moves * wins.get(moves))
                            .sum()
                    / Math.max(1, figures.wins());
        }
    }

    static String interval(double low, double high) {
        return Words.percent(low) + " to " + Words.percent(high);
    }

    /** The end of a sentence that gives a win rate: its 95% interval, and the number of games. */
    static String basis(double low, double high, long games) {
        return " (" + interval(low, high) + ") of " + Words.count(games, "game") + ".";
    }

    /** A change of a win rate in percentage points, with its sign. */
    static String points(double gain) {
        String size = Words.decimal(100 * Math.abs(gain), 1);
        return (size.equals("0.0") ? "" : gain > 0 ? "+" : "-") + size;
    }

    /** A level's move limit and goals, such as {@code 12 moves: all jelly, score 150}. */
    static String task(LevelFile level) {
        return Words.count(level.moves(), "move") + ": "
                + level.level().goals().stream().map(Goal::toString).collect(Collectors.joining(", "));
    }

    static String unmet(Simulation.Undone goal, int decimals) {
        return goal.goal() + ": unmet in " + Words.number(goal.games()) + ", by "
                + Words.decimal(goal.meanLeft(), decimals) + " on average";
    }

    void report(List<Row> rows) {
        List<List<String>> table = new ArrayList<>(
                List.of(List.of("level", "games", "win rate", "95% interval", "moves to win", "shuffles")));
        for (Row row : rows) {
            LevelOps.Figures run = row.figures;
            table.add(List.of(
                    Words.escape(row.name),
                    Words.number(run.games()),
                    run.games() == 0 ? "-" : Words.percent(run.winRate()),
                    run.games() == 0 ? "-" : interval(run.low(), run.high()),
                    run.wins() == 0 ? "-" : TextStyle.decimal(row.meanMoves()),
                    Words.number(run.shuffles())));
        }
        console.print(TextStyle.table(table));
        if (rows.size() == 1) {
            details(rows.get(0).figures);
        }
        for (Row row : rows) {
            row.figures
                    .note()
                    .ifPresent(note -> console.print((rows.size() > 1 ? Words.escape(row.name) + ": " : "") + note));
        }
    }

    private void details(LevelOps.Figures run) {
        List<Long> wins = run.winsByMoves();
        int step = 1 + wins.size() / MAX_BARS;
        histogram(
                "Moves needed, in games won",
                IntStream.iterate(0, from -> from < wins.size(), from -> from + step)
                        .mapToObj(from -> new Simulation.Bin(
                                from,
                                Math.min(wins.size(), from + step) - 1,
                                wins.stream()
                                        .skip(from)
                                        .limit(step)
                                        .mapToLong(n -> n)
                                        .sum()))
                        .dropWhile(bin -> bin.games() == 0)
                        .toList());
        histogram("Score", run.scores());
        List<Long> stars = run.winsByStars().orElse(List.of());
        histogram(
                "Stars, in games won",
                IntStream.range(0, stars.size())
                        .mapToObj(n -> new Simulation.Bin(n, n, stars.get(n)))
                        .toList());
        if (run.wins() < run.games()) {
            console.print(
                    "\n" + console.style.bold("Left undone, in " + Words.count(run.games() - run.wins(), "lost game")));
            run.undone().forEach(goal -> console.print("  " + unmet(goal, 2)));
        }
        if (run.stuck() > 0) {
            console.print("  no move was left in " + Words.number(run.stuck()));
        }
    }

    private void histogram(String title, List<Simulation.Bin> bins) {
        long most = bins.stream().mapToLong(Simulation.Bin::games).max().orElse(0);
        if (most > 0) {
            console.print("\n" + console.style.bold(title));
            bins.forEach(bin -> console.print(String.format(
                            Locale.ROOT,
                            "%11s %9s %s",
                            bin.from() + (bin.to() > bin.from() ? "-" + bin.to() : ""),
                            Words.number(bin.games()),
                            TextStyle.bar((double) bin.games() / most))
                    .stripTrailing()));
        }
    }

    void calibration(List<String> names, CalibrationOps.Calibrated fit) {
        List<List<String>> table = new ArrayList<>(List.of(List.of("level", "players", "bot", "bot, left out")));
        for (int i = 0; i < names.size(); i++) {
            Calibration.Prediction level = fit.levels().get(i);
            table.add(List.of(
                    Words.escape(names.get(i)),
                    Words.percent(level.winRate()),
                    Words.percent(level.fitted()),
                    Words.percent(level.heldOut())));
        }
        console.print(console.style.bold("The bot casual comes nearest with --skill " + TextStyle.decimal(fit.skill()))
                + ", an estimate from " + Words.count(fit.games(), "game")
                + " of each level at each of nine skills.\n\n"
                + TextStyle.table(table) + "\n\nMean error, in points of win rate:\n"
                + TextStyle.table(List.of(
                        List.of("  on a level left out of the fit", Words.decimal(100 * fit.heldOutError(), 1)),
                        List.of("  on the levels of the fit", Words.decimal(100 * fit.error(), 1)),
                        List.of(
                                "  by guessing the mean of the other levels",
                                Words.decimal(100 * fit.baselineError(), 1)))));
        fit.note().ifPresent(console::print);
    }

    void tuning(LevelOps.Tuned tuned) {
        if (tuned.moves() == 0) {
            console.print(console.style.bold("There is no limit to recommend.")
                    + tuned.note().map(" "::concat).orElse(""));
            return;
        }
        console.print(console.style.bold(
                        "A limit of " + Words.count(tuned.moves(), "move") + " wins " + Words.percent(tuned.winRate()))
                + basis(tuned.low(), tuned.high(), tuned.games()) + "\n\nmoves  win rate");
        long highest = tuned.curve().get(tuned.curve().size() - 1).wins();
        List<Simulation.Rate> rising = tuned.curve().stream()
                .filter(rate -> rate.wins() > 0 && rate.wins() < highest * 0.995 || rate.moves() == tuned.moves())
                .toList();
        int step = 1 + rising.size() / MAX_BARS;
        rising.stream()
                .filter(rate -> rate.moves() % step == 0 || rate.moves() == tuned.moves())
                .forEach(rate -> console.print(String.format(
                        Locale.ROOT,
                        "%5d %9s %s%s",
                        rate.moves(),
                        Words.percent(rate.winRate()),
                        TextStyle.bar(rate.winRate()),
                        rate.moves() == tuned.moves() ? " <" : "")));
        tuned.note().ifPresent(console::print);
    }
}
