package dev.bestmove.pieces;

import dev.bestmove.pieces.PlainPuzzle.Cube;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A slow reference solver. It tries each piece in each orientation on the first empty cell, and collects the different
 * solutions.
 */
final class SlowPacker {
    private static final Cube ORIGIN = new Cube(0, 0, 0);

    final Map<String, Set<Set<Cube>>> pictures = new TreeMap<>();
    private final PlainPuzzle puzzle;

    /** For each set of orientations, the minimum and maximum number of pieces still to lay. */
    private final Map<Set<Set<Cube>>, List<Long>> ranges = new HashMap<>();

    private long steps;

    SlowPacker(PlainPuzzle puzzle) {
        this(puzzle, Long.MAX_VALUE);
    }

    SlowPacker(PlainPuzzle puzzle, long mostSteps) {
        this.puzzle = puzzle;
        steps = mostSteps;
        for (int i = 0; i < puzzle.parts().size(); i++) {
            int index = i;
            PlainPuzzle.Part part = puzzle.parts().get(i);
            long laid = puzzle.placed().stream()
                    .filter(piece -> piece.part() == index)
                    .count();
            ranges.merge(
                    poses(part.shape()),
                    List.of(Math.max(0, part.least() - laid), part.most() - laid),
                    (a, b) -> List.of(a.get(0) + b.get(0), a.get(1) + b.get(1)));
        }
        ranges.replaceAll(
                (poses, range) -> List.of(range.get(0), range.get(1) > 1_000_000 ? Long.MAX_VALUE : range.get(1)));
        TreeSet<Cube> empty = new TreeSet<>(puzzle.board());
        placed().forEach(empty::removeAll);
        fill(empty, List.copyOf(ranges.keySet()), new int[ranges.size()], placed());
    }

    /** Whether the search finished within its limit of steps. */
    boolean isWhole() {
        return steps >= 0;
    }

    private Set<Set<Cube>> placed() {
        return puzzle.placed().stream().map(PlainPuzzle.Laid::cells).collect(Collectors.toSet());
    }

    private static Cube mirror(Cube cube) {
        return new Cube(cube.layer(), cube.row(), -cube.column());
    }

    private static Cube turn(Cube cube) {
        return new Cube(cube.layer(), -cube.column(), cube.row());
    }

    private static Cube tip(Cube cube) {
        return new Cube(-cube.row(), cube.layer(), cube.column());
    }

    private static Set<Cube> map(Set<Cube> cubes, Function<Cube, Cube> motion) {
        return cubes.stream().map(motion).collect(Collectors.toSet());
    }

    private static Set<Set<Cube>> mapAll(Set<Set<Cube>> pieces, Function<Cube, Cube> motion) {
        return pieces.stream().map(piece -> map(piece, motion)).collect(Collectors.toSet());
    }

    private static Function<Cube, Cube> shift(Set<Cube> cubes, Cube to) {
        Cube by = to.plus(Collections.min(cubes), -1);
        return cube -> cube.plus(by, 1);
    }

    /** Returns every motion that can be composed from these. */
    private static List<Function<Cube, Cube>> motions(boolean mirror, boolean turn, boolean tip) {
        List<Function<Cube, Cube>> motions = new ArrayList<>(List.of(cube -> cube));
        Cube probe = new Cube(1, 2, 3);
        Set<Cube> seen = new HashSet<>(Set.of(probe));
        for (int i = 0; i < motions.size(); i++) {
            for (Function<Cube, Cube> step : List.<Function<Cube, Cube>>of(
                    mirror ? SlowPacker::mirror : motions.get(0),
                    turn ? SlowPacker::turn : motions.get(0),
                    tip ? SlowPacker::tip : motions.get(0))) {
                if (seen.add(motions.get(i).andThen(step).apply(probe))) {
                    motions.add(motions.get(i).andThen(step));
                }
            }
        }
        return motions;
    }

    Set<Set<Cube>> poses(Set<Cube> shape) {
        return motions(puzzle.flip() && !puzzle.isSolid(), puzzle.turn(), puzzle.turn() && puzzle.isSolid()).stream()
                .map(motion -> map(shape, motion))
                .map(pose -> map(pose, shift(pose, ORIGIN)))
                .collect(Collectors.toSet());
    }

    private void fill(SortedSet<Cube> empty, List<Set<Set<Cube>>> kinds, int[] used, Set<Set<Cube>> laid) {
        if (--steps < 0) {
            return;
        }
        if (empty.isEmpty()) {
            if (IntStream.range(0, used.length)
                    .allMatch(i -> used[i] >= ranges.get(kinds.get(i)).get(0))) {
                pictures.put(PlainPuzzle.picture(laid), Set.copyOf(laid));
            }
            return;
        }
        Cube first = empty.first();
        if (puzzle.optional().contains(first)) {
            empty.remove(first);
            fill(empty, kinds, used, laid);
            empty.add(first);
        }
        for (int i = 0; i < used.length; i++) {
            for (Set<Cube> pose : used[i] < ranges.get(kinds.get(i)).get(1) ? kinds.get(i) : Set.<Set<Cube>>of()) {
                if (pose.stream().allMatch(cube -> empty.contains(cube.plus(first, 1)))) {
                    Set<Cube> piece = map(pose, cube -> cube.plus(first, 1));
                    empty.removeAll(piece);
                    laid.add(piece);
                    used[i]++;
                    fill(empty, kinds, used, laid);
                    used[i]--;
                    laid.remove(piece);
                    empty.addAll(piece);
                }
            }
        }
    }

    private boolean mirroredPiecesAreTheSame() {
        return ranges.entrySet().stream()
                .allMatch(kind -> kind.getValue()
                        .equals(ranges.get(poses(map(kind.getKey().iterator().next(), SlowPacker::mirror)))));
    }

    long distinct() {
        boolean mirror = puzzle.isSolid() ? !puzzle.turn() || mirroredPiecesAreTheSame() : puzzle.flip();
        Set<Cube> board = puzzle.board();
        List<Function<Cube, Cube>> symmetries = motions(mirror, true, puzzle.isSolid()).stream()
                .map(motion -> motion.andThen(shift(map(board, motion), Collections.min(board))))
                .filter(motion -> map(board, motion).equals(board)
                        && map(puzzle.optional(), motion).equals(puzzle.optional())
                        && mapAll(placed(), motion).equals(placed()))
                .toList();
        Set<String> seen = new HashSet<>();
        long distinct = 0;
        for (Set<Set<Cube>> picture : pictures.values()) {
            if (!seen.contains(PlainPuzzle.picture(picture))) {
                distinct++;
                symmetries.forEach(motion -> seen.add(PlainPuzzle.picture(mapAll(picture, motion))));
            }
        }
        return distinct;
    }
}
