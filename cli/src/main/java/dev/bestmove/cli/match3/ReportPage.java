package dev.bestmove.cli.match3;

import static dev.bestmove.cli.console.Markup.text;
import static dev.bestmove.cli.console.Paint.percent;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.match3.LevelFile;
import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.core.internal.Words;
import dev.bestmove.match3.Survey;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The report on a pack of levels: one page, with no script and nothing to fetch. */
record ReportPage(String title, String method, List<ReportPage.Entry> entries) {
    record Entry(String name, LevelFile level, LevelOps.Surveyed survey) {
        LevelOps.Figures figures() {
            return survey.figures();
        }

        long lost() {
            return figures().games() - figures().wins();
        }

        double nearShare() {
            return (double) survey.nearMisses() / Math.max(1, figures().games());
        }

        /** The proofs that it cannot be won or, failing those, a sign of it. */
        List<String> warnings() {
            return survey.warnings().isEmpty()
                            && figures().games() > 0
                            && figures().wins() == 0
                    ? List.of("The bot won none of " + Words.count(figures().games(), "game")
                            + ", which is no proof that nobody can.")
                    : survey.warnings();
        }
    }

    String html() throws IOException {
        try (InputStream style = Objects.requireNonNull(ReportPage.class.getResourceAsStream("report.css"))) {
            return """
                    <!doctype html>
                    <html lang="en">
                    <meta charset="utf-8">
                    <meta name="viewport" content="width=device-width, initial-scale=1">
                    <title>%1$s</title>
                    <style>
                    %2$s</style>
                    <main>
                    <h1>%1$s</h1>
                    <p>%3$s These are estimates of a bot's play, not a person's. A near miss is a lost game that the bot went on to win within %4$s more moves.</p>
                    %5$s<h2>Difficulty</h2>
                    %6$s%7$s<h2>Where games are lost</h2>
                    <p>Each board is drawn as its file has it. A cell's number is the percentage of lost games that ended with jelly, a crate, a lock, moss or an item on it.
                    <span class="key">@ crate · &amp; moss · $ item · :l lock · ▾ spawner · ⇣ exit · A→ →A portal · <span class="jelly">jelly</span></span></p>
                    <div class="cards">
                    %8$s</div>
                    </main>
                    </html>
                    """.formatted(
                            text(title),
                            new String(style.readAllBytes(), UTF_8),
                            text(method),
                            Survey.EXTRA_MOVES,
                            warnings(),
                            new DifficultyChart(entries).svg(),
                            table(),
                            each(entries.size(), this::card));
        }
    }

    static String each(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }

    private String link(int index) {
        return "<a href=\"#level-" + (index + 1) + "\">" + (index + 1) + ". " + text(entries.get(index).name) + "</a>";
    }

    private String warnings() {
        String items = each(entries.size(), i -> {
            List<String> sentences = new ArrayList<>(entries.get(i).warnings());
            entries.get(i).figures().note().ifPresent(sentences::add);
            return each(sentences.size(), n -> "<li>" + link(i) + ": " + text(sentences.get(n)) + "</li>\n");
        });
        return items.isEmpty()
                ? ""
                : "<section class=\"warnings\"><h2>Warnings</h2>\n<ul>\n" + items + "</ul></section>\n";
    }

    private String table() {
        return "<div class=\"wide\" tabindex=\"0\"><table class=\"figures\">\n<tr><th>Level<th>Move limit<th>Games<th>Win rate<th>95% interval"
                + "<th>Near misses<th>Moves to win<th>Wins by stars</tr>\n"
                + each(entries.size(), this::row) + "</table></div>\n";
    }

