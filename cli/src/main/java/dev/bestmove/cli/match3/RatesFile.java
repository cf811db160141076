package dev.bestmove.cli.match3;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Reads a sheet of levels and win rates, as a spreadsheet exports it. It has either the rates of real players, for
 * {@code match3 calibrate}, or the wanted rates of a {@link CurveFile}.
 */
final class RatesFile {
    static final List<String> LEVEL_HEADERS =
            List.of("file", "levelfile", "levelname", "level", "name", "levelid", "id");
    static final List<String> RATE_HEADERS = List.of("winrate", "passrate", "successrate", "rate", "win%");

    /** The rows that are not blank. */
    final List<List<Field>> rows = new ArrayList<>();

    /** The headers of the columns that {@link #entries} had no use for. */
    final List<String> unusedHeaders = new ArrayList<>();

    /**
     * The columns to look for, each by its possible headers in order of preference.
     *
     * @param names further columns that name the level, whichever of {@code level} is found
     * @param headed whether the sheet must have a row of headers, because a flag has named a column
     */
    record Columns(List<String> level, List<String> names, List<String> rate, boolean headed, boolean levelNeeded) {}

    /** A cell of the sheet. {@code line} is the line on which its row begins, and {@code column} counts from 1. */
    record Field(String text, int line, int column) {
        InputException invalid(String message) {
            return InputException.invalid(message).at(line, column);
        }

        private String key() {
            String key = text.toLowerCase(Locale.ROOT).replaceAll("percent|pct", "%");
            String letters = key.replaceAll("[^\\p{L}\\p{N}]", "");
            // A column called "wins" is a rate only if its header has a %. Otherwise it could be a count of games.
            return letters.matches("wins?") && key.contains("%") ? "win%" : letters;
        }
    }

    /**
     * One row of the sheet. Several columns may name the level, and {@code names} holds the row's cells in those
     * columns, in the order of {@link #LEVEL_HEADERS}. It is empty in a curve that has no such column. {@code template}
     * is the row's cell in the column of that name, unless it is blank.
     */
    record Entry(List<Field> names, double winRate, Optional<Field> template) {
        InputException repeats(String level) {
            return names.get(0).invalid(Words.quote(level) + " has a row already; give each level one");
        }
    }

