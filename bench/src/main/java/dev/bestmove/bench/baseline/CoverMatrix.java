package dev.bestmove.bench;

import dev.bestmove.pieces.Puzzle;
import dev.bestmove.pieces.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A puzzle as the peer takes it: a column for each cell and piece, and a row for each placement. No pieces are alike.
 */
final class CoverMatrix {
    /** The orders of the three axes; the first three are even. */
    private static final int[][] ORDERS = {{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {0, 2, 1}, {1, 0, 2}, {2, 1, 0}};

    final int columns;
    private final Puzzle puzzle;
    private final List<List<Integer>> cells;
    private final List<int[]> symmetries = new ArrayList<>();
    private final List<Set<List<Integer>>> byPiece = new ArrayList<>();

    /** A row of the matrix, and how many tilings each cover with it stands for. */
    public record Row(List<Integer> columns, int weight) {}

    CoverMatrix(Puzzle puzzle) {
        this.puzzle = puzzle;
        cells = cells(puzzle.board());
        columns = cells.size() + puzzle.pieces().size();
        Set<List<Integer>> seen = new HashSet<>();
        for (int motion = 0; motion < 48; motion++) {
            List<Integer> images =
                    moved(cells, motion).stream().map(cells::indexOf).toList();
            if (!images.contains(-1) && seen.add(images)) {
                symmetries.add(images.stream().mapToInt(Integer::intValue).toArray());
            }
        }
        IntStream.range(0, puzzle.pieces().size()).forEach(piece -> byPiece.add(placements(piece)));
    }

    private static List<List<Integer>> cells(Shape shape) {
        return IntStream.range(0, shape.layers() * shape.rows() * shape.columns())
                .mapToObj(i -> List.of(
                        i / shape.columns() / shape.rows(), i / shape.columns() % shape.rows(), i % shape.columns()))
                .filter(cell -> shape.has(cell.get(0), cell.get(1), cell.get(2)))
                .toList();
    }

    /** A motion is an order of the axes, times 8, plus a bit for each that is reversed. The least on each axis is 0. */
    private static List<List<Integer>> moved(List<List<Integer>> cells, int motion) {
        int[] order = ORDERS[motion / 8];
        int[] most = new int[3];
        cells.forEach(cell -> IntStream.range(0, 3).forEach(axis -> most[axis] = Math.max(most[axis], cell.get(axis))));
        return cells.stream()
                .map(cell -> IntStream.range(0, 3)
                        .mapToObj(axis -> (motion >> axis & 1) == 0
                                ? cell.get(order[axis])
                                : most[order[axis]] - cell.get(order[axis]))
                        .toList())
                .toList();
    }

    /** A flat piece is flipped by a rotation too. */
    private Set<List<Integer>> placements(int piece) {
        Set<List<Integer>> rows = new LinkedHashSet<>();
        for (int motion = 0; motion < 48; motion++) {
            List<List<Integer>> pose = moved(cells(puzzle.pieces().get(piece).shape()), motion);
            boolean rotation = Integer.bitCount(motion % 8) % 2 == motion / 24;
            for (List<Integer> to : rotation ? cells : List.<List<Integer>>of()) {
                List<Integer> row = new ArrayList<>(List.of(cells.size() + piece));
                pose.forEach(cell -> row.add(cells.indexOf(IntStream.range(0, 3)
                        .mapToObj(axis ->
                                to.get(axis) + cell.get(axis) - pose.get(0).get(axis))
                        .toList())));
                if (!row.contains(-1)) {
                    rows.add(row.stream().sorted().toList());
                }
            }
        }
        return rows;
    }

    private static List<Integer> image(List<Integer> row, int[] symmetry) {
        return row.stream()
                .map(column -> column < symmetry.length ? symmetry[column] : column)
                .sorted()
                .toList();
    }

    private List<Row> classes(Set<List<Integer>> rows) {
        Set<List<Integer>> seen = new HashSet<>();
        List<Row> classes = new ArrayList<>();
        for (List<Integer> row : rows) {
            int before = seen.size();
            symmetries.forEach(symmetry -> seen.add(image(row, symmetry)));
            if (seen.size() > before) {
                classes.add(new Row(row, seen.size() - before));
            }
        }
        return classes;
    }

    private List<Row> with(List<Row> rows, List<Set<List<Integer>>> insteadOf) {
        return Stream.concat(
                        rows.stream(),
                        byPiece.stream()
                                .filter(own -> !insteadOf.contains(own))
                                .flatMap(Set::stream)
                                .map(row -> new Row(row, 1)))
                .toList();
    }

    /**
     * The matrix in which the piece with the fewest classes of places has one row for each. It is its own mirror image.
     */
    List<Row> reduced() {
        Set<List<Integer>> chosen = Collections.min(
                byPiece.stream()
                        .filter(rows ->
                                classes(rows).stream().mapToInt(Row::weight).sum() == rows.size())
                        .toList(),
                Comparator.comparingInt(rows -> classes(rows).size()));
        return with(classes(chosen), List.of(chosen));
    }

    private List<Set<List<Integer>>> rarestTwo() {
        return byPiece.stream()
                .sorted(Comparator.comparingInt(Set::size))
                .limit(2)
                .toList();
    }

    /**
     * Some branches of the search, evenly spread: places for the two pieces that have the fewest, which is how the peer
     * begins too. No symmetry keeps any of them, so neither side has one to use.
     */
    List<List<List<Integer>>> branches(int wanted) {
        List<List<List<Integer>>> all = new ArrayList<>();
        for (Row first : classes(rarestTwo().get(0))) {
            for (List<Integer> second : rarestTwo().get(1)) {
                long keeping = symmetries.stream()
                        .filter(each -> image(first.columns, each).equals(first.columns)
                                && image(second, each).equals(second))
                        .count();
                if (keeping == 1 && Collections.disjoint(first.columns, second)) {
                    all.add(List.of(first.columns, second));
                }
            }
        }
        return IntStream.range(0, wanted)
                .mapToObj(i -> all.get((2 * i + 1) * all.size() / (2 * wanted)))
                .toList();
    }

    /** The matrix of those branches, each as one row. */
    List<Row> within(List<List<List<Integer>>> branches) {
        return with(
                branches.stream()
                        .map(branch -> new Row(
                                branch.stream().flatMap(List::stream).sorted().toList(), 1))
                        .toList(),
                rarestTwo());
    }

    /** A branch in a box, as bestmove takes it. */
    Puzzle placed(List<List<Integer>> branch) {
        String[] marks = Collections.nCopies(cells.size(), ".").toArray(new String[0]);
        for (List<Integer> row : branch) {
            String name =
                    puzzle.pieces().get(row.get(row.size() - 1) - cells.size()).label();
            row.subList(0, row.size() - 1).forEach(cell -> marks[cell] = name);
        }
        StringBuilder drawing = new StringBuilder();
        for (int i = 0; i < marks.length; i++) {
            List<Integer> cell = cells.get(i);
            drawing.append(i == 0 || cell.get(2) > 0 ? "" : cell.get(1) > 0 ? "\n" : "\n--\n")
                    .append(marks[i]);
        }
        return puzzle.toBuilder().placed(drawing.toString()).build();
    }
}
