package dev.bestmove.pieces.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextRow;
import dev.bestmove.pieces.geometry.Squares;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads one shape: a skyline number, or rows in which {@code #} or {@code X} is a square. */
final class DrawingReader {
    private static final String SQUARES = "#Xx█■";

    private final List<int[]> squares = new ArrayList<>();
    private int columns;

    private DrawingReader() {}

    static InputException tooLarge() {
        return InputException.limit("the shape is larger than the limit of " + Words.count(Squares.MOST_CELLS, "cell"));
    }

    /** Whether a text is made of what drawings are. */
    static boolean isDrawn(String text) {
        return text.chars().allMatch(c -> c == '.' || SQUARES.indexOf(c) >= 0);
    }

    static Squares ofSkyline(TextRow.Item item) {
        String heights = item.text();
        if (!heights.matches("[1-9]++")) {
            throw item.expected(SkylineReader.FORM);
        }
        DrawingReader drawing = new DrawingReader();
        for (int x = 0; x < heights.length(); x++) {
            for (int y = 0; y < heights.charAt(x) - '0'; y++) {
                drawing.add(8 - y, x, true, item);
            }
        }
        return drawing.shape(9);
    }

    /** In a {@code sheet} each cell is in its place already. */
    static Squares of(List<TextRow> rows, boolean sheet) {
        List<TextRow.Item> all = rows.stream()
                .flatMap(row -> row.items().stream())
                .filter(item -> item.field() >= 0)
                .toList();
        for (TextRow.Item item : all) {
            if (!isDrawn(item.text())
                    || sheet
                            && item.text().length() > 1
                            && rows.stream().anyMatch(row -> row.items().size() > 1)) {
                throw item.expected(
                        "# or X for a square and . for none" + (isDrawn(item.text()) ? ", one to a cell" : ""));
            }
        }
        int left = all.stream().mapToInt(TextRow.Item::offset).min().orElse(0);
        int pitch = sheet ? 1 : pitch(rows, all, left);
        DrawingReader drawing = new DrawingReader();
        for (int y = 0; y < rows.size(); y++) {
            int x = 0;
            for (TextRow.Item item : rows.get(y).items()) {
                x = pitch == 0 ? x : (item.offset() - left) / pitch;
                for (int i = 0; i < item.text().length() && x >= 0; i++) {
                    drawing.add(y, x++, item.text().charAt(i) != '.', item);
                }
            }
        }
        if (drawing.squares.isEmpty()) {
            throw rows.get(0).invalid("this drawing has no square; expected at least one #");
        }
        return drawing.shape(rows.size());
    }

    /**
     * Spaces may be holes, as in {@code "# #"} over {@code "###"}, or padding, as in {@code "# #"} over {@code "# ."},
     * or both. Returns how many characters a cell takes, or 0 if all the spaces are padding.
     */
    private static int pitch(List<TextRow> rows, List<TextRow.Item> all, int left) {
        TextRow first = rows.get(0);
        boolean spaced = rows.stream().anyMatch(row -> row.items().size() > 1);
        Optional<TextRow> stray = rows.stream()
                .filter(row ->
                        row.items().get(0).offset() != first.items().get(0).offset()
                                || spaced && width(row) != width(first))
                .findFirst();
        boolean dotted = all.stream().anyMatch(item -> item.text().indexOf('.') >= 0);
        // As holes, spaces that every row has in the same places would cut the shape in two.
        if (stray.isEmpty()
                && (dotted
                        || !spaced
                        || rows.stream().allMatch(row -> offsets(row).equals(offsets(first))))) {
            return 0;
        }
        boolean singles = spaced && all.stream().allMatch(item -> item.text().length() == 1);
        int pitch = singles
                ? all.stream().mapToInt(item -> item.offset() - left).reduce(0, DrawingReader::commonDivisor)
                : 1;
        if (dotted || singles && pitch == 1 || rows.stream().anyMatch(row -> row.fields() > 1)) {
            if (stray.isEmpty()) {
                return 0;
            }
            throw stray.get().invalid("this row does not line up with those above it; write . for each gap");
        }
        return pitch;
    }

    private static int width(TextRow row) {
        return row.items().stream().mapToInt(item -> item.text().length()).sum();
    }

    private static List<Integer> offsets(TextRow row) {
        return row.items().stream().map(TextRow.Item::offset).toList();
    }

    private static int commonDivisor(int a, int b) {
        return b == 0 ? a : commonDivisor(b, a % b);
    }

    private void add(int y, int x, boolean square, TextRow.Item item) {
        if (x >= Squares.MOST_CELLS || y >= Squares.MOST_CELLS || square && squares.size() == Squares.MOST_CELLS) {
            throw item.place(tooLarge());
        }
        columns = Math.max(columns, x + 1);
        if (square) {
            squares.add(new int[] {y, x});
        }
    }

    private Squares shape(int rows) {
        return new Squares(
                rows,
                columns,
                squares.stream().mapToInt(cell -> cell[0] * columns + cell[1]).toArray());
    }
}
