package dev.bestmove.pieces.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextGrid;
import dev.bestmove.core.text.TextRow;
import dev.bestmove.core.text.TextScanner;
import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.Lattice;
import dev.bestmove.pieces.geometry.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Parses lists of pieces, and boards. */
public final class PuzzleReader {
    static final int MAX_PIECES = 256;

    private PuzzleReader() {}

    /**
     * A parsed piece, in the frame of its drawing. Its label is its name in a built-in set, or the letter that it was
     * drawn in, or else empty.
     */
    record Labelled(String label, Cells shape, boolean ofSet) {}

    /** A parsed board: all its cells, and the cells that may stay empty. */
    public record Board(Cells cells, Cells optional) {}

    static List<Labelled> pieces(String text, Lattice lattice) {
        try {
            TextGrid grid = TextGrid.ofSquares(text);
            // A set's name on a line above more pieces must not be skipped as a title.
            TextScanner start = TextScanner.of(text.substring(0, Math.min(text.length(), 200)));
            if (start.next() && PieceSets.named(start.text()) != null && start.next() && start.breaks() > 0) {
                throw start.expected("the end of the input after the set's name");
            }
            List<TextRow.Item> items = items(grid, "a named set, skyline numbers, sizes or drawings");
            return isName(items.get(0).text(), grid, lattice)
                    ? named(items, lattice)
                    : LetteredPieces.withFinalLabels(listed(grid, lattice), items.get(0));
        } catch (InputException e) {
            throw e.in("pieces");
        }
    }

    /**
     * Returns whether the first word is meant as a set's name. {@code tangram} is, even though no such set exists.
     * {@code IIII} and {@code AAB/ABB} are drawings.
     */
    private static boolean isName(String first, TextGrid grid, Lattice lattice) {
        if (!Character.isLetter(first.charAt(0)) || DrawingReader.isDrawn(first, lattice)) {
            return false;
        }
        return PieceSets.named(first) != null
                || grid.rows().size() == 1
                        && first.chars().filter(c -> c != '.').distinct().count() > 1;
    }

    /** Returns the items in the text. Throws if there are none. */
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

    /** Returns whether a row lists skyline numbers or the sizes of bricks. */
    private static boolean isNumbers(TextRow row) {
        return typed(row).limit(1).anyMatch(item -> item.text().matches("\\d++(?:[xX×*].*+)?"));
    }

    private static List<Labelled> named(List<TextRow.Item> items, Lattice lattice) {
        String name = items.get(0).text();
        PieceSets.PieceSet set = PieceSets.named(name);
        if (set == null) {
            throw items.get(0).place(InputException.invalid(Words.unknown("set of pieces", name, PieceSets.names())));
        }
        if (items.size() > 1) {
            throw items.get(1).expected("the end of the input after the set's name");
        }
        Lattice own = Grids.lattice(set.grid());
        boolean flatSquares = own.hasSquareLayers() && !set.pieces().contains("--");
        if (!own.equals(lattice) && !(flatSquares && lattice.hasSquareLayers())) {
            throw items.get(0)
                    .place(InputException.invalid("the set " + name + " is made of " + own.cellName(!flatSquares)
                            + "s, but this puzzle is made of " + lattice.cellName(false) + "s"));
        }
        return Arrays.stream(set.pieces().split(" "))
                .map(piece -> {
                    int colon = piece.indexOf(':');
                    return new Labelled(piece.substring(0, colon), board(piece.substring(colon + 1), own).cells, true);
                })
                .toList();
    }

