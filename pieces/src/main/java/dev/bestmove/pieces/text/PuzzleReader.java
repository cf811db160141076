package dev.bestmove.pieces.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextGrid;
import dev.bestmove.core.text.TextRow;
import dev.bestmove.core.text.TextScanner;
import dev.bestmove.pieces.geometry.Squares;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads piece lists and boards. */
public final class PuzzleReader {
    private static final int MOST_PIECES = 256;
    private static final Pattern RECTANGLE = Pattern.compile("(\\d++) ?[xX×] ?(\\d++)");
    private static final Map<String, String> SETS = new TreeMap<>(Map.of(
            "pentominoes",
            "F.##/##./.#. I##### L####/#... N###./..## P##/##/#. T###/.#./.#. U#.#/### V#../#../###"
                    + " W#../##./.## X.#./###/.#. Y####/.#.. Z##./.#./.##",
            "tetrominoes",
            "I#### L###/#.. O##/## S.##/##. T###/.#."));

    private PuzzleReader() {}

    /** A piece, and what marks it in a solution. */
    public record Labelled(String label, Squares squares) {}

    public static List<Labelled> pieces(String text) {
        try {
            TextGrid grid = TextGrid.ofSquares(text);
            // A set's name above more pieces is no title.
            TextScanner start = TextScanner.of(text.substring(0, Math.min(text.length(), 200)));
            if (start.next()
                    && SETS.containsKey(start.text().toLowerCase(Locale.ROOT))
                    && start.next()
                    && start.breaks() > 0) {
                throw start.expected("the end of the input after the set's name");
            }
            List<TextRow.Item> items = items(grid, "a named set, skyline numbers or drawings");
            String first = items.get(0).text();
            return List.copyOf(
                    Character.isLetter(first.charAt(0)) && !DrawingReader.isDrawn(first) ? named(items) : listed(grid));
        } catch (InputException e) {
            throw e.in("pieces");
        }
    }

    /** What was typed, of which there must be something. */
    private static List<TextRow.Item> items(TextGrid grid, String what) {
        List<TextRow.Item> items =
                grid.rows().stream().flatMap(PuzzleReader::typed).toList();
        if (items.isEmpty()) {
            throw InputException.invalid("the input ends here; expected " + what)
                    .at(1, 1);
        }
        return items;
    }

    private static Stream<TextRow.Item> typed(TextRow row) {
        return row.items().stream().filter(item -> item.field() >= 0);
    }

    private static boolean isNumbers(TextRow row) {
        return typed(row).limit(1).anyMatch(item -> item.text().matches("\\d++"));
    }

    private static List<Labelled> named(List<TextRow.Item> items) {
        String name = items.get(0).text();
        String set = SETS.get(name.toLowerCase(Locale.ROOT));
        if (set == null) {
            throw items.get(0).place(InputException.invalid(Words.unknown("set of pieces", name, SETS.keySet())));
        }
        if (items.size() > 1) {
            throw items.get(1).expected("the end of the input after the set's name");
        }
        return Arrays.stream(set.split(" "))
                .map(piece -> new Labelled(piece.substring(0, 1), board(piece.substring(1))))
                .toList();
    }

    private static List<Labelled> listed(TextGrid grid) {
        List<Labelled> pieces = new ArrayList<>();
        List<TextRow> rows = grid.rows();
        for (int start = 0, end = 1; start < rows.size(); start = end++) {
            TextRow row = rows.get(start);
            if (isNumbers(row)) {
                typed(row).forEach(item -> add(pieces, DrawingReader.ofSkyline(item), item));
            } else if (!row.items().isEmpty()) {
                while (end < rows.size() && continuesDrawing(rows.get(end))) {
                    end++;
                }
                add(
                        pieces,
                        DrawingReader.of(rows.subList(start, end), grid.isSheet()),
                        row.items().get(0));
            }
        }
        return pieces;
    }

    private static boolean continuesDrawing(TextRow row) {
        return !row.afterBlank() && !row.items().isEmpty() && !isNumbers(row);
    }

    private static void add(List<Labelled> pieces, Squares shape, TextRow.Item place) {
        if (pieces.size() == MOST_PIECES) {
            throw place.place(InputException.limit("more pieces than the limit of " + MOST_PIECES));
        }
        pieces.add(new Labelled(label(pieces.size()), shape.tight()));
    }

    /** A to Z, then AA, AB and so on. */
    private static String label(int index) {
        return (index < 26 ? "" : label(index / 26 - 1)) + (char) ('A' + index % 26);
    }

    public static Squares board(String text) {
        try {
            TextGrid grid = TextGrid.ofSquares(text);
            List<TextRow.Item> items = items(grid, "a size such as 6x10, or a drawing");
            if (Character.isDigit(items.get(0).text().charAt(0))) {
                return rectangle(items);
            }
            List<TextRow> rows =
                    grid.rows().stream().dropWhile(row -> row.items().isEmpty()).toList();
            new TextGrid(rows, grid.isSheet()).refuseEmptyRows();
            return DrawingReader.of(rows, grid.isSheet());
        } catch (InputException e) {
            throw e.in("board");
        }
    }

    private static Squares rectangle(List<TextRow.Item> items) {
        int line = items.get(0).line();
        int column = items.get(0).column();
        String size = items.stream().limit(8).map(TextRow.Item::text).collect(Collectors.joining(" "));
        Matcher match = RECTANGLE.matcher(size);
        double area = match.matches() ? Double.parseDouble(match.group(1)) * Double.parseDouble(match.group(2)) : 0;
        if (!(area > 0)) {
            throw InputException.invalid(
                            "found " + Words.quote(size) + "; expected rows by columns, such as 6x10, or a drawing")
                    .at(line, column);
        }
        if (area > Squares.MOST_CELLS) {
            throw DrawingReader.tooLarge().at(line, column);
        }
        return new Squares(
                Integer.parseInt(match.group(1)),
                Integer.parseInt(match.group(2)),
                IntStream.range(0, (int) area).toArray());
    }
}
