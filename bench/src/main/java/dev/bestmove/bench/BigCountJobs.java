package dev.bestmove.bench;

import dev.bestmove.core.Effort;
import dev.bestmove.pieces.BigTilings;
import dev.bestmove.pieces.Pieces;
import dev.bestmove.pieces.Puzzle;
import java.math.BigInteger;
import java.util.List;

/** Counts that the first release cannot make, on one thread. Like the peer, they leave out the distinct tilings. */
final class BigCountJobs {
    static final int BRANCHES = 8;

    private BigCountJobs() {}

    static Job named(String name) {
        List<Puzzle> puzzles = switch (name) {
            case "soma" -> List.of(Puzzle.of("soma", "3x3x3"));
            case "box" -> List.of(Puzzle.of("pentominoes", "3x4x5"));
            case "branches" -> {
                CoverMatrix box = new CoverMatrix(Puzzle.of("pentominoes", "3x4x5"));
                yield box.branches(BRANCHES).stream().map(box::placed).toList();
            }
            default ->
                List.of(Puzzle.builder().pieces("##", 0, Puzzle.ANY).board(name).build());
        };
        return new Job(
                1,
                1,
                unused -> count(puzzles).longValue(),
                unused -> count(puzzles).toString());
    }

    private static BigInteger count(List<Puzzle> puzzles) {
        BigInteger sum = BigInteger.ZERO;
        for (Puzzle puzzle : puzzles) {
            BigTilings count = Pieces.bigCount(puzzle, false, Effort.FULL.onThreads(1));
            sum = sum.add(count.tilings());
        }
        return sum;
    }
}
