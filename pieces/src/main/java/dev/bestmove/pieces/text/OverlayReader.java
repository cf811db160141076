package dev.bestmove.pieces.text;

import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextGrid;
import dev.bestmove.core.text.TextRow;
import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.Lattice;
import dev.bestmove.pieces.geometry.Point;
import dev.bestmove.pieces.geometry.SquareLattice;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * Parses a drawing that has the board's dimensions, where each cell holds a word, or a mark such as {@code .} for no
 * word. Placed pieces and labels are both written in this way. So are colours.
 *
 * <p>Only squares fill a rectangular frame well. On the other grids, the drawing may leave out all the positions in a
 * row that are not cells of the board, and all the rows of a layer that have no cell. It may also leave out the top
 * layers.
 */
final class OverlayReader {
    /** The marks for an empty cell. They include a board's own marks, so that users can edit a copy of its drawing. */
    private static final Set<String> NOTHING = Set.of(".", "#", "?", "█", "■");

    private OverlayReader() {}

    /**
     * Returns the word at each point. If a row has too few words, each word that {@code whole} rejects is split into
     * one letter for each cell.
     */
    static SortedMap<Long, TextRow.Item> read(String text, Cells board, Lattice lattice, Predicate<String> whole) {
        TextGrid grid = TextGrid.ofNames(text);
        SortedMap<Long, TextRow.Item> words = new TreeMap<>();
        List<List<TextRow>> layers = grid.rows().isEmpty() ? List.of() : Layers.of(grid.rows());
        boolean mayBeShort = !(lattice instanceof SquareLattice);
        if (!layers.isEmpty() && !mayBeShort && layers.size() < board.size(Point.LAYER)) {
            throw Layers.afterGap(layers)
                    .orElse(grid.rows().get(0))
                    .invalid("the drawing has " + Words.count(layers.size(), "layer") + ", and the board has "
                            + Words.number(board.size(Point.LAYER)) + "; put a line -- between layers");
        }
        for (int layer = 0; layer < layers.size(); layer++) {
            List<TextRow> rows = layers.get(layer);
            List<long[]> onBoard = mayBeShort ? cellsByRow(board, layer) : List.of();
            boolean rowsLeftOut = rows.size() == onBoard.size();
            if (rows.size() < board.size(Point.ROW) && !rowsLeftOut) {
                refuseBlankLine(rows);
            }
            for (int i = 0; i < rows.size(); i++) {
                int y = rowsLeftOut ? Point.along(onBoard.get(i)[0], Point.ROW) : i;
                long[] own = onBoard.stream()
                        .filter(points -> Point.along(points[0], Point.ROW) == y)
                        .findAny()
                        .orElse(new long[0]);
                readRow(rows.get(i), Point.of(layer, y, 0), own, board, grid.isSheet(), whole)
                        .forEach((point, item) -> {
                            if (!NOTHING.contains(item.text()) && !isTriangle(item.text(), lattice)) {
                                words.put(point, item);
                            }
                        });
            }
            String part = layers.size() > 1 ? "this layer" : "the drawing";
            check(rows.get(0), part, rows.size(), "row", board.size(Point.ROW), grid.isSheet() || rowsLeftOut);
            check(rows.get(0), "the drawing", layers.size(), "layer", board.size(Point.LAYER), mayBeShort);
        }
        return words;
    }

    /** Returns whether a word is only the board's own mark for a triangle. */
    private static boolean isTriangle(String word, Lattice lattice) {
        return word.length() == 1 && lattice.pointingMarks().contains(word);
    }

    /** Returns the cells in each row of a layer, for the rows that have any. */
    private static List<long[]> cellsByRow(Cells board, int layer) {
        List<long[]> rows = new ArrayList<>();
        int start = board.indexOf(Point.of(layer, 0, 0));
        for (start = start < 0 ? -start - 1 : start; start < board.area(); ) {
            long point = board.point(start);
            if (Point.along(point, Point.LAYER) != layer) {
                break;
            }
            long rowEnd = Point.of(layer, Point.along(point, Point.ROW), Cells.MAX_CELLS + 2);
            int end = -board.indexOf(rowEnd) - 1;
            rows.add(board.points().skip(start).limit(end - start).toArray());
            start = end;
        }
        return rows;
    }

    /**
     * Returns the word at each point of a row. {@code own} are the board's cells in it, if they may be listed alone.
     */
    private static SortedMap<Long, TextRow.Item> readRow(
            TextRow row, long start, long[] own, Cells board, boolean sheet, Predicate<String> whole) {
        int columns = board.size(Point.COLUMN);
        List<TextRow.Item> cells = cells(row, columns, whole);
        SortedMap<Long, TextRow.Item> words = new TreeMap<>();
        if (cells.size() != columns
                && own.length > 0
                && cells(row, own.length, whole).size() == own.length) {
            cells(row, own.length, whole).forEach(item -> words.put(own[words.size()], item));
            return words;
        }
        // A drawing of triangles that begins with v has moved right by a column, and so does a copy of it.
        int margin = own.length > 0
                        && cells.size() == columns - 1
                        && board.points().noneMatch(point -> Point.along(point, Point.COLUMN) == 0)
                ? 1
                : 0;
        if (own.length > 0 && own.length < columns && margin + cells.size() != columns && !sheet) {
            throw row.invalid("this row has " + Words.count(cells.size(), "cell") + ", and the board has "
                    + Words.number(own.length) + " there, or " + Words.number(columns)
                    + " with the gaps; write . in each cell that has nothing");
        }
        check(row, "this row", margin + cells.size(), "cell", columns, sheet);
        cells.forEach(item -> words.put(start + margin + words.size(), item));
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
