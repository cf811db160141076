package dev.bestmove.core.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;

/**
 * The rows of a drawing, such as a board or a piece, in any of the forms that people type, print or save. A title above
 * the drawing is left out.
 *
 * <p>A <i>sheet</i> is a drawing as a spreadsheet exports it: commas, semicolons or tabs divide each row into fields,
 * with one cell in each field. An empty field in a sheet becomes the cell {@code .}. Empty rows and columns after the
 * last cell are padding, and are dropped.
 *
 * @param rows the rows from top to bottom; in a sheet, an empty row is kept and has no items
 * @param isSheet whether the drawing is a sheet
 */
public record TextGrid(List<TextRow> rows, boolean isSheet) {
    /** Reads a drawing of squares, such as a packing puzzle's board or pieces, and drops any title. */
    public static TextGrid ofSquares(String text) {
        return of(Titles.dropped(RowScanner.rows(text), false));
    }

    /** Reads a drawing whose cells are names. Any word may be a name, so no line is treated as a title. */
    public static TextGrid ofNames(String text) {
        return of(RowScanner.rows(text));
    }

    /** Reads a drawing of colours, and drops any title. A cell may be a letter, or a colour name such as "red". */
    public static TextGrid ofColours(String text) {
        return of(Titles.dropped(
                RowScanner.rows(text).stream().map(TextGrid::abbreviated).toList(), true));
    }

    /**
     * Replaces colour names by their letters, unless the row has other words too. In a row that has only numbers such
     * as 3.0, it drops their decimals.
     */
    private static TextRow abbreviated(TextRow row) {
        List<TextRow.Item> items = row.items();
        if (items.size() + row.fields() < 3
                || items.stream().allMatch(item -> item.text().length() == 1)) {
            return row;
        }
        if (items.stream()
                .allMatch(item -> item.text().startsWith(".", 1) && item.text().matches("\\d\\.0*"))) {
            return row.with(items.stream()
                    .map(item -> item.withText(item.text().substring(0, 1)))
                    .toList());
        }
        if (items.stream().anyMatch(item -> Titles.isWord(item.text()) && ColourWords.letter(item.text()) == 0)) {
            return row;
        }
        return row.with(items.stream()
                .map(item -> ColourWords.letter(item.text()) == 0
                        ? item
                        : item.withText("" + ColourWords.letter(item.text())))
                .toList());
    }

    private static TextGrid of(List<TextRow> all) {
        int end = all.size();
        while (end > 0 && all.get(end - 1).items().isEmpty()) {
            end--;
        }
        List<TextRow> rows = all.subList(0, end);
        boolean sheet = rows.stream().anyMatch(row -> row.tabbed() ? row.items().size() > 1 : row.fields() > 1)
                && rows.stream().allMatch(TextGrid::hasOneItemPerField);
        if (!sheet) {
            rows.forEach(TextGrid::refuseEmptyField);
            return new TextGrid(withoutEmpty(rows), false);
        }
        int columns = 1
                + rows.stream()
                        .flatMap(row -> row.items().stream())
                        .mapToInt(TextRow.Item::field)
                        .max()
                        .orElse(0);
        return new TextGrid(rows.stream().map(row -> filled(row, columns)).toList(), true);
    }

    private static boolean hasOneItemPerField(TextRow row) {
        return row.items().stream().mapToInt(TextRow.Item::field).distinct().count()
                == row.items().size();
    }

    private static void refuseEmptyField(TextRow row) {
        int field = -1;
        for (TextRow.Item item : row.items()) {
            if (!row.tabbed() && item.field() > field + 1) {
                throw item.place(InputException.invalid("an empty cell may be meant before this one; write . for it"));
            }
            field = item.field();
        }
    }

    /** Outside a sheet, a row of nothing but separators is a blank line. */
    private static List<TextRow> withoutEmpty(List<TextRow> rows) {
        List<TextRow> kept = new ArrayList<>();
        int blanks = 0;
        for (TextRow row : rows) {
            if (!row.items().isEmpty()) {
                kept.add(new TextRow(
                        row.items(),
                        row.fields(),
                        row.tabbed(),
                        blanks + row.blanksBefore(),
                        row.line(),
                        row.column()));
            }
            blanks = row.items().isEmpty() ? blanks + 1 : 0;
        }
        return kept;
    }

    private static TextRow filled(TextRow row, int columns) {
        if (row.items().isEmpty()) {
            return row;
        }
        List<TextRow.Item> cells = new ArrayList<>();
        for (int field = 0, next = 0, offset = 0; field < Math.min(columns, row.fields()); field++) {
            TextRow.Item near = row.items().get(Math.min(next, row.items().size() - 1));
            String text = near.field() == field ? near.text() : ".";
            cells.add(new TextRow.Item(text, near.line(), near.column(), offset, near.field() == field ? field : -1));
            next += near.field() == field ? 1 : 0;
            offset += text.length();
        }
        return row.with(cells);
    }

    /**
     * Refuses a negative number, which programs often write for an empty cell. Without this check its sign would be
     * counted as a cell of its own.
     *
     * @param advice the end of the message, which says what to write instead
     */
    public void refuseNegativeNumbers(String advice) {
        for (TextRow row : rows) {
            for (TextRow.Item item : row.items()) {
                String text = item.text().replace('\u2212', '-').replace('\u2013', '-');
                for (int at = text.indexOf('-'); at >= 0; at = text.indexOf('-', at + 1)) {
                    if (at + 1 < text.length() && Character.isDigit(text.charAt(at + 1))) {
                        String number = at == 0 && text.matches("-[\\d.]++") ? text : text.substring(at, at + 2);
                        throw InputException.invalid("found " + Words.quote(number)
                                        + ", but a cell cannot be a negative number; " + advice)
                                .at(item.line(), item.column() + at);
                    }
                }
            }
        }
    }

    /**
     * Refuses a sheet that has an empty row, since that row may be part of the drawing or only a spacer.
     *
     * @param layered whether the drawing may have layers; the message then also says how to separate two layers
     */
    public void refuseEmptyRows(boolean layered) {
        for (TextRow row : rows) {
            if (row.items().isEmpty()) {
                throw row.invalid("this row is all empty; delete it, or write . in one of its cells to keep it"
                        + (layered ? ", or write -- there if it separates two layers" : ""));
            }
        }
    }

    /** Refuses a sheet whose first column is empty, since that may be part of the drawing or only a margin. */
    public void refuseEmptyMargin() {
        if (isSheet
                && rows.stream()
                        .allMatch(row ->
                                row.items().isEmpty() || row.items().get(0).field() < 0)) {
            throw InputException.invalid(
                            "the first column is all empty; delete it, or write . in one of its cells to keep it")
                    .at(rows.get(0).line(), 1);
        }
    }
}
