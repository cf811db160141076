package dev.bestmove.bench;

import dev.bestmove.core.Effort;
import dev.bestmove.pieces.Pieces;
import dev.bestmove.pieces.Puzzle;
import dev.bestmove.pieces.Tilings;
import java.util.stream.Collectors;

/** Counts all packings of a puzzle, on one thread. */
final class PackingJobs {
    private PackingJobs() {}

    static Puzzle puzzle(String name) {
        String pentominoes = Puzzle.of("pentominoes", "6x10").pieces().stream()
                .map(piece -> piece.shape().toString())
                .collect(Collectors.joining("\n\n"));
        return switch (name) {
            case "ring" ->
                Puzzle.of(pentominoes, "########\n".repeat(3) + "###..###\n".repeat(2) + "########\n".repeat(3));
            case "block" -> Puzzle.of(pentominoes + "\n\n666666666666", "11x12");
            case "dominoes" -> Puzzle.of("11 ".repeat(32), "8x8");
            default -> Puzzle.of(pentominoes, name);
        };
    }

    static Job count(String name) {
        Puzzle puzzle = puzzle(name);
        Effort one = Effort.FULL.onThreads(1);
        return new Job(1, 1, unused -> Pieces.count(puzzle, one).tilings(), unused -> {
            Tilings all = Pieces.count(puzzle, one);
            return all.tilings() + " " + all.distinct();
        });
    }
}