    private static List<Labelled> listed(TextGrid grid, Lattice lattice) {
        List<Labelled> pieces = new ArrayList<>();
        List<TextRow> rows = grid.rows();
        for (int start = 0, end = 1; start < rows.size(); start = end++) {
            TextRow row = rows.get(start);
            if (isNumbers(row)) {
                addNumbered(pieces, typed(row).toList(), lattice);
            } else if (!row.items().isEmpty()) {
                while (end < rows.size() && continuesDrawing(rows.get(end - 1), rows.get(end))) {
                    end++;
                }
                List<TextRow> drawing = rows.subList(start, end);
                TextRow.Item first = row.items().get(0);
                if (LetteredPieces.isLettered(drawing, lattice)) {
                    LetteredPieces.read(drawing, grid.isSheet(), lattice)
                            .forEach((letter, shape) -> add(pieces, letter.toString(), shape, first));
                } else {
                    add(
                            pieces,
                            LetteredPieces.labelOfPlain(drawing),
                            DrawingReader.piece(drawing, grid.isSheet(), lattice),
                            first);
                }
            }
        }
        return pieces;
    }

    /** Adds a row of skylines or of bricks. A row may not have both, because "6 1x2" could also mean six bricks. */
    private static void addNumbered(List<Labelled> pieces, List<TextRow.Item> items, Lattice lattice) {
        if (SizeReader.hasSize(items)) {
            SizeReader.bricks(items, lattice).forEach(brick -> add(pieces, "", brick, items.get(0)));
        } else {
            items.forEach(item -> add(pieces, "", DrawingReader.ofSkyline(item, lattice), item));
        }
    }

    private static boolean continuesDrawing(TextRow above, TextRow row) {
        boolean joined = row.blanksBefore() == 0 || Layers.isSeparator(above) || Layers.isSeparator(row);
        return joined && !row.items().isEmpty() && !isNumbers(row);
    }

    private static void add(List<Labelled> pieces, String label, Cells shape, TextRow.Item place) {
        if (pieces.size() == MAX_PIECES) {
            throw place.place(tooMany());
        }
        pieces.add(new Labelled(label, shape, false));
    }

    static InputException tooMany() {
        return InputException.limit(
                "more pieces than the limit of " + MAX_PIECES + "; give a count for pieces that are alike");
    }

    /**
     * Parses a board: a size such as {@code 6x10} or {@code 3x4x5}, a figure such as {@code pyramid 5}, or a drawing.
     */
    public static Board board(String text, Lattice lattice) {
        try {
            TextGrid grid = TextGrid.ofSquares(text);
            List<TextRow.Item> items = items(grid, "a size such as 6x10, or a drawing");
            grid.refuseNegativeNumbers("write . where the board has no cell, and # where it has one");
            if (SizeReader.isFigure(items)
                    || Character.isDigit(items.get(0).text().charAt(0))) {
                Cells box = SizeReader.isFigure(items)
                        ? SizeReader.figure(items, lattice)
                        : SizeReader.board(items, lattice);
                return new Board(box, box.with());
            }
            List<TextRow> rows =
                    grid.rows().stream().dropWhile(row -> row.items().isEmpty()).toList();
            new TextGrid(rows, grid.isSheet()).refuseEmptyRows(true);
            Optional<TextRow> afterGap = Layers.afterGap(Layers.of(rows));
            if (afterGap.isPresent()) {
                throw afterGap.get()
                        .unclearBlankLine("may separate two layers;"
                                + " write -- there if it does, or delete it if the board is flat");
            }
            Board drawn = DrawingReader.board(rows, grid.isSheet(), lattice);
            refuseShiftedPyramid(drawn.cells, lattice, rows.get(0));
            return drawn;
        } catch (InputException e) {
            throw e.in("board");
        }
    }

    /** Refuses a pyramid whose upper layers were moved towards the middle, where they would hang over its side. */
    private static void refuseShiftedPyramid(Cells board, Lattice lattice, TextRow first) {
        int side = board.size(Point.LAYER);
        boolean cubic = board.size(Point.ROW) == side && board.size(Point.COLUMN) == side;
        Optional<Cells> pyramid = cubic ? lattice.figure("pyramid", side) : Optional.empty();
        if (pyramid.filter(whole -> whole.area() == board.area() && !whole.equals(board))
                        .isPresent()
                && board.points()
                                .filter(point -> Point.along(point, Point.LAYER) == 0)
                                .count()
                        == (long) side * side) {
            throw first.invalid("the layers of this pyramid do not lie on each other; start each layer in its first row"
                    + " and first column, or write pyramid " + side);
        }
    }
}
