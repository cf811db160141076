package dev.bestmove.pieces.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextRow;
import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.Lattice;
import dev.bestmove.pieces.geometry.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * Parses one shape, written as a skyline number or as a drawing. In a drawing, {@code #} or {@code X} is a cell. On a
 * board, {@code ?} is a cell that may stay empty. Pieces may also be drawn in letters. Triangles may be drawn as
 * {@code ^} and {@code v}, and rows of hexagons or layers of balls may be shifted against each other by one space.
 */
final class DrawingReader {
    private static final String SQUARES = "#Xx█■";

    private final LongStream.Builder squares = LongStream.builder();
    private final LongStream.Builder optional = LongStream.builder();
    private final Map<Character, LongStream.Builder> byMark = new LinkedHashMap<>();
    private final Lattice lattice;
    private boolean lettered;
    private int area;
    private int columns;

    /** How many columns the drawing must move right for its triangles to point as drawn, or -1 until one is seen. */
    private int margin = -1;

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

    private DrawingReader(Lattice lattice) {
        this.lattice = lattice;
    }

    static InputException tooLarge() {
        return InputException.limit("the shape is larger than the limit of " + Words.count(Cells.MAX_CELLS, "cell"));
    }

    /** Returns whether a text contains only dots and the characters that mark a cell. */
    static boolean isDrawn(String text, Lattice lattice) {
        return text.chars()
                .allMatch(c -> c == '.'
                        || SQUARES.indexOf(c) >= 0
                        || lattice.pointingMarks().indexOf(c) >= 0);
    }

    static Cells ofSkyline(TextRow.Item item, Lattice lattice) {
        String heights = item.text();
        if (!lattice.hasSquareLayers()) {
            throw item.expected("a drawing or a size, because skyline numbers are made of squares");
        }
        if (!heights.matches("[1-9]++")) {
            throw item.expected(SkylineReader.FORM);
        }
        DrawingReader drawing = new DrawingReader(lattice);
        for (int x = 0; x < heights.length(); x++) {
            for (int y = 0; y < heights.charAt(x) - '0'; y++) {
                drawing.add(0, 8 - y, x, '#', item);
            }
        }
        return Cells.of(1, 9, drawing.columns, drawing.squares.build());
    }

    static PuzzleReader.Board board(List<TextRow> rows, boolean sheet, Lattice lattice) {
        return new DrawingReader(lattice).read(rows, sheet, Subject.BOARD);
    }

    static Cells piece(List<TextRow> rows, boolean sheet, Lattice lattice) {
        return new DrawingReader(lattice).read(rows, sheet, Subject.PIECE).cells();
    }

    /** Returns the cells of each letter, in order of first appearance. The rows must contain only letters and dots. */
    static Map<Character, Cells> letters(List<TextRow> rows, boolean sheet, Lattice lattice) {
        DrawingReader drawing = new DrawingReader(lattice);
        Cells frame = drawing.read(rows, sheet, Subject.LETTERS).cells();
        Map<Character, Cells> shapes = new LinkedHashMap<>();
        drawing.byMark.forEach(
                (letter, points) -> shapes.put(letter, frame.with(points.build().toArray())));
        return shapes;
    }

    /**
     * Parses a drawing. If {@code sheet} is true, it came from a spreadsheet, so each cell's column is already known.
     */
    private PuzzleReader.Board read(List<TextRow> typed, boolean sheet, Subject subject) {
        lettered = subject == Subject.LETTERS;
        List<List<TextRow>> layers = Layers.of(typed);
        List<TextRow> rows = layers.stream().flatMap(List::stream).toList();
        List<TextRow.Item> all = rows.stream()
                .flatMap(row -> row.items().stream())
                .filter(item -> item.field() >= 0)
                .toList();
        boolean fields = sheet && rows.stream().anyMatch(row -> row.items().size() > 1);
        for (TextRow.Item item : all) {
            boolean drawn = subject == Subject.LETTERS
                    || isDrawn(subject == Subject.BOARD ? item.text().replace('?', '#') : item.text(), lattice);
            if (!drawn || fields && item.text().length() > 1) {
                String triangles = lattice.pointingMarks().isEmpty() ? "" : "^ or v for a triangle, or else ";
                throw item.expected(triangles
                        + subject.marks.replace("square", lattice.cellName(false))
                        + (drawn ? ", one to a cell" : ""));
            }
        }
        if (layers.size() > 1 && !lattice.hasLayers()) {
            throw layers.get(1).get(0).invalid("a shape of " + lattice.cellName(false) + "s can have only one layer");
        }
        if (!sheet && addStaggered(layers)) {
            return framed(layers, rows.get(0));
        }
        int left = all.stream().mapToInt(TextRow.Item::offset).min().orElse(0);
        int pitch = sheet || subject == Subject.LETTERS && areSideBySide(all) ? 1 : pitch(rows, all, left);
        if (pitch != 0 && !sheet && lattice.indent(0, 1) != 0 && rows.size() > 1 && !areFlush(rows, left)) {
            throw rows.get(1)
                    .invalid("these rows do not line up as hexagons do; put a space between cells and shift each"
                            + " row by an odd number of spaces, or use no spaces and write . for each gap");
        }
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

    private static boolean areFlush(List<TextRow> rows, int left) {
        return rows.stream()
                .allMatch(row -> row.items().size() == 1 && row.items().get(0).offset() == left);
    }

    /**
     * Adds the cells of a drawing that shows the lattice's indents, with one space for half a cell. Returns false, and
     * adds nothing, if the drawing is not of that form.
     */
    private boolean addStaggered(List<List<TextRow>> layers) {
        if (lattice.indent(layers.size() - 1, layers.get(0).size() - 1) == 0) {
            return false;
        }
        List<int[]> places = new ArrayList<>();
        List<TextRow.Item> items = new ArrayList<>();
        for (int layer = 0; layer < layers.size(); layer++) {
            for (int y = 0; y < layers.get(layer).size(); y++) {
                for (TextRow.Item item : layers.get(layer).get(y).items()) {
                    places.add(new int[] {layer, y, item.offset() - lattice.indent(layer, y)});
                    items.add(item);
                }
            }
        }
        int left = places.stream().mapToInt(place -> place[2]).min().orElse(0);
        if (items.stream().anyMatch(item -> item.text().length() > 1)
                || places.stream().anyMatch(place -> (place[2] - left) % 2 != 0)) {
            return false;
        }
        for (int i = 0; i < items.size(); i++) {
            int[] place = places.get(i);
            add(place[0], place[1], (place[2] - left) / 2, items.get(i).text().charAt(0), items.get(i));
        }
        return true;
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
            throw stray.get()
                    .invalid("this row does not line up with those above it; write . for each gap"
                            + (singles && pitch == 1 ? ", or set the grid if these are hexagons or balls" : ""));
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
        if (Math.max(layer, Math.max(x, y)) >= Cells.MAX_CELLS || area > Cells.MAX_CELLS) {
            throw item.place(tooLarge());
        }
        columns = Math.max(columns, x + 1);
        if (mark != '.') {
            squares.add(Point.of(layer, y, x));
        }
        int pointing = lettered ? -1 : lattice.pointingMarks().indexOf(mark);
        if (pointing >= 0) {
            int needed = pointing ^ lattice.pointing(Point.of(layer, y, x));
            if (margin >= 0 && margin != needed) {
                throw item.place(InputException.invalid("the triangle in column " + (x + 1) + " of this row points the"
                        + " wrong way; ^ and v take turns, both along a row and down a column"));
            }
            margin = needed;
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
            throw first.invalid("this drawing has no " + lattice.cellName(false) + "; expected at least one #");
        }
        int rows = layers.stream().mapToInt(List::size).max().orElseThrow();
        if ((long) layers.size() * rows * columns > Cells.MAX_FRAME_CELLS) {
            throw InputException.limit("the drawing, with its gaps, is larger than the limit of "
                            + Words.count(Cells.MAX_FRAME_CELLS, "cell"))
                    .at(first.line(), first.column());
        }
        int shift = Math.max(0, margin);
        Cells cells =
                Cells.of(layers.size(), rows, columns + shift, squares.build().map(point -> point + shift));
        return new PuzzleReader.Board(
                cells, cells.with(optional.build().map(point -> point + shift).toArray()));
    }
}
