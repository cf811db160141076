package dev.bestmove.pieces.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextRow;
import dev.bestmove.pieces.geometry.Cubes;
import dev.bestmove.pieces.geometry.Point;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Parses one shape, written as a skyline number or as a drawing. In a drawing, {@code #} or {@code X} is a cell. On a
 * board, {@code ?} is a cell that may stay empty. Pieces may also be drawn in letters.
 */
final class DrawingReader {
    private static final String SQUARES = "#Xx█■";

    private final LongStream.Builder squares = LongStream.builder();
    private final LongStream.Builder optional = LongStream.builder();
    private final Map<Character, LongStream.Builder> byMark = new LinkedHashMap<>();
    private int area;
    private int columns;

    /** What a drawing shows, which decides the characters that it may contain. */
    private enum Subject {
        PIECE("# or X for a square and . for none, or a piece drawn all in one letter"),
        LETTERS("a letter for a square and . for none"),
        BOARD("# or X for a square, ? for one that may stay empty, and . for none");

        private final String marks;

        Subject(String marks) {
            this.marks = marks;
        }
    }

    private DrawingReader() {}

    static InputException tooLarge() {
        return InputException.limit("the shape is larger than the limit of " + Words.count(Cubes.MAX_CELLS, "cell"));
    }

    /** Returns whether a text contains only dots and the characters that mark a cell. */
    static boolean isDrawn(String text) {
        return text.chars().allMatch(c -> c == '.' || SQUARES.indexOf(c) >= 0);
    }

    static Cubes ofSkyline(TextRow.Item item) {
        String heights = item.text();
        if (!heights.matches("[1-9]++")) {
            throw item.expected(SkylineReader.FORM);
        }
        DrawingReader drawing = new DrawingReader();
        for (int x = 0; x < heights.length(); x++) {
            for (int y = 0; y < heights.charAt(x) - '0'; y++) {
                drawing.add(0, 8 - y, x, '#', item);
            }
        }
        return Cubes.of(1, 9, drawing.columns, drawing.squares.build());
    }

    static PuzzleReader.Board board(List<TextRow> rows, boolean sheet) {
        return new DrawingReader().read(rows, sheet, Subject.BOARD);
    }

    static Cubes piece(List<TextRow> rows, boolean sheet) {
        return new DrawingReader().read(rows, sheet, Subject.PIECE).cells();
    }

    /** Returns the cells of each letter, in order of first appearance. The rows must contain only letters and dots. */
    static Map<Character, Cubes> letters(List<TextRow> rows, boolean sheet) {
        DrawingReader drawing = new DrawingReader();
        Cubes frame = drawing.read(rows, sheet, Subject.LETTERS).cells();
        Map<Character, Cubes> shapes = new LinkedHashMap<>();
        drawing.byMark.forEach(
                (letter, points) -> shapes.put(letter, frame.with(points.build().toArray())));
        return shapes;
    }

    /**
     * Parses a drawing. If {@code sheet} is true, it came from a spreadsheet, so each cell's column is already known.
     */
    private PuzzleReader.Board read(List<TextRow> typed, boolean sheet, Subject subject) {
        List<List<TextRow>> layers = Layers.of(typed);
        List<TextRow> rows = layers.stream().flatMap(List::stream).toList();
        List<TextRow.Item> all = rows.stream()
                .flatMap(row -> row.items().stream())
                .filter(item -> item.field() >= 0)
                .toList();
        boolean fields = sheet && rows.stream().anyMatch(row -> row.items().size() > 1);
        for (TextRow.Item item : all) {
            boolean drawn = subject == Subject.LETTERS
                    || isDrawn(subject == Subject.BOARD ? item.text().replace('?', '#') : item.text());
            if (!drawn || fields && item.text().length() > 1) {
                throw item.expected(subject.marks + (drawn ? ", one to a cell" : ""));
            }
        }
        int left = all.stream().mapToInt(TextRow.Item::offset).min().orElse(0);
        int pitch = sheet || subject == Subject.LETTERS && areSideBySide(all) ? 1 : pitch(rows, all, left);
        for (int layer = 0; layer < layers.size(); layer++) {
            for (int y = 0; y < layers.get(layer).size(); y++) {
                int x = 0;
                for (TextRow.Item item : layers.get(layer).get(y).items()) {
                    x = pitch == 0 ? x : (item.offset() - left) / pitch;
                    for (int i = 0; i < item.text().length() && x >= 0; i++) {
                        add(layer, y, x++, item.text().charAt(i), item);
                    }
                }
            }
        }
        return framed(layers, rows.get(0));
    }

    /** Returns whether several letters are drawn without spaces between cells. Any spaces then separate pieces. */
    private static boolean areSideBySide(List<TextRow.Item> all) {
        return all.stream().anyMatch(item -> item.text().length() > 1)
                && all.stream()
                                .map(TextRow.Item::text)
                                .collect(Collectors.joining())
                                .chars()
                                .filter(Character::isLetter)
                                .distinct()
                                .count()
                        > 1;
    }

    /**
     * Works out what the spaces in a drawing mean. They may be holes, as in {@code "# #"} above {@code "###"}. They may
     * be padding, as in {@code "# #"} above {@code "# ."}. They may also be both. Returns the width of a cell in
     * characters, or 0 if all the spaces are padding.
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
        // Spaces at the same positions in every row are padding, because as holes they would cut the shape in two.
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

    private void add(int layer, int y, int x, char mark, TextRow.Item item) {
        area += mark == '.' ? 0 : 1;
        if (Math.max(layer, Math.max(x, y)) >= Cubes.MAX_CELLS || area > Cubes.MAX_CELLS) {
            throw item.place(tooLarge());
        }
        columns = Math.max(columns, x + 1);
        if (mark != '.') {
            squares.add(Point.of(layer, y, x));
        }
        if (Character.isLetter(mark)) {
            byMark.computeIfAbsent(mark, letter -> LongStream.builder()).add(Point.of(layer, y, x));
        }
        if (mark == '?') {
            optional.add(Point.of(layer, y, x));
        }
    }

    private PuzzleReader.Board framed(List<List<TextRow>> layers, TextRow first) {
        if (area == 0) {
            throw first.invalid("this drawing has no square; expected at least one #");
        }
        int rows = layers.stream().mapToInt(List::size).max().orElseThrow();
        if ((long) layers.size() * rows * columns > Cubes.MAX_FRAME_CELLS) {
            throw InputException.limit("the drawing, with its gaps, is larger than the limit of "
                            + Words.count(Cubes.MAX_FRAME_CELLS, "cell"))
                    .at(first.line(), first.column());
        }
        Cubes cells = Cubes.of(layers.size(), rows, columns, squares.build());
        return new PuzzleReader.Board(cells, cells.with(optional.build().toArray()));
    }
}
