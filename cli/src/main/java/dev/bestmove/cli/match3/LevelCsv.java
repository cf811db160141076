package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.cli.console.Csv;
import dev.bestmove.core.internal.Words;
import java.util.List;

/** Prints the table of {@code match3 simulate --csv}. A level's name is always quoted, and its figures never are. */
final class LevelCsv {
    private static final List<String> COLUMNS =
            List.of("level", "games", "wins", "winRate", "low", "high", "meanMoves", "shuffles", "stuck", "optimal");

    private LevelCsv() {}

    /** Prints the table on standard output, and any note about a level on standard error. */
    static void print(Console console, List<LevelDrawing.Row> rows) {
        console.print(line(new Csv.Row(), COLUMNS));
        for (LevelDrawing.Row row : rows) {
            console.print(line(new Csv.Row().text(row.name()), figures(row)));
            row.figures().note().ifPresent(note -> console.say("bestmove: " + Words.escape(row.name()) + ": " + note));
        }
    }

    private static String line(Csv.Row start, List<?> cells) {
        cells.forEach(cell -> start.plain(cell.toString()));
        return start.toString();
    }

    private static List<Object> figures(LevelDrawing.Row row) {
        LevelOps.Figures run = row.figures();
        // With no finished game the rates are left empty, since a spreadsheet would count a 0 in an average.
        boolean played = run.games() > 0;
        return List.of(
                run.games(),
                run.wins(),
                played ? Words.decimal(run.winRate(), 6) : "",
                played ? Words.decimal(run.low(), 6) : "",
                played ? Words.decimal(run.high(), 6) : "",
                played ? Words.decimal(row.meanMoves(), 3) : "",
                run.shuffles(),
                run.stuck(),
                run.optimal());
    }
}
