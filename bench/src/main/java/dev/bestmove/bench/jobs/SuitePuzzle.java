package dev.bestmove.bench.jobs;

import dev.bestmove.pieces.Grid;
import dev.bestmove.pieces.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A puzzle of the packing suite, which is in {@code bench/packing-suite.txt}.
 *
 * @param jobs {@code both}, {@code first} or {@code threads}, as that file explains
 */
public record SuitePuzzle(String name, String jobs, Puzzle puzzle) {
    /** Returns the puzzles that have one of some kinds of jobs. */
    public static List<SuitePuzzle> with(List<String> jobs) throws IOException {
        return Files.readAllLines(Path.of("bench/packing-suite.txt")).stream()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(line -> parse(line.split(" \\| ", -1)))
                .filter(each -> jobs.contains(each.jobs))
                .toList();
    }

    private static SuitePuzzle parse(String[] fields) {
        Puzzle.Builder puzzle = Puzzle.builder();
        for (String piece : fields[2].split(" ", -1)) {
            String[] shapeAndCount = (piece + "*1").split("\\*", -1);
            String[] range = shapeAndCount[1].split("-", -1);
            puzzle.pieces(shapeAndCount[0], Integer.parseInt(range[0]), Integer.parseInt(range[range.length - 1]));
        }
        puzzle.board(fields[3]);
        if (fields.length > 4) {
            puzzle.placed(fields[4]);
        }
        return new SuitePuzzle(fields[0], fields[1], puzzle.build());
    }

    public boolean isOfSquares() {
        return puzzle.grid() == Grid.SQUARE;
    }

    public boolean isSolid() {
        return puzzle.board().layers() > 1;
    }
}
