package dev.bestmove.bench.baseline;

import dev.bestmove.pieces.Grid;
import dev.bestmove.pieces.LaidPiece;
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
 * A packing puzzle as an exact cover matrix, which is the input of the baselines. It has a column for each cell, a
 * column for each piece, and a row for each placement of a piece. The puzzle's pieces must all differ in shape.
 * Symmetries are found only on squares and cubes.
 */
public final class CoverMatrix {
    /** The permutations of the three axes. The first three permutations are even. */
    private static final int[][] ORDERS = {{0, 1, 2}, {1, 2, 0}, {2, 0, 1}, {0, 2, 1}, {1, 0, 2}, {2, 1, 0}};

    /** The number of columns. The cells come first, and then the pieces. */
    public final int columns;

    private final Puzzle puzzle;
    private final List<List<Integer>> cells;
    private final List<int[]> symmetries = new ArrayList<>();
    private final List<Set<List<Integer>>> byPiece = new ArrayList<>();

    /** A row of the matrix. A cover that uses the row stands for {@code weight} symmetric tilings. */
    public record Row(List<Integer> columns, int weight) {}

    public CoverMatrix(Puzzle puzzle) {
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

    /**
     * Rotates or reflects cells, so that the lowest coordinate on each axis is still 0. A motion is an index into
     * {@link #ORDERS} times 8, plus one bit for each axis that is reversed.
     */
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

    /** Lists the rows of a piece. Only rotations are needed, since a rotation in space can turn a flat piece over. */
    private Set<List<Integer>> placements(int piece) {
        Set<List<Integer>> rows = new LinkedHashSet<>();
        if (puzzle.grid() != Grid.SQUARE) {
            GridPlacements.of(puzzle.grid(), cells(puzzle.pieces().get(piece).shape()), cells)
                    .forEach(covered -> rows.add(Stream.concat(covered.stream(), Stream.of(cells.size() + piece))
                            .toList()));
            return rows;
        }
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

    /** The columns of every row. */
    List<List<Integer>> rows() {
        return byPiece.stream().flatMap(Set::stream).toList();
    }

    /** The columns that the puzzle's placed pieces use, once for each use. */
    List<Integer> placedColumns() {
        List<Integer> used = new ArrayList<>();
        for (LaidPiece piece : puzzle.placed().laid()) {
            used.add(cells.size() + piece.piece());
            cells(piece.cells()).forEach(cell -> used.add(cells.indexOf(cell)));
        }
        return used;
    }

    private static List<Integer> image(List<Integer> row, int[] symmetry) {
        return row.stream()
                .map(column -> column < symmetry.length ? symmetry[column] : column)
                .sorted()
                .toList();
    }

    /**
     * Keeps one row from each set of rows that the board's symmetries map to each other, weighted by the set's size.
     */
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
     * The matrix with the board's symmetry removed: one piece keeps only one of each set of symmetric placements. The
     * piece chosen has the fewest such sets, among the pieces that are their own mirror image.
     */
    public List<Row> reduced() {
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
     * Picks evenly spread branches of the search. A branch places the two pieces that have the fewest placements, which
     * is also how the baseline begins. No branch is symmetric, so neither bestmove nor the baseline gains from
     * symmetry.
     */
    public List<List<List<Integer>>> branches(int wanted) {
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

    /** The matrix that searches only the given branches. Each branch becomes one row that places both its pieces. */
    public List<Row> within(List<List<List<Integer>>> branches) {
        return with(
                branches.stream()
                        .map(branch -> new Row(
                                branch.stream().flatMap(List::stream).sorted().toList(), 1))
                        .toList(),
                rarestTwo());
    }

    /**
     * Draws the two pieces of a branch, in the form that {@link Puzzle.Builder#placed} reads. The board must be a box.
     */
    public String drawing(List<List<Integer>> branch) {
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
        return drawing.toString();
    }
}
