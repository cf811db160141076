package dev.bestmove.pieces.text;

import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextGrid;
import dev.bestmove.core.text.TextRow;
import dev.bestmove.pieces.geometry.Cubes;
import dev.bestmove.pieces.geometry.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Parses a drawing that has the board's dimensions, where each cell holds a word, or a mark such as {@code .} for no
 * word. Placed pieces and labels are both written in this way.
 */
final class OverlayReader {
    /** The marks for an empty cell. They include a board's own marks, so that users can edit a copy of its drawing. */
    private static final Set<String> NOTHING = Set.of(".", "#", "?", "█", "■");

    private OverlayReader() {}

    /**
     * Returns the word at each point. If a row has too few words, each word that {@code whole} rejects is split into
     * one letter for each cell.
     */
    static SortedMap<Long, TextRow.Item> read(String text, Cubes board, Predicate<String> whole) {
        TextGrid grid = TextGrid.ofNames(text);
        SortedMap<Long, TextRow.Item> words = new TreeMap<>();
        List<List<TextRow>> layers = grid.rows().isEmpty() ? List.of() : Layers.of(grid.rows());
        if (!layers.isEmpty() && layers.size() < board.size(Point.LAYER)) {
            throw Layers.afterGap(layers)
                    .orElse(grid.rows().get(0))
                    .invalid("the drawing has " + Words.count(layers.size(), "layer") + ", and the board has "
                            + Words.number(board.size(Point.LAYER)) + "; put a line -- between layers");
        }
        for (int layer = 0; layer < layers.size(); layer++) {
            List<TextRow> rows = layers.get(layer);
            if (rows.size() < board.size(Point.ROW)) {
                refuseBlankLine(rows);
            }
            for (int y = 0; y < rows.size(); y++) {
                List<TextRow.Item> cells = cells(rows.get(y), board.size(Point.COLUMN), whole);
                check(rows.get(y), "this row", cells.size(), "cell", board.size(Point.COLUMN), grid.isSheet());
                for (int x = 0; x < cells.size(); x++) {
                    if (!NOTHING.contains(cells.get(x).text())) {
                        words.put(Point.of(layer, y, x), cells.get(x));
                    }
                }
            }
            String part = layers.size() > 1 ? "this layer" : "the drawing";
            check(rows.get(0), part, rows.size(), "row", board.size(Point.ROW), grid.isSheet());
            check(rows.get(0), "the drawing", layers.size(), "layer", board.size(Point.LAYER), false);
        }
        return words;
    }

    /**
     * Refuses a blank line in a drawing that has too few rows. The line may stand for an empty row, and ignoring it
     * would move every later row up.
     */
    private static void refuseBlankLine(List<TextRow> rows) {
        for (TextRow row : rows.subList(1, rows.size())) {
            if (row.blanksBefore() > 0) {
                throw row.unclearBlankLine(
                        "may stand for an empty row;" + " delete it, or write . in each cell of that row");
            }
        }
    }

    /** Checks one dimension against the board's. It may be short in a spreadsheet, which omits trailing empty cells. */
    private static void check(TextRow place, String part, int found, String unit, int due, boolean mayBeShort) {
        if (found > due || found < due && !mayBeShort) {
            throw place.invalid(part + " has " + Words.count(found, unit) + ", and the board has " + Words.number(due)
                    + (found < due ? "; write . in each cell that has nothing" : ""));
        }
    }

    private static List<TextRow.Item> cells(TextRow row, int columns, Predicate<String> whole) {
        if (row.items().size() >= columns) {
            return row.items();
        }
        List<TextRow.Item> cells = new ArrayList<>();
        for (TextRow.Item item : row.items()) {
            String text = item.text();
            boolean letters = !whole.test(text) || row.items().size() == 1 && text.length() == columns;
            for (int at = 0, end; at < text.length(); at = end) {
                end = letters ? text.offsetByCodePoints(at, 1) : text.length();
                cells.add(new TextRow.Item(
                        text.substring(at, end), item.line(), item.column() + at, item.offset() + at, item.field()));
            }
        }
        return cells;
    }
}
