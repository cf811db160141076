package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.FileText;
import dev.bestmove.pieces.Puzzle;
import dev.bestmove.pieces.Shape;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** {@code pieces.read} and {@code pieces.puzzle}, which let a page draw a puzzle however it was typed or saved. */
public final class PartsOps {
    private PartsOps() {}

    public record Read(Setting puzzle) {}

    /** The drawings have one row a line. */
    public record Parts(List<Part> pieces, String board, String placed) {}

    /** It has no {@code most} if there are any number. */
    public record Part(String name, String shape, int least, Optional<Integer> most) {}

    public record Open(@FileText PuzzleFile file) {}

    public record Opened(PuzzleFile puzzle) {}

    static Parts read(Read request) {
        Puzzle puzzle = request.puzzle.puzzle();
        return new Parts(
                IntStream.range(0, puzzle.pieces().size())
                        .mapToObj(i -> new Part(
                                puzzle.pieces().get(i).label(),
                                puzzle.pieces().get(i).shape().toString(),
                                puzzle.least(i),
                                Optional.of(puzzle.most(i)).filter(most -> most != Puzzle.ANY)))
                        .toList(),
                marked(puzzle.board(), puzzle.optionalCells()),
                puzzle.placed().toString());
    }

    /** The two shapes have one frame, so their drawings differ only in the cells. */
    private static String marked(Shape board, Shape optional) {
        char[] drawing = board.toString().toCharArray();
        String marks = optional.toString();
        for (int i = 0; i < drawing.length; i++) {
            drawing[i] = marks.charAt(i) == '#' ? '?' : drawing[i];
        }
        return new String(drawing);
    }
}
