package dev.bestmove.bench.jobs;

import dev.bestmove.bench.baseline.ArrayMatch3;
import dev.bestmove.bench.baseline.ContestBaselines;
import dev.bestmove.bench.harness.Job;
import dev.bestmove.bench.harness.JobFactory;
import dev.bestmove.contest.Task;
import dev.bestmove.match3.Board;
import dev.bestmove.match3.Game;
import dev.bestmove.match3.Match3;
import dev.bestmove.match3.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Solves seeded inputs of a contest task. The first argument is the task's name. A second argument, {@code baseline},
 * runs the task's program in {@link ContestBaselines} in place of bestmove.
 */
public final class ContestJobs implements JobFactory {
    private static final String SUITS = "KHTP";
    private static final int DEALS = 2000;

    @Override
    public Job create(List<String> args) {
        boolean baseline = args.contains("baseline");
        return switch (args.get(0)) {
            case "skale" -> skale(baseline);
            case "puzzle" -> puzzle(baseline);
            default -> tabla(baseline);
        };
    }

    /** Both sides find the number of cards laid in each deal, from the task's text. bestmove also writes the runs. */
    private static Job skale(boolean baseline) {
        Random random = new Random(1);
        List<String> deck = new ArrayList<>(IntStream.range(0, 52)
                .mapToObj(i -> i % 13 + 1 + SUITS.substring(i / 13, i / 13 + 1))
                .toList());
        StringBuilder text = new StringBuilder(DEALS + "\n");
        for (int deal = 0; deal < DEALS; deal++) {
            Collections.shuffle(deck, random);
            int size = 1 + random.nextInt(49);
            text.append(size + 3)
                    .append(" J J J ")
                    .append(String.join(" ", deck.subList(0, size)))
                    .append('\n');
        }
        String input = text.toString();
        Task task = Task.named("skale");
        return new Job(
                1,
                DEALS,
                unused -> (baseline ? ContestBaselines.skale(input) : task.solve(input)).length(),
                unused -> (baseline ? ContestBaselines.skale(input) : task.solve(input)).replaceAll(" .*", ""));
    }

    private static Job puzzle(boolean baseline) {
        Random random = new Random(1);
        String input = IntStream.range(0, 100_000)
                .mapToObj(i -> random.ints(5, 1, 6).mapToObj(Integer::toString).collect(Collectors.joining()))
                .collect(Collectors.joining("\n", "100000\n", "\n"));
        Task task = Task.named("puzzle");
        return Job.of(
                1,
                unused -> baseline
                        ? ContestBaselines.puzzle(input)
                        : Long.parseLong(task.solve(input).strip()));
    }

    private static Job tabla(boolean baseline) {
        List<Board> boards = IntStream.range(0, 256)
                .mapToObj(seed -> Match3.generate(20, 20, 5, seed))
                .toList();
        List<int[][]> arrays = boards.stream().map(ArrayMatch3::colours).toList();
        return Job.of(
                boards.size(),
                i -> baseline
                        ? ContestBaselines.tabla(arrays.get(i))
                        : Match3.bestScore(Game.of(Rules.TABLA, boards.get(i), 0)));
    }
}
