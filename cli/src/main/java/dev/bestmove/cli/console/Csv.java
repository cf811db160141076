package dev.bestmove.cli.console;

import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/**
 * Writes CSV that is safe to open in a spreadsheet. A user's text is always quoted, and its control characters are
 * escaped. Text that begins like a formula gets an apostrophe in front, so that the spreadsheet does not run it.
 */
public final class Csv {
    private static final CSVFormat QUOTED =
            CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.ALL).get();

    private Csv() {}

    /** Builds one line of CSV, a cell at a time. */
    public static final class Row {
        private final StringBuilder line = new StringBuilder();

        /** Adds a cell of text that came from a user, such as a file name or a program's output. */
        public Row text(String value) {
            String text = Words.escape(value);
            return add(QUOTED, text.stripLeading().matches("(?s)[=+\\-@].*") ? "'" + text : text);
        }

        /** Adds a number, or words of bestmove's own. The cell is quoted only if it must be. */
        public Row plain(String value) {
            return add(CSVFormat.DEFAULT, value);
        }

        private Row add(CSVFormat format, String value) {
            try {
                format.print(value, line, line.isEmpty());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return this;
        }

        /** Returns the line, without a line end. */
        @Override
        public String toString() {
            return line.toString();
        }
    }
}
