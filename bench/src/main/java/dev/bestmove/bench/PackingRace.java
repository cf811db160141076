package dev.bestmove.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.bestmove.api.json.Json;
import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Pieces;
import dev.bestmove.pieces.Puzzle;
import dev.bestmove.pieces.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Counts packings on one thread, beside the npm package dancing-links. No two pieces of a puzzle are alike. */
final class PackingRace {
    private PackingRace() {}

    static void print() throws IOException {
        Bench.header("count all packings", "tilings", "bestmove", "dancing-links", "ratio");
        String pentominoes = Puzzle.of("pentominoes", "6x10").pieces().stream()
                .map(piece -> piece.shape().toString())
                .collect(Collectors.joining("\n\n"));
        race("pentominoes, 6 x 10", Puzzle.of(pentominoes, "6x10"));
        race("pentominoes, 5 x 12", Puzzle.of(pentominoes, "5x12"));
        race(
                "pentominoes, 8 x 8 less its middle",
                Puzzle.of(pentominoes, "########\n".repeat(3) + "###..###\n".repeat(2) + "########\n".repeat(3)));
        race("pentominoes and a 6 x 12 block, 11 x 12", Puzzle.of(pentominoes + "\n\n666666666666", "11x12"));
    }

    private static void race(String name, Puzzle puzzle) throws IOException {
        Effort one = Effort.FULL.onThreads(1);
        long tilings = Pieces.count(puzzle, one).tilings();
        double ours = Bench.median(
                9, () -> Bench.agree(name, Pieces.count(puzzle, one).tilings(), tilings));
        Path matrix = Files.write(
                Path.of("bench/target/cover.json"),
                Json.write(Map.of(
                        "columns", puzzle.board().area() + puzzle.pieces().size(), "rows", rows(puzzle))));
        String[] reply = new String(
                        new ProcessBuilder("node", "bench/peers/pack.js", matrix.toString())
                                .redirectError(ProcessBuilder.Redirect.INHERIT)
                                .start()
                                .getInputStream()
                                .readAllBytes(),
                        UTF_8)
                .strip()
                .split(" ", -1);
        Bench.agree(name, tilings, Long.parseLong(reply[0]));
        Bench.row(
                name,
                Words.number(tilings),
                Bench.time(ours),
                Bench.time(Double.parseDouble(reply[1])),
                Bench.ratio(Double.parseDouble(reply[1]), ours));
    }

    private static List<int[]> squares(Shape shape) {
        return IntStream.range(0, shape.rows() * shape.columns())
                .mapToObj(i -> new int[] {i / shape.columns(), i % shape.columns()})
                .filter(square -> shape.has(square[0], square[1]))
                .toList();
    }

    /** The exact-cover matrix: a column for each cell and piece, and a row for each placement. */
    private static Set<List<Integer>> rows(Puzzle puzzle) {
        List<List<Integer>> cells = squares(puzzle.board()).stream()
                .map(cell -> List.of(cell[0], cell[1]))
                .toList();
        Set<List<Integer>> rows = new LinkedHashSet<>();
        for (int n = 0; n < 8 * puzzle.pieces().size(); n++) {
            int motion = n % 8;
            List<int[]> pose = squares(puzzle.pieces().get(n / 8).shape()).stream()
                    .map(square -> new int[] {
                        square[motion & 1] * (1 - (motion & 2)), square[1 - (motion & 1)] * (1 - (motion >> 1 & 2))
                    })
                    .toList();
            for (List<Integer> cell : cells) {
                List<Integer> row = new ArrayList<>(List.of(cells.size() + n / 8));
                pose.forEach(square -> row.add(cells.indexOf(
                        List.of(cell.get(0) + square[0] - pose.get(0)[0], cell.get(1) + square[1] - pose.get(0)[1]))));
                if (!row.contains(-1)) {
                    rows.add(row.stream().sorted().toList());
                }
            }
        }
        return rows;
    }
}
