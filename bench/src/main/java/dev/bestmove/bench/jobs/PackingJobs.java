package dev.bestmove.bench.jobs;

import dev.bestmove.bench.harness.Job;
import dev.bestmove.bench.harness.JobFactory;
import dev.bestmove.core.Effort;
import dev.bestmove.pieces.Pieces;
import dev.bestmove.pieces.Puzzle;
import dev.bestmove.pieces.Tilings;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;

/**
 * Counts all the packings of a puzzle, on one thread. The first argument names the puzzle, as {@link #puzzle} lists.
 * Any further arguments are drawings of pieces already placed, and the job then adds up the counts for those drawings.
 */
public final class PackingJobs implements JobFactory {
    /** The puzzles whose jobs leave out the count of distinct tilings. */
    private static final Set<String> TOTAL_ONLY = Set.of("dominoes14", "soma", "3x4x5");

    private static final Effort ONE_THREAD = Effort.FULL.onThreads(1);

    @Override
    public Job create(List<String> args) {
        String name = args.get(0);
        List<Puzzle> puzzles = args.size() == 1
                ? List.of(puzzle(name))
                : args.stream()
                        .skip(1)
                        .map(placed -> builder(name).placed(placed).build())
                        .toList();
        if (TOTAL_ONLY.contains(name)) {
            return Job.keepingResults(
                    1,
                    1,
                    unused -> puzzles.stream()
                            .map(puzzle ->
                                    Pieces.bigCount(puzzle, false, ONE_THREAD).tilings())
                            .reduce(BigInteger.ZERO, BigInteger::add)
                            .toString());
        }
        return Job.keepingResults(1, 1, unused -> {
            Tilings all = Pieces.count(puzzles.get(0), ONE_THREAD);
            return all.tilings() + " " + all.distinct();
        });
    }

    /**
     * The puzzle called {@code ring}, {@code block}, {@code dominoes8}, {@code dominoes14} or {@code soma}. Any other
     * name is the size of a board for the pentominoes, such as {@code 6x10}.
     */
    public static Puzzle puzzle(String name) {
        return builder(name).build();
    }

    private static Puzzle.Builder builder(String name) {
        Puzzle.Builder puzzle = Puzzle.builder();
        return switch (name) {
            case "ring" ->
                puzzle.pieces("pentominoes", 1, 1)
                        .board("########\n".repeat(3) + "###..###\n".repeat(2) + "########\n".repeat(3));
            case "block" ->
                puzzle.pieces("pentominoes", 1, 1)
                        .piece("B", "666666666666", 1, 1)
                        .board("11x12");
            case "dominoes8" -> puzzle.pieces("##", 32, 32).board("8x8");
            case "dominoes14" -> puzzle.pieces("##", 0, Puzzle.ANY).board("14x14");
            case "soma" -> puzzle.pieces("soma", 1, 1).board("3x3x3");
            default -> puzzle.pieces("pentominoes", 1, 1).board(name);
        };
    }
}
