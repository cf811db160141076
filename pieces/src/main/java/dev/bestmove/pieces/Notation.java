package dev.bestmove.pieces;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Items;
import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads piece lists and boards. */
final class Notation {
    private static final int MOST_PIECES = 256;
    private static final Pattern RECTANGLE = Pattern.compile("(\\d+) ?[xX×] ?(\\d+)");
    private static final Map<String, String> SETS = new TreeMap<>(Map.of(
            "pentominoes",
            "F.##/##./.#. I##### L####/#... N###./..## P##/##/#. T###/.#./.#. U#.#/### V#../#../###"
                    + " W#../##./.## X.#./###/.#. Y####/.#.. Z##./.#./.##",
            "tetrominoes",
            "I#### L###/#.. O##/## S.##/##. T###/.#."));

    private Notation() {}

    static List<Piece> pieces(String text) {
        try {
            Items items = Items.of(text);
            items.require("a named set, skyline numbers or drawings");
            return List.copyOf(Character.isLetter(items.text().charAt(0)) ? named(items) : listed(items));
        } catch (InputException e) {
            throw e.in("pieces");
        }
    }

    private static List<Piece> named(Items items) {
        String set = SETS.get(items.text().toLowerCase(Locale.ROOT));
        if (set == null) {
            throw items.invalid(Words.unknown("set of pieces", items.text(), SETS.keySet()));
        }
        items.requireEnd("the set's name");
        return Arrays.stream(set.split(" "))
                .map(piece -> new Piece(
                        piece.substring(0, 1), board(piece.substring(1).replace('/', '\n'))))
                .toList();
    }

    private static List<Piece> listed(Items items) {
        List<Piece> pieces = new ArrayList<>();
        boolean more = true;
        while (more) {
            if (pieces.size() == MOST_PIECES) {
                throw items.place(InputException.limit("more pieces than the limit of " + MOST_PIECES));
            }
            Drawing drawing = new Drawing(items);
            more = items.digits() >= 0 ? drawing.readSkyline() : drawing.read(true);
            pieces.add(new Piece(label(pieces.size()), drawing.shape().after(Motion.NONE)));
        }
        return pieces;
    }

    /** A to Z, then AA, AB and so on. */
    private static String label(int index) {
        return (index < 26 ? "" : label(index / 26 - 1)) + (char) ('A' + index % 26);
    }

    static Shape board(String text) {
        try {
            Items items = Items.of(text);
            items.require("a size such as 6x10, or a drawing");
            if (Character.isDigit(items.text().charAt(0))) {
                return rectangle(items);
            }
            Drawing drawing = new Drawing(items);
            drawing.read(false);
            return drawing.shape();
        } catch (InputException e) {
            throw e.in("board");
        }
    }

    private static Shape rectangle(Items items) {
        int line = items.line();
        int column = items.column();
        StringJoiner size = new StringJoiner(" ");
        do {
            size.add(items.text());
        } while (size.length() < 64 && items.next());
        Matcher match = RECTANGLE.matcher(size.toString());
        double area = match.matches() ? Double.parseDouble(match.group(1)) * Double.parseDouble(match.group(2)) : 0;
        if (!(area > 0)) {
            throw InputException.invalid("found " + Words.quote(size.toString())
                            + "; expected rows by columns, such as 6x10, or a drawing")
                    .at(line, column);
        }
        if (area > Shape.MOST_CELLS) {
            throw Drawing.tooLarge().at(line, column);
        }
        return new Shape(
                Integer.parseInt(match.group(1)),
                Integer.parseInt(match.group(2)),
                IntStream.range(0, (int) area).toArray());
    }
}