    RatesFile(String text, char separator) {
        CSVFormat format = CSVFormat.EXCEL
                .builder()
                .setDelimiter(separator)
                .setLenientEof(false)
                .setIgnoreSurroundingSpaces(true)
                .get();
        int line = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                int first = line;
                List<Field> row = IntStream.range(0, record.size())
                        .mapToObj(i ->
                                new Field(record.get(i).replaceAll("\\h", " ").strip(), first, i + 1))
                        .toList();
                if (row.stream().anyMatch(field -> !field.text.isEmpty())) {
                    rows.add(row);
                }
                line = (int) parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw InputException.invalid("a quotation mark in this row is not matched")
                    .at(line, 1);
        }
    }

    /** Reads a sheet. The two optional headers name the columns to use in place of the default ones. */
    static List<Entry> read(String text, Optional<String> levelHeader, Optional<String> rateHeader) {
        return new RatesFile(text, separator(text))
                .entries(new Columns(
                        heads(levelHeader, LEVEL_HEADERS),
                        List.of(),
                        heads(rateHeader, RATE_HEADERS),
                        levelHeader.isPresent() || rateHeader.isPresent(),
                        true));
    }

    /**
     * Detects the separator: a tab if most lines have one, otherwise a semicolon if most lines have one, otherwise a
     * comma. The comma comes last because the other two formats may use it as a decimal mark.
     */
    static char separator(String text) {
        List<String> lines = text.replaceAll("\"[^\"]*\"", "x")
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        for (char separator : new char[] {'\t', ';'}) {
            long separated = lines.stream()
                    .filter(line -> line.strip().indexOf(separator) >= 0)
                    .count();
            if (2 * separated > lines.size()) {
                return separator;
            }
        }
        return ',';
    }

    static List<String> heads(Optional<String> given, List<String> defaults) {
        return given.map(head -> List.of(new Field(head, 0, 0).key())).orElse(defaults);
    }

    /** The row's field that matches the earliest of these headers. */
    static Optional<Field> find(List<Field> row, List<String> heads) {
        for (String head : heads) {
            List<Field> found =
                    row.stream().filter(field -> field.key().equals(head)).toList();
            if (found.size() > 1) {
                throw found.get(1).invalid("two columns are called " + Words.quote(found.get(1).text) + "; rename one");
            }
            if (!found.isEmpty()) {
                return Optional.of(found.get(0));
            }
        }
        return Optional.empty();
    }

    /**
     * Finds the header row, and reads the rows below it. Rows above it are skipped as a title. A sheet with two columns
     * needs no header row, unless a flag has named a column.
     */
    List<Entry> entries(Columns wanted) {
        for (int i = 0; i < rows.size(); i++) {
            List<Field> heads = rows.get(i);
            List<List<Field>> below = rows.subList(i + 1, rows.size());
            Optional<Field> rate = find(heads, wanted.rate);
            if (rate.isPresent()
                    && (find(heads, wanted.level).isPresent()
                            || !wanted.levelNeeded
                                    && below.stream()
                                            .allMatch(row ->
                                                    find(row, wanted.rate).isEmpty()))) {
                List<Integer> columns = Stream.concat(wanted.level.stream(), wanted.names.stream())
                        .flatMap(head ->
                                heads.stream().filter(field -> field.key().equals(head)))
                        .map(Field::column)
                        .distinct()
                        .toList();
                Optional<Field> template = find(heads, List.of("template"));
                heads.stream()
                        .filter(head -> !columns.contains(head.column)
                                && !head.equals(rate.get())
                                && !template.equals(Optional.of(head))
                                && !head.text.isEmpty())
                        .forEach(head -> unusedHeaders.add(head.text));
                return entries(below, heads.size(), columns, rate.get(), template);
            }
        }
        int width = rows.isEmpty() ? 0 : rows.get(0).size();
        if (!wanted.headed
                && (width == 2 || width == 1 && !wanted.levelNeeded)
                && Proportion.NUMBER.matcher(rows.get(0).get(width - 1).text).matches()) {
            return entries(rows, width, width == 2 ? List.of(1) : List.of(), new Field("", 0, width), Optional.empty());
        }
        throw InputException.invalid("found no row with the headers "
                        + Words.quote(wanted.level.size() > 1 ? "level" : wanted.level.get(0))
                        + " and " + Words.quote(wanted.rate.size() > 1 ? "win rate" : wanted.rate.get(0))
                        + "; name the two columns with --level-column and --rate-column")
                .at(rows.isEmpty() ? 1 : rows.get(0).get(0).line, 1);
    }

    private static List<Entry> entries(
            List<List<Field>> rows,
            int width,
            List<Integer> levelColumns,
            Field rateHeader,
            Optional<Field> templateHeader) {
        for (List<Field> row : rows) {
            for (Field extra : row.subList(Math.min(width, row.size()), row.size())) {
                if (!extra.text.isEmpty()) {
                    throw extra.invalid(
                            "this row has more columns than the first; put a name or number that has a comma in quotes");
                }
            }
        }
        List<Field> rates = rows.stream().map(row -> at(row, rateHeader.column)).toList();
        boolean percent = arePercent(rates, rateHeader);
        return IntStream.range(0, rows.size())
                .mapToObj(i -> new Entry(
                        levelColumns.stream()
                                .map(column -> at(rows.get(i), column))
                                .toList(),
                        share(rates.get(i), percent),
                        templateHeader.map(head -> at(rows.get(i), head.column)).filter(cell -> !cell.text.isEmpty())))
                .toList();
    }

    private static Field at(List<Field> row, int column) {
        return column <= row.size() ? row.get(column - 1) : new Field("", row.get(0).line, column);
    }

    private static double number(Field rate) {
        Matcher number = Proportion.NUMBER.matcher(rate.text);
        if (!number.matches()) {
            throw rate.invalid("found " + (rate.text.isEmpty() ? "nothing" : Words.quote(rate.text))
                    + "; expected a win rate, such as 0.45 or 45%");
        }
        return Double.parseDouble(rate.text.replace(',', '.').replace("%", ""));
    }

    /** Whether the rates that have no % sign are percentages. Throws if a rate such as 0.5 could mean 0.5% or 50%. */
    private static boolean arePercent(List<Field> rates, Field head) {
        List<Field> bare = rates.stream()
                .filter(rate -> number(rate) > 0 && !rate.text.endsWith("%"))
                .toList();
        boolean said = head.text.toLowerCase(Locale.ROOT).matches(".*(%|percent|pct).*");
        boolean large = bare.stream().anyMatch(rate -> number(rate) > 1);
        Optional<Field> percentage = rates.stream()
                .filter(rate -> rate.text.endsWith("%") || number(rate) > 1)
                .findFirst();
        for (Field rate : bare) {
            boolean doubtful =
                    said ? !large : percentage.isPresent() && (number(rate) < 1 || number(rate) == 1 && !large);
            if (doubtful) {
                Field witness = percentage.filter(any -> !said).orElse(head);
                throw rate.invalid(rate.text + " could be " + rate.text + "% or "
                        + BigDecimal.valueOf(number(rate))
                                .movePointRight(2)
                                .stripTrailingZeros()
                                .toPlainString() + "%, since line "
                        + witness.line + " has " + Words.quote(witness.text) + "; write every rate with a %");
            }
        }
        return large;
    }

    private static double share(Field rate, boolean percent) {
        double share = percent || rate.text.endsWith("%") ? number(rate) / 100 : number(rate);
        if (share > 1) {
            throw rate.invalid("the win rate " + rate.text + " is above 100%");
        }
        return share;
    }
}
