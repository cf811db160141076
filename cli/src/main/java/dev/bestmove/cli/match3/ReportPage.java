package dev.bestmove.cli.match3;

import static dev.bestmove.cli.console.TextStyle.percent;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Survey;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The HTML report on a pack of levels: a single page that has no scripts and loads no other file.
 *
 * <p>The markup is in the template {@code report.mustache}, which reads the components of these records by name. All
 * values here are plain text, and the template engine escapes them.
 *
 * @param method a sentence that says which bot played, and from which seed
 */
record ReportPage(
        String title,
        String method,
        int extraMoves,
        boolean hasWarnings,
        DifficultyChart chart,
        List<Row> rows,
        List<LevelCard> cards) {
    /** A level and the results of playing it, from which every part of the page is worked out. */
    record Entry(String name, LevelFile level, LevelOps.Surveyed survey) {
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

        /** The proofs that the level cannot be won. If there are none but the bot never won, a note of that. */
        List<String> warnings() {
            return survey.warnings().isEmpty()
                            && figures().games() > 0
                            && figures().wins() == 0
                    ? List.of("The bot won none of " + Words.count(figures().games(), "game")
                            + ", which is no proof that nobody can.")
                    : survey.warnings();
        }
    }

    /** A level's row in the table, and its warnings. {@code rates} is null if no game was finished. */
    record Row(
            int number,
            String name,
            List<String> warnings,
            int moveLimit,
            String games,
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
        List<Row> rows = IntStream.range(0, entries.size())
                .mapToObj(i -> row(i + 1, entries.get(i)))
                .toList();
        return new ReportPage(
                Words.escape(title),
                method,
                Survey.EXTRA_MOVES,
                rows.stream().anyMatch(row -> !row.warnings.isEmpty()),
                DifficultyChart.of(entries),
                rows,
                IntStream.range(0, entries.size())
                        .mapToObj(i -> LevelCard.of(i + 1, entries.get(i)))
                        .toList());
    }

    String html() throws IOException {
        try (Reader template = resource("report.mustache")) {
            return Mustache.compiler()
                    .withLoader(ReportPage::resource)
                    .compile(template)
                    .execute(this);
        }
    }

    private static Reader resource(String name) {
        return new InputStreamReader(Objects.requireNonNull(ReportPage.class.getResourceAsStream(name)), UTF_8);
    }

    private static Row row(int number, Entry entry) {
        LevelOps.Figures run = entry.figures();
        return new Row(
                number,
                entry.visibleName(),
                Stream.concat(entry.warnings().stream(), run.note().stream()).toList(),
                entry.level.moves(),
                Words.number(run.games()),
                run.games() == 0 ? null : rates(entry));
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
                IntStream.range(wins.get(0) == 0 ? 1 : 0, wins.size())
                        .mapToObj(n -> (n == 0 ? "none" : "★".repeat(n)) + " "
                                + Words.decimal(100.0 * wins.get(n) / all, 0) + "%")
                        .collect(Collectors.joining(" · ")));
    }
}
