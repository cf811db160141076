package dev.bestmove.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.pieces.PlainPuzzle.Cube;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A slow reference for taking solids apart. It tries every subset of the pieces in every direction, one step at a time,
 * and looks for collisions cell by cell. It also replays the engine's moves.
 */
final class SlowDisassembler {
    /** After this many steps, pieces are clear of any solid in these tests. */
    private static final int FAR = 24;

    private static final double ROW = Math.sqrt(3) / 2;

    private final Grid grid;
    private final List<Cube> steps = new ArrayList<>();

    /** For each step, and each way that a cell points, the cells that it passes through, relative to itself. */
    private final Map<List<Object>, Set<Cube>> swept = new HashMap<>();

    SlowDisassembler(Grid grid) {
        this.grid = grid;
        List<Cube> forwards = grid == Grid.SQUARE
                ? List.of(new Cube(1, 0, 0), new Cube(0, 1, 0), new Cube(0, 0, 1))
                : List.of(new Cube(1, 0, 0), new Cube(0, 1, 1), new Cube(0, 1, -1), new Cube(0, 0, 2));
        forwards.forEach(step -> Collections.addAll(steps, step, step.plus(step, -2)));
    }

    /** Returns the triangle that holds a point of the plane. */
    private static Cube triangleAt(double x, double y) {
        int row = (int) Math.floor(y / ROW);
        Space space = new Space(Grid.TRIANGLE);
        Cube nearest = null;
        double least = Double.MAX_VALUE;
        for (int column = (int) (2 * x) - 2; column <= 2 * x + 2; column++) {
            double[] centre = space.centre(new Cube(0, row, column));
            if (Math.hypot(centre[0] - x, centre[1] - y) < least) {
                least = Math.hypot(centre[0] - x, centre[1] - y);
                nearest = new Cube(0, row, column);
            }
        }
        return nearest;
    }

    private Set<Cube> swept(Cube step, boolean up) {
        Set<Cube> cells = new HashSet<>(Set.of(step));
        Cube from = new Cube(0, 0, up ? 0 : 1);
        double[] centre = new Space(grid).centre(from);
        for (int i = 0; i < 120 && grid == Grid.TRIANGLE && step.layer() == 0; i++) {
            // Points on a circle just inside the triangle, at ten moments of the step.
            double done = (1 + i / 12) / 10.0;
            double x = centre[0] + 0.27 * Math.cos(i * Math.PI / 6) + done * step.column() / 2;
            double y = centre[1] + 0.27 * Math.sin(i * Math.PI / 6) + done * step.row() * ROW;
            cells.add(triangleAt(x, y).plus(from, -1));
        }
        return cells;
    }

    private boolean collides(Set<Cube> moving, Cube step, Set<Cube> still) {
        return moving.stream()
                .anyMatch(cell ->
                        swept
                                .computeIfAbsent(
                                        List.of(step, Space.pointsUp(cell)), key -> swept(step, Space.pointsUp(cell)))
                                .stream()
                                .anyMatch(by -> still.contains(cell.plus(by, 1))));
    }

    private static Set<Cube> moved(Set<Cube> cells, Cube by) {
        return cells.stream().map(cell -> cell.plus(by, 1)).collect(Collectors.toSet());
    }

