package dev.bestmove.bench;

import dev.bestmove.api.json.Json;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Puzzle;
import dev.bestmove.pieces.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Counts packings on one thread, against a revision and the npm package dancing-links. No two pieces of a puzzle are
 * alike. Both bestmove and the peer try only one of each class of a piece's places under the board's symmetries.
 */
record PackingRace(Build revision, int rounds) {
    void print() throws IOException {
        Figures.header(
                "count all packings", "tilings", "time", "times as fast as " + revision.name(), "as `dancing-links`");
        race("pentominoes, 6 x 10", "6x10");
        race("pentominoes, 5 x 12", "5x12");
        race("pentominoes, 8 x 8 less its middle", "ring");
        race("pentominoes and a 6 x 12 block, 11 x 12", "block");
    }

    private void race(String title, String name) throws IOException {
        List<Race.Times> times = Race.against(revision, rounds, "packing:" + name);
        double[] ours = times.get(0).means();
        long tilings = Long.parseLong(times.get(0).answers().get(0).split(" ", -1)[0]);
        Puzzle puzzle = PackingJobs.puzzle(name);
        Path matrix = Files.write(
                Path.of("bench/target/cover.json"),
                Json.write(Map.of(
                        "columns", puzzle.board().area() + puzzle.pieces().size(), "rows", reduced(puzzle))));
        double[] peer = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            String[] reply = Build.output(new ProcessBuilder("node", "bench/peers/pack.js", matrix.toString()))
                    .strip()
                    .split(" ", -1);
            Figures.agree(title, tilings, Long.parseLong(reply[0]));
            peer[round] = Double.parseDouble(reply[1]);
        }
        Figures.row(
                title,
                Words.number(tilings),
                Figures.time(Figures.mean(ours)),
                Figures.ratio(times.get(1).means(), ours),
                Figures.ratio(peer, ours));
    }

    /** A row of the matrix, and how many tilings each cover with it stands for. */
    public record Row(List<Integer> columns, int weight) {}

    /** The matrix, in which the piece with the fewest classes of places has one row for each. */
    private static List<Row> reduced(Puzzle puzzle) {
        List<List<Integer>> cells = cells(puzzle.board());
        List<int[]> symmetries = IntStream.range(0, 8)
                .mapToObj(motion -> cells.stream()
                        .map(cell -> List.of(
                                (motion & 2) == 0
                                        ? cell.get(motion & 1)
                                        : puzzle.board().rows() - 1 - cell.get(motion & 1),
                                (motion & 4) == 0
                                        ? cell.get(1 - (motion & 1))
                                        : puzzle.board().columns() - 1 - cell.get(1 - (motion & 1))))
                        .mapToInt(cells::indexOf)
                        .toArray())
                .filter(images -> IntStream.of(images).allMatch(image -> image >= 0))
                .toList();
        Map<Integer, List<List<Integer>>> byPiece = rows(puzzle).stream()
                .collect(Collectors.groupingBy(row -> row.get(row.size() - 1), TreeMap::new, Collectors.toList()));
        List<List<Integer>> chosen = Collections.min(
                byPiece.values(),
                Comparator.comparingInt(rows -> classes(rows, symmetries).size()));
        List<Row> reduced = new ArrayList<>(classes(chosen, symmetries));
        byPiece.values().stream()
                .filter(rows -> !rows.equals(chosen))
                .flatMap(List::stream)
                .forEach(row -> reduced.add(new Row(row, 1)));
        return reduced;
    }

    private static List<Row> classes(List<List<Integer>> rows, List<int[]> symmetries) {
        Set<List<Integer>> seen = new HashSet<>();
        List<Row> classes = new ArrayList<>();
        for (List<Integer> row : rows) {
            int before = seen.size();
            symmetries.forEach(images -> seen.add(row.stream()
                    .map(column -> column < images.length ? images[column] : column)
                    .sorted()
                    .toList()));
            if (seen.size() > before) {
                classes.add(new Row(row, seen.size() - before));
            }
        }
        return classes;
    }

    private static List<List<Integer>> cells(Shape board) {
        return squares(board).stream().map(cell -> List.of(cell[0], cell[1])).toList();
    }

    private static List<int[]> squares(Shape shape) {
        return IntStream.range(0, shape.rows() * shape.columns())
                .mapToObj(i -> new int[] {i / shape.columns(), i % shape.columns()})
                .filter(square -> shape.has(square[0], square[1]))
                .toList();
    }

    /** The exact-cover matrix: a column for each cell and piece, and a row for each placement. */
    private static Set<List<Integer>> rows(Puzzle puzzle) {
        List<List<Integer>> cells = cells(puzzle.board());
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
