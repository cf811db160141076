package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.FileText;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Puzzle;
import dev.bestmove.pieces.Shape;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The {@code pieces.read} and {@code pieces.puzzle} operations. They parse a typed or saved puzzle into a standard form
 * that the web page can draw.
 */
public final class PartsOps {
    private PartsOps() {}

    /** The request of {@code pieces.read}. */
    public record Read(Setting puzzle) {}

    /** The reply of {@code pieces.read}. Each drawing has one row on each line. */
    public record Parts(String grid, List<Part> pieces, String board, String placed) {}

    /** A piece, and how many copies of it a solution may use. {@code most} is absent if there is no maximum. */
    public record Part(
            String name,
            String shape,
            int least,
            Optional<Integer> most,
            Optional<String> colours,
            Optional<String> group) {}

    /** The request of {@code pieces.puzzle}: the text of a puzzle file. */
    public record Open(@FileText PuzzleFile file) {}

    /** The reply of {@code pieces.puzzle}: the fields of the file. */
    public record Opened(PuzzleFile puzzle) {}

    static Parts read(Read request) {
        Puzzle puzzle = request.puzzle.puzzle();
        return new Parts(
                Words.name(puzzle.grid()),
                IntStream.range(0, puzzle.pieces().size())
                        .mapToObj(i -> new Part(
                                puzzle.pieces().get(i).label(),
                                puzzle.pieces().get(i).shape().toString(),
                                puzzle.least(i),
                                Optional.of(puzzle.most(i)).filter(most -> most != Puzzle.ANY),
                                Optional.of(puzzle.colours(i)).filter(text -> !text.isEmpty()),
                                Optional.of(puzzle.group(i)).filter(text -> !text.isEmpty())))
                        .toList(),
                marked(puzzle.board(), puzzle.optionalCells()),
                puzzle.placed().toString());
    }

    /**
     * Draws the board with {@code ?} for each optional cell. Both shapes have the same frame, so their drawings line
     * up.
     */
    private static String marked(Shape board, Shape optional) {
        char[] drawing = board.toString().toCharArray();
        String marks = optional.toString();
        for (int i = 0; i < drawing.length; i++) {
            drawing[i] = marks.charAt(i) == '#' ? '?' : drawing[i];
        }
        return new String(drawing);
    }
}
