package dev.bestmove.pieces.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextRow;
import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.Lattice;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Parses a board or a brick that is given by its size, such as {@code 6x10}, {@code 1x2x4} or {@code pyramid 5}. */
final class SizeReader {
    private static final Pattern BOX = Pattern.compile("(?:(\\d++) ?[xX×] ?)?(\\d++) ?[xX×] ?(\\d++)");
    private static final String BOARD = "rows by columns, such as 6x10, a box such as 3x4x5, or a drawing";
    private static final String BRICK = "a brick's size such as 1x2x4, or 1x2x4*6 for six of them";

    /** The figures that have a name, each with the grids that it can be made of. */
    private static final Map<String, String> FIGURES =
            Map.of("pyramid", "ball", "hexagon", "triangle or hexagon", "triangle", "triangle or hexagon");

    private SizeReader() {}

    static Cells board(List<TextRow.Item> items, Lattice lattice) {
        return box(joined(items), items.get(0), BOARD, lattice);
    }

    /** Returns whether a board begins with the name of a figure. */
    static boolean isFigure(List<TextRow.Item> items) {
        return FIGURES.containsKey(items.get(0).text().toLowerCase(Locale.ROOT));
    }

    static Cells figure(List<TextRow.Item> items, Lattice lattice) {
        TextRow.Item first = items.get(0);
        String name = first.text().toLowerCase(Locale.ROOT);
        if (items.size() != 2 || !items.get(1).text().matches("[1-9]\\d*+")) {
            throw first.place(Words.expected(joined(items), "the length of one side, as in " + name + " 5"));
        }
        if (items.get(1).text().length() > 2) {
            throw first.place(DrawingReader.tooLarge());
        }
        return checked(
                lattice.figure(name, Integer.parseInt(items.get(1).text()))
                        .orElseThrow(() -> first.place(InputException.invalid("a " + name + " cannot be made of "
                                + lattice.cellName(false) + "s; set the grid to " + FIGURES.get(name)))),
                first);
    }

    private static Cells checked(Cells shape, TextRow.Item place) {
        if (shape.area() > Cells.MAX_CELLS) {
            throw place.place(DrawingReader.tooLarge());
        }
        return shape;
    }

    /** Returns whether a row that begins with a digit has a size in it, and not only skyline numbers. */
    static boolean hasSize(List<TextRow.Item> items) {
        return items.stream().anyMatch(item -> item.text().matches("\\d*+[xX×*].*+"));
    }

    /** Returns a row's bricks, with an entry for each copy. A size may have spaces in it if it is alone in its row. */
    static List<Cells> bricks(List<TextRow.Item> items, Lattice lattice) {
        if (joined(items).matches("\\d++(?: [xX×] \\d++){1,2}")) {
            return List.of(box(joined(items), items.get(0), BRICK, lattice));
        }
        List<Cells> bricks = new ArrayList<>();
        for (TextRow.Item item : items) {
            String size = item.text().replaceFirst("\\*[1-9]\\d{0,8}$", "");
            int copies =
                    size.equals(item.text()) ? 1 : Integer.parseInt(item.text().substring(size.length() + 1));
            if (bricks.size() + copies > PuzzleReader.MAX_PIECES) {
                throw item.place(PuzzleReader.tooMany());
            }
            bricks.addAll(Collections.nCopies(copies, box(size, item, BRICK, lattice)));
        }
        return bricks;
    }

    private static String joined(List<TextRow.Item> items) {
        return items.stream().limit(8).map(TextRow.Item::text).collect(Collectors.joining(" "));
    }

    private static Cells box(String size, TextRow.Item place, String expected, Lattice lattice) {
        Matcher match = BOX.matcher(size);
        double[] sides = new double[3];
        if (match.matches()) {
            Arrays.setAll(sides, i -> match.group(i + 1) == null ? 1 : Double.parseDouble(match.group(i + 1)));
        }
        double area = sides[0] * sides[1] * sides[2];
        if (!(area > 0)) {
            throw place.place(InputException.invalid("found " + Words.quote(size) + "; expected " + expected));
        }
        if (area > Cells.MAX_CELLS) {
            throw place.place(DrawingReader.tooLarge());
        }
        return checked(
                lattice.box((int) sides[0], (int) sides[1], (int) sides[2])
                        .orElseThrow(() -> place.place(Words.expected(
                                size, "rows by columns, because " + lattice.cellName(false) + "s do not form a box"))),
                place);
    }
}