    private static List<Set<Cube>> some(List<Set<Cube>> pieces, int mask) {
        List<Set<Cube>> some = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            if ((mask >> i & 1) == 1) {
                some.add(pieces.get(i));
            }
        }
        return some;
    }

    private static Set<Cube> union(List<Set<Cube>> pieces) {
        return pieces.stream().flatMap(Set::stream).collect(Collectors.toSet());
    }

    /** Returns how far some cells can slide, up to {@link #FAR}. */
    private int room(Set<Cube> moving, Cube step, Set<Cube> still) {
        int distance = 0;
        for (Set<Cube> now = moving; distance < FAR && !collides(now, step, still); now = moved(now, step)) {
            distance++;
        }
        return distance;
    }

    /** Returns the level of some pieces, or -1 if they do not come apart. The last piece never moves. */
    int level(List<Set<Cube>> pieces) {
        if (pieces.size() < 2) {
            return 0;
        }
        Set<List<Set<Cube>>> seen = new HashSet<>(Set.of(pieces));
        List<List<Set<Cube>>> front = List.of(pieces);
        for (int level = 1; !front.isEmpty(); level++) {
            List<List<Set<Cube>>> next = new ArrayList<>();
            for (List<Set<Cube>> position : front) {
                for (int mask = 1; mask < 1 << pieces.size() - 1; mask++) {
                    for (Cube step : steps) {
                        int room = room(union(some(position, mask)), step, union(some(position, ~mask)));
                        if (room == FAR) {
                            return level(some(position, mask)) < 0 || level(some(position, ~mask)) < 0 ? -1 : level;
                        }
                        List<Set<Cube>> after = position;
                        for (int distance = 0; distance < room; distance++) {
                            after = new ArrayList<>(after);
                            for (int i = 0; i < after.size(); i++) {
                                after.set(i, (mask >> i & 1) == 1 ? moved(after.get(i), step) : after.get(i));
                            }
                            if (seen.add(after)) {
                                next.add(after);
                            }
                        }
                    }
                }
            }
            front = next;
        }
        return -1;
    }

    /**
     * Makes the moves, and fails if a piece passes through another, or if a piece that is freed is not clear. Returns
     * the groups of labels that are still together at the end.
     */
    Set<Set<String>> replay(Packing solid, List<Slide> moves) {
        Map<String, Set<Cube>> cells = new HashMap<>();
        solid.laid().forEach(piece -> cells.put(piece.label(), PlainPuzzle.cubes(piece.cells())));
        return replay(cells, moves);
    }

    private Set<Set<String>> replay(Map<String, Set<Cube>> cells, List<Slide> moves) {
        Set<Set<String>> groups = new HashSet<>(Set.of(Set.copyOf(cells.keySet())));
        for (Slide move : moves) {
            Set<String> moving = move.pieces().stream().map(LaidPiece::label).collect(Collectors.toSet());
            Set<String> group = groups.stream()
                    .filter(each -> each.containsAll(moving))
                    .findAny()
                    .orElseThrow();
            Set<String> still = new HashSet<>(group);
            still.removeAll(moving);
            Cube by = new Cube(move.layers(), move.rows(), move.columns());
            Cube step = steps.stream()
                    .filter(each -> by.plus(each, -move.distance()).equals(new Cube(0, 0, 0)))
                    .findAny()
                    .orElseThrow();
            int room = room(
                    union(moving.stream().map(cells::get).toList()),
                    step,
                    union(still.stream().map(cells::get).toList()));
            assertThat(room).as("the room for %s", move).isGreaterThanOrEqualTo(move.outside() ? FAR : move.distance());
            moving.forEach(label -> cells.put(label, moved(cells.get(label), by)));
            if (move.outside()) {
                assertThat(still).isNotEmpty();
                groups.remove(group);
                groups.addAll(List.of(moving, still));
            }
        }
        return groups;
    }

    /** Undoes a hint's moves, and checks that they lead back to the placed pieces, each in its own place. */
    void replayBackwards(Hint hint, Packing before) {
        List<Slide> undone = new ArrayList<>();
        hint.moves()
                .forEach(move -> undone.add(
                        0,
                        new Slide(
                                move.pieces(),
                                move.distance(),
                                -move.layers(),
                                -move.rows(),
                                -move.columns(),
                                move.outside())));
        Map<String, Set<Cube>> cells = new HashMap<>();
        hint.after().laid().forEach(piece -> cells.put(piece.label(), PlainPuzzle.cubes(piece.cells())));
        List<LaidPiece> placed = hint.after().laid().subList(0, before.laid().size());
        Set<Set<String>> groups = replay(cells, undone);
        assertThat(groups).hasSize(hint.after().laid().size() - Math.max(0, placed.size() - 1));
        placed.forEach(piece -> assertThat(cells.get(piece.label())).isEqualTo(PlainPuzzle.cubes(piece.cells())));
    }
}
