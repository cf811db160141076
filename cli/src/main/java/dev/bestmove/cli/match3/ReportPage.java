package dev.bestmove.cli.match3;

import static dev.bestmove.core.internal.Words.percent;

import dev.bestmove.api.match3.CauseOps;
import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Survey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The HTML report on a pack of levels: a single page that has no scripts and loads no other file.
 *
 * <p>The markup is in the template {@code report.mustache}. All values here are plain text.
 *
 * @param method a sentence that says which bot played, and from which seed
 */
record ReportPage(
        String title,
        String method,
        int extraMoves,
        boolean hasWarnings,
        boolean hasCurve,
        boolean inDepth,
        DifficultyChart chart,
        List<Row> rows,
        List<LevelCard> cards) {
    /** A level is off its curve if its wanted rate is more than this far outside the 95% interval. */
    private static final double TOLERANCE = 0.03;

    /** The results that a quick report leaves out: the games of a weak and a strong player, and the causes. */
    record Depth(LevelOps.Figures weak, LevelOps.Figures strong, CauseOps.FoundCauses causes) {}

    /** A level and the results of playing it, from which every part of the page is worked out. */
    record Entry(
            int number,
            String name,
            LevelFile level,
            LevelOps.Surveyed survey,
            Optional<Double> wanted,
            Optional<Depth> depth) {
        Optional<LevelOps.Figures> weak() {
            return depth.map(Depth::weak).filter(run -> run.games() > 0);
        }

        Optional<LevelOps.Figures> strong() {
            return depth.map(Depth::strong).filter(run -> run.games() > 0);
        }

        LevelOps.Figures figures() {
            return survey.figures();
        }

        /** The name, with any control or invisible characters spelt out. */
        String visibleName() {
            return Words.escape(name);
        }

        long lost() {
            return figures().games() - figures().wins();
        }

        double nearShare() {
            return (double) survey.nearMisses() / Math.max(1, figures().games());
        }

        /**
         * The proofs that the level cannot be won, or else whether the bot never won; and whether it is off its curve.
         */
        List<String> warnings() {
            LevelOps.Figures run = figures();
            List<String> all = new ArrayList<>(survey.warnings());
            if (all.isEmpty() && run.games() > 0 && run.wins() == 0) {
                all.add("The bot won none of " + Words.count(run.games(), "game")
                        + ", which is no proof that nobody can.");
            }
            wanted.filter(rate -> isOffCurve(run, rate))
                    .ifPresent(rate -> all.add(
                            "The bot wins " + percent(run.winRate()) + ", but the curve wants " + percent(rate) + "."));
            return all;
        }
    }

    /** A level's row in the table, and its warnings. {@code rates} is null if no game was finished. */
    record Row(
            int number,
            String name,
            List<String> warnings,
            int moveLimit,
            String games,
            String wanted,
            String weak,
            String strong,
            @Nullable Rates rates) {}

    /** The figures in a row. {@code stars} is null if the level has no star scores, or if no game was won. */
    record Rates(
            String winRate,
            String interval,
            String nearMisses,
            String movesToWin,
            @Nullable StarBar stars) {}

    /** A bar that splits the won games by their number of stars. */
    record StarBar(List<StarWins> wins, String caption) {}

    /** The number of games that were won with {@code count} stars. */
    record StarWins(int count, long games) {}

    static ReportPage of(String title, String method, List<Entry> entries) {
        List<Row> rows = entries.stream().map(ReportPage::row).toList();
        return new ReportPage(
                Words.escape(title),
                method,
                Survey.EXTRA_MOVES,
                rows.stream().anyMatch(row -> !row.warnings.isEmpty()),
                entries.stream().anyMatch(entry -> entry.wanted.isPresent()),
                entries.stream().anyMatch(entry -> entry.depth.isPresent()),
                DifficultyChart.of(entries),
                rows,
                entries.stream().map(LevelCard::of).toList());
    }

    static boolean isOffCurve(LevelOps.Figures run, double wanted) {
        return wanted < run.low() - TOLERANCE || wanted > run.high() + TOLERANCE;
    }

    String html() throws IOException {
        return HtmlTemplates.fill("report.mustache", this);
    }

    private static Row row(Entry entry) {
        LevelOps.Figures run = entry.figures();
        return new Row(
                entry.number,
                entry.visibleName(),
                Stream.concat(entry.warnings().stream(), run.note().stream()).toList(),
                entry.level.moves(),
                Words.number(run.games()),
                entry.wanted.map(Words::percent).orElse("–"),
                entry.weak().map(ReportPage::rough).orElse("–"),
                entry.strong().map(ReportPage::rough).orElse("–"),
                run.games() == 0 ? null : rates(entry));
    }

    /** A win rate and its 95% interval, in whole points. */
    private static String rough(LevelOps.Figures run) {
        return Words.decimal(100 * run.winRate(), 0) + "% (" + Words.decimal(Math.floor(100 * run.low()), 0) + "–"
                + Words.decimal(Math.ceil(100 * run.high()), 0) + ")";
    }

    private static Rates rates(Entry entry) {
        LevelOps.Figures run = entry.figures();
        return new Rates(
                percent(run.winRate()),
                LevelDrawing.interval(run.low(), run.high()),
                percent(entry.nearShare()),
                run.wins() == 0 ? "–" : Words.decimal(new LevelDrawing.Row(entry.name, run).meanMoves(), 1),
                run.winsByStars()
                        .filter(any -> run.wins() > 0)
                        .map(wins -> stars(wins, run.wins()))
                        .orElse(null));
    }

    private static StarBar stars(List<Long> wins, long all) {
        return new StarBar(
                IntStream.range(0, wins.size())
                        .mapToObj(n -> new StarWins(n, wins.get(n)))
                        .toList(),
                IntStream.range(100.0 * wins.get(0) / all < 0.5 ? 1 : 0, wins.size())
                        .mapToObj(n -> (n == 0 ? "none" : "★".repeat(n)) + " "
                                + Words.decimal(100.0 * wins.get(n) / all, 0) + "%")
                        .collect(Collectors.joining(" · ")));
    }
}