    private String row(int index) {
        Entry entry = entries.get(index);
        LevelOps.Figures run = entry.figures();
        List<String> cells = run.games() == 0
                ? List.of("–", "–", "–", "–", "–")
                : List.of(
                        "<b>" + percent(run.winRate()) + "</b>",
                        LevelDrawing.interval(run.low(), run.high()),
                        percent(entry.nearShare()),
                        run.wins() == 0 ? "–" : Words.decimal(new LevelDrawing.Row(entry.name, run).meanMoves(), 1),
                        run.winsByStars()
                                .filter(any -> run.wins() > 0)
                                .map(wins -> stars(wins, run.wins()))
                                .orElse("–"));
        return "<tr><th>" + link(index) + "<td>" + entry.level.moves() + "<td>" + Words.number(run.games()) + "<td>"
                + String.join("<td>", cells) + "</tr>\n";
    }

    private static String stars(List<Long> wins, long all) {
        return "<div class=\"stars\">"
                + each(wins.size(), n -> "<i class=\"stars-" + n + "\" style=\"flex:" + wins.get(n) + "\"></i>")
                + "</div><small>"
                + IntStream.range(wins.get(0) == 0 ? 1 : 0, wins.size())
                        .mapToObj(n -> (n == 0 ? "none" : "★".repeat(n)) + " "
                                + Words.decimal(100.0 * wins.get(n) / all, 0) + "%")
                        .collect(Collectors.joining(" · "))
                + "</small>";
    }

    private String card(int index) {
        Entry entry = entries.get(index);
        List<List<String>> board = entry.survey.board();
        List<String> facts = new ArrayList<>();
        entry.figures().undone().stream()
                .filter(goal -> goal.games() > 0)
                .forEach(goal -> facts.add(LevelDrawing.unmet(goal, 1)));
        if (entry.figures().stuck() > 0) {
            facts.add("no move was left in " + Words.number(entry.figures().stuck()));
        }
        return "<section id=\"level-" + (index + 1) + "\"><h3>" + (index + 1) + ". " + text(entry.name) + "</h3>\n"
                + "<div class=\"wide\" tabindex=\"0\"><table class=\"board\">\n"
                + each(
                        board.size(),
                        row -> "<tr>" + each(board.get(row).size(), column -> cell(entry, row, column)) + "</tr>\n")
                + "</table></div>\n<p>" + Words.count(entry.lost(), "lost game") + ", "
                + Words.number(entry.survey.nearMisses()) + " of them near misses</p>\n<ul>"
                + each(facts.size(), i -> "<li>" + text(facts.get(i)) + "</li>") + "</ul></section>\n";
    }

    private static String cell(Entry entry, int row, int column) {
        String symbol = entry.survey.board().get(row).get(column);
        if (symbol.equals("_") || symbol.equals("#")) {
            return "<td class=\"" + (symbol.equals("_") ? "gap" : "wall") + "\">";
        }
        long games = entry.survey.outlasting().get(row).get(column);
        double share = (double) games / Math.max(1, entry.lost());
        boolean jelly = entry.survey.jelly().get(row).get(column) > 0;
        return "<td" + (jelly ? " class=\"jelly\"" : "") + " style=\"--heat:" + Words.decimal(share, 2)
                + "\" title=\"row "
                + (row + 1) + ", column " + (column + 1) + ": " + Words.count(games, "lost game") + "\"><small>"
                + text(symbol.replace("?", "") + marks(entry.level, List.of(row + 1, column + 1))) + "</small>"
                + (games == 0 ? "" : share < 0.005 ? "&lt;1" : Words.decimal(100 * share, 0));
    }

    private static String marks(LevelFile level, List<Integer> cell) {
        LevelFile.Place place = new LevelFile.Place(cell);
        List<LevelFile.Portal> portals = level.portals().orElse(List.of());
        return mark(level.spawners(), place, "▾")
                + mark(level.exits(), place, "⇣")
                + each(portals.size(), i -> {
                    String name = (char) ('A' + i % 26) + (i < 26 ? "" : "" + i / 26);
                    int end = portals.get(i).ends().indexOf(place);
                    return end < 0 ? "" : end == 0 ? name + "→" : "→" + name;
                });
    }

    private static String mark(Optional<List<LevelFile.Place>> places, LevelFile.Place place, String mark) {
        return places.orElse(List.of()).contains(place) ? mark : "";
    }
}
