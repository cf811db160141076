package dev.bestmove.pieces.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.geometry.ColourRules;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Works out a puzzle's {@link ColourRules}. */
public final class ColourReader {
    private ColourReader() {}

    /**
     * Returns the rules for a board's colours.
     *
     * @param fits the pairs of a piece's colour and a colour of the board that it may lie on, or null if each colour
     *     may lie only on itself
     */
    public static ColourRules read(Labels board, List<PuzzleGeometry.Part> parts, @Nullable List<List<String>> fits) {
        Set<String> onBoard = new TreeSet<>(board.byPoint().values());
        Set<List<String>> allowed = new HashSet<>();
        if (fits == null) {
            for (String colour : onBoard) {
                allowed.add(List.of(colour, colour));
            }
            return new ColourRules(board.byPoint(), allowed);
        }
        Set<String> onPieces = new TreeSet<>();
        parts.forEach(part -> onPieces.addAll(part.drawn().colours));
        onPieces.remove("");
        for (List<String> pair : fits) {
            if (pair.size() != 2) {
                throw InputException.invalid("each entry is two colours: a piece's, and then the board's")
                        .in("fits");
            }
            check(pair.get(0), onPieces, "no piece");
            check(pair.get(1), onBoard, "no cell of the board");
            allowed.add(List.copyOf(pair));
        }
        return new ColourRules(board.byPoint(), allowed);
    }

    private static void check(String colour, Set<String> known, String nothing) {
        if (!known.contains(colour)) {
            throw InputException.invalid(nothing + " has the colour " + Words.quote(colour))
                    .in("fits");
        }
    }
}
