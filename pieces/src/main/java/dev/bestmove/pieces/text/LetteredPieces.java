package dev.bestmove.pieces.text;

import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextRow;
import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.Lattice;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Parses pieces that are drawn in letters, where each letter of a drawing is one piece. Ordinary words are made of
 * letters too, so it refuses any text that could be a word, a list of names or another notation.
 */
final class LetteredPieces {
    private LetteredPieces() {}

    /**
     * Returns whether a drawing has only letters and dots, and some letter other than X. An X alone means the same as
     * #.
     */
    static boolean isLettered(List<TextRow> rows, Lattice lattice) {
        String marks = marks(rows);
        return marks.chars().allMatch(Character::isLetter) && !DrawingReader.isDrawn(marks, lattice);
    }

    /**
     * Returns the provisional label of a drawing in # or X: its letter if it uses only X, and otherwise an empty
     * string. {@link #withFinalLabels} decides whether the label stays.
     */
    static String labelOfPlain(List<TextRow> rows) {
        String marks = marks(rows);
        return marks.matches("[Xx]++") ? marks.substring(0, 1) : "";
    }

    private static String marks(List<TextRow> rows) {
        return rows.stream()
                .filter(row -> !Layers.isSeparator(row))
                .flatMap(row -> row.items().stream())
                .map(TextRow.Item::text)
                .collect(Collectors.joining())
                .replace(".", "");
    }

    /** Returns the shape of each letter. The drawing must pass {@link #isLettered}. */
    static Map<Character, Cells> read(List<TextRow> rows, boolean sheet, Lattice lattice) {
        Map<Character, Cells> shapes = DrawingReader.letters(rows, sheet, lattice);
        Set<Character> letters = shapes.keySet();
        TextRow first = rows.get(0);
        boolean bothCases = letters.stream().anyMatch(Character::isUpperCase)
                && letters.stream().anyMatch(Character::isLowerCase);
        if (bothCases
                || shapes.values().stream().filter(shape -> shape.area() == 1).count() > 1) {
            throw first.invalid("found " + Words.quote(first.toString())
                    + "; expected a set's name alone, or pieces drawn each in its own letter, such as LLL/L.."
                    + (bothCases ? "" : "; only one letter of a drawing may be a single cell"));
        }
        if (letters.equals(Set.of('X', 'O')) || letters.equals(Set.of('x', 'o'))) {
            throw first.invalid("O may be a second piece or an empty cell;"
                    + " put a blank line between two pieces, or write . for an empty cell");
        }
        shapes.forEach((letter, shape) -> {
            if (!lattice.isConnected(shape)) {
                throw first.invalid("the cells marked " + letter + " in this drawing are not joined;"
                        + " give each piece its own letter, or draw a piece that is in two parts with #");
            }
        });
        return shapes;
    }

    /**
     * Decides which labels the pieces of a whole text keep. X names a piece only if other letters are used too. If
     * several pieces are all drawn in the same letter, that letter names none of them.
     */
    static List<PuzzleReader.Labelled> withFinalLabels(List<PuzzleReader.Labelled> pieces, TextRow.Item first) {
        List<String> labels = pieces.stream().map(PuzzleReader.Labelled::label).toList();
        boolean lettered = !labels.stream().allMatch(label -> label.isEmpty() || label.equalsIgnoreCase("X"));
        if (lettered && pieces.stream().allMatch(piece -> piece.shape().area() == 1)) {
            throw first.expected("a set's name, skyline numbers or a drawing; a letter alone names no shape,"
                    + " and a single square is #");
        }
        if (lettered && (labels.size() == 1 || labels.stream().distinct().count() > 1)) {
            return pieces;
        }
        return pieces.stream()
                .map(piece -> new PuzzleReader.Labelled("", piece.shape(), false))
                .toList();
    }
}
