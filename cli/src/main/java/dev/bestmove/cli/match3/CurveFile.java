package dev.bestmove.cli.match3;

import dev.bestmove.cli.match3.RatesFile.Entry;
import dev.bestmove.cli.match3.RatesFile.Field;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A difficulty curve: a {@link RatesFile} of wanted win rates, which needs no column of levels.
 *
 * @param unusedHeaders the headers of the columns that have no meaning in a curve
 */
record CurveFile(List<Entry> rows, List<String> unusedHeaders) {
    static final CurveFile NONE = new CurveFile(List.of(), List.of());

    /** A curve's sheet may also have the real rates, so headers such as "target" are preferred. */
    private static final List<String> RATE_HEADERS = Stream.concat(
                    Stream.of("target", "wanted", "desired")
                            .flatMap(word -> Stream.of("winrate", "passrate", "rate", "win", "pass", "")
                                    .flatMap(rest -> Stream.of(word + rest, rest + word))),
                    RatesFile.RATE_HEADERS.stream())
            .toList();

    private static final List<String> LEVEL_HEADERS = Stream.concat(
                    RatesFile.LEVEL_HEADERS.stream(), Stream.of("levelnumber", "levelno", "lvl", "number", "no"))
            .toList();

    /** These columns give the levels' names, even if a flag has chosen another column for their numbers. */
    private static final List<String> NAME_HEADERS = List.of("levelname", "name");

    static CurveFile read(String text, Optional<String> levelHeader, Optional<String> rateHeader) {
        List<String> rateHeaders = RatesFile.heads(rateHeader, RATE_HEADERS);
        char separator = RatesFile.separator(text);
        RatesFile sheet = new RatesFile(text, separator);
        List<Integer> headerWidths = sheet.rows.stream()
                .filter(row -> RatesFile.find(row, rateHeaders).isPresent())
                .map(List::size)
                .distinct()
                .toList();
        if (headerWidths.equals(List.of(1))) {
            // A sheet of one column has no separator, so any comma in it is a decimal mark.
            sheet = new RatesFile(text, ';');
        } else if (separator == ',') {
            refuseSplitDecimals(sheet.rows);
        }
        List<Entry> rows = sheet.entries(new RatesFile.Columns(
                RatesFile.heads(levelHeader, LEVEL_HEADERS),
                NAME_HEADERS,
                rateHeaders,
                levelHeader.isPresent() || rateHeader.isPresent(),
                levelHeader.isPresent()));
        if (rows.isEmpty()) {
            throw InputException.invalid("the curve has no row below its headers");
        }
        rows.forEach(CurveFile::refuseSummary);
        return new CurveFile(rows, sheet.unusedHeaders);
    }

    /** With no headers, {@code 85,5%} is a level and its rate only if the levels are numbered in sequence. */
    private static void refuseSplitDecimals(List<List<Field>> rows) {
        boolean doubtful = rows.stream()
                .allMatch(row -> row.size() == 2
                        && row.get(0).text().matches("\\d{1,3}")
                        && row.get(1).text().matches("\\d+ ?%?"));
        for (int i = 0; doubtful && i < rows.size(); i++) {
            Field level = rows.get(i).get(0);
            int number = Integer.parseInt(level.text());
            if (number == 0 || number != Integer.parseInt(rows.get(0).get(0).text()) + i) {
                throw level.invalid(level.text() + "," + rows.get(i).get(1).text()
                        + " could be one win rate, or a level and its rate;"
                        + " put the header \"win rate\", or \"level,win rate\", above the first row");
            }
        }
    }

    private static void refuseSummary(Entry row) {
        for (Field name : row.names()) {
            if (name.text().matches("(?i)(average|avg|mean|median|total|sum)\\W*")
                    && LevelMatcher.number(row).isEmpty()) {
                throw name.invalid(Words.quote(name.text())
                        + " looks like a summary of the sheet; delete this row, or give the level a number");
            }
        }
    }
}
