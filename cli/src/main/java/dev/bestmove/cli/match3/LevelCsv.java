package dev.bestmove.cli.match3;

import dev.bestmove.api.match3.LevelOps;
import dev.bestmove.cli.console.Console;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Prints the table of {@code match3 simulate --csv}. A level's name is always quoted, and its figures never are. */
final class LevelCsv {
    private static final CSVFormat PLAIN = CSVFormat.DEFAULT;
    private static final CSVFormat QUOTED =
            PLAIN.builder().setQuoteMode(QuoteMode.ALL).get();

    private LevelCsv() {}

    /** Prints the table on standard output, and any note about a level on standard error. */
    static void print(Console console, List<LevelDrawing.Row> rows) throws IOException {
        console.print(PLAIN.format(
                "level", "games", "wins", "winRate", "low", "high", "meanMoves", "shuffles", "stuck", "optimal"));
        for (LevelDrawing.Row row : rows) {
            String name = Words.escape(row.name());
            StringBuilder line = new StringBuilder();
            QUOTED.print(guardFormula(name), line, true);
            for (Object figure : figures(row)) {
                PLAIN.print(figure, line, false);
            }
            console.print(line.toString());
            row.figures().note().ifPresent(note -> console.say("bestmove: " + name + ": " + note));
        }
    }

    /** Puts an apostrophe before a text that a spreadsheet would run as a formula. Quotes alone do not stop that. */
    private static String guardFormula(String text) {
        return text.stripLeading().matches("(?s)[=+\\-@].*") ? "'" + text : text;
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
