package dev.bestmove.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import dev.bestmove.core.Effort;
import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.pieces.PlainPuzzle.Cube;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Compares every grid with a slow solver that finds placements and symmetries from distances in {@link Space}. */
class GridTwinTest {
    private static final int MAX_SOLUTIONS = 400;

    /** A piece on the board. {@code kind} is the first of the pieces that have its shape and colours. */
    private record Laid(int kind, Set<Cube> cells) {}

    /** A random puzzle, in which each piece is used at most once, with its slow solution. */
    private static final class Twin {
        final Space space;
        final Cube size;
        final boolean flip;
        final Set<Cube> board = new HashSet<>();
        final List<List<Cube>> shapes = new ArrayList<>();
        final Map<Cube, String> boardColours = new HashMap<>();
        final Map<Cube, String> pieceColours = new HashMap<>();
        final List<Integer> kinds = new ArrayList<>();
        final Set<Laid> placements = new HashSet<>();
        final Set<Set<Laid>> solutions = new HashSet<>();

        Twin(Grid grid, Cube size, boolean coloured, SeededRandom random) {
            this.size = size;
            space = new Space(grid);
            flip = !isFlat() || random.below(3) > 0;
            for (Cube cell : PlainPuzzle.box(size)) {
                boolean inPyramid = Math.max(cell.row() - size.row(), cell.column() - size.column()) < -cell.layer();
                if (grid != Grid.BALL || inPyramid) {
                    board.add(cell);
                    String colour = !coloured ? "" : cell.row() == 0 ? "red" : cell.row() == 1 ? "" : "blue";
                    boardColours.put(cell, colour);
                    pieceColours.put(cell, random.below(3) == 0 ? colour : "");
                }
            }
            for (int cuts = 0; cuts < 2; cuts++) {
                int count = board.size() / random.between(3, 5) + 1;
                space.cut(board, count, random).forEach(piece -> shapes.add(List.copyOf(new TreeSet<>(piece))));
            }
            for (List<Cube> shape : shapes) {
                kinds.add(kindOf(shape, shape, isFlat() && flip));
                for (List<Cube> image : space.images(shape, board, isFlat() && flip, isFlat())) {
                    if (IntStream.range(0, shape.size()).allMatch(i -> fits(shape.get(i), image.get(i)))) {
                        placements.add(new Laid(kinds.get(kinds.size() - 1), Set.copyOf(image)));
                    }
                }
            }
            fill(new TreeSet<>(board), new HashSet<>());
        }

        boolean isFlat() {
            return size.layer() == 1;
        }

        private boolean fits(Cube ofPiece, Cube ofBoard) {
            String own = pieceColours.get(ofPiece);
            return own.isEmpty() || List.of("", own).contains(boardColours.get(ofBoard));
        }

        /** Returns the first piece that can lie on some cells with the colours of another's, or else -1. */
        private int kindOf(List<Cube> cells, List<Cube> colouredAs, boolean mirrors) {
            for (int kind = 0; kind < shapes.size(); kind++) {
                List<Cube> shape = shapes.get(kind);
                if (shape.size() == cells.size()
                        && space.images(shape, Set.copyOf(cells), mirrors, isFlat()).stream()
                                .anyMatch(image -> IntStream.range(0, shape.size())
                                        .allMatch(i -> pieceColours
                                                .get(shape.get(i))
                                                .equals(pieceColours.get(
                                                        colouredAs.get(cells.indexOf(image.get(i)))))))) {
                    return kind;
                }
            }
            return -1;
        }

        private void fill(SortedSet<Cube> empty, Set<Laid> laid) {
            if (empty.isEmpty()) {
                solutions.add(Set.copyOf(laid));
                return;
            }
            for (Laid next : placements) {
                long used =
                        laid.stream().filter(piece -> piece.kind == next.kind).count();
                if (solutions.size() <= MAX_SOLUTIONS
                        && next.cells.contains(empty.first())
                        && empty.containsAll(next.cells)
                        && used < Collections.frequency(kinds, next.kind)) {
                    empty.removeAll(next.cells);
                    laid.add(next);
                    fill(empty, laid);
                    laid.remove(next);
                    empty.addAll(next.cells);
                }
            }
        }

        long distinct(boolean mirrors) {
            List<Cube> cells = List.copyOf(new TreeSet<>(board));
            List<List<Cube>> symmetries = space.images(cells, board, mirrors, isFlat());
            symmetries.removeIf(image -> !IntStream.range(0, cells.size())
                    .allMatch(i -> boardColours.get(cells.get(i)).equals(boardColours.get(image.get(i)))));
            Map<List<Cube>, Map<Integer, Integer>> kindsAfter = new HashMap<>();
            Set<Set<Laid>> seen = new HashSet<>();
            long distinct = 0;
            for (Set<Laid> solution : solutions) {
                distinct += seen.contains(solution) ? 0 : 1;
                for (List<Cube> image : seen.contains(solution) ? List.<List<Cube>>of() : symmetries) {
                    Set<Laid> moved = new HashSet<>();
                    for (Laid piece : solution) {
                        // Every shape was cut from the board, so the symmetry can be applied to the shape itself.
                        int kind = kindsAfter
                                .computeIfAbsent(image, key -> new HashMap<>())
                                .computeIfAbsent(
                                        piece.kind,
                                        key -> kindOf(
                                                shapes.get(key).stream()
                                                        .map(cell -> image.get(cells.indexOf(cell)))
                                                        .toList(),
                                                shapes.get(key),
                                                isFlat() && flip));
                        moved.add(new Laid(
                                kind,
                                piece.cells.stream()
                                        .map(cell -> image.get(cells.indexOf(cell)))
                                        .collect(Collectors.toSet())));
                    }
                    seen.add(moved);
                }
            }
            return distinct;
        }

        Puzzle.Builder puzzle() {
            Puzzle.Builder builder = Puzzle.builder().grid(space.grid()).flip(flip);
            for (List<Cube> shape : shapes) {
                String colours = Space.draw(size, cell -> shape.contains(cell) ? named(pieceColours.get(cell)) : ".");
                builder.piece("", Space.draw(size, Set.copyOf(shape)), 0, 1, colours, "");
            }
            return builder.board(Space.draw(size, board))
                    .colours(Space.draw(size, cell -> named(boardColours.getOrDefault(cell, ""))));
        }

        private static String named(String colour) {
            return colour.isEmpty() ? "." : colour;
        }
    }

    private static void check(Grid grid, Cube size, SeededRandom random) {
        Twin twin = new Twin(grid, size, random.below(3) == 0, random);
        Assume.that(twin.solutions.size() <= MAX_SOLUTIONS);
        Effort effort = Effort.FULL.onThreads(random.between(1, 2));
        for (boolean mirrors : new boolean[] {false, true}) {
            assertThat(Pieces.count(twin.puzzle().mirrors(mirrors).build(), effort))
                    .isEqualTo(new Tilings(twin.solutions.size(), twin.distinct(mirrors), true));
        }
        Puzzle puzzle = twin.puzzle().build();
        List<Packing> listed = new ArrayList<>();
        Pieces.packAll(puzzle, effort, listed::add);
        assertThat(listed.stream()
                        .map(packing -> packing.laid().stream()
                                .map(piece -> new Laid(twin.kinds.get(piece.piece()), PlainPuzzle.cubes(piece.cells())))
                                .collect(Collectors.toSet())))
                .containsExactlyInAnyOrderElementsOf(twin.solutions);
        for (Packing solution : listed.subList(0, Math.min(2, listed.size()))) {
            Packing read =
                    puzzle.toBuilder().placed(solution.toString()).build().placed();
            assertThat(read.toString()).isEqualTo(solution.toString());
        }
    }

    @Property(seed = "11", tries = 80)
    void triangles(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        List<Cube> sizes =
                List.of(new Cube(1, 2, 3), new Cube(1, 2, 7), new Cube(1, 3, 5), new Cube(2, 2, 3), new Cube(2, 2, 4));
        check(Grid.TRIANGLE, sizes.get(random.below(sizes.size())), random);
    }

    @Property(seed = "12", tries = 60)
    void hexagons(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        check(Grid.HEXAGON, new Cube(1, random.between(2, 4), random.between(3, 4)), random);
    }

    @Property(seed = "13", tries = 60)
    void balls(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        List<Cube> sizes = List.of(new Cube(3, 3, 3), new Cube(2, 3, 3), new Cube(2, 2, 4), new Cube(1, 3, 4));
        check(Grid.BALL, sizes.get(random.below(sizes.size())), random);
    }

    @Property(seed = "14", tries = 60)
    void squaresAndCubes(@ForAll long seed) {
        SeededRandom random = new SeededRandom(seed);
        List<Cube> sizes = List.of(new Cube(2, 2, 3), new Cube(2, 3, 2), new Cube(1, 3, 4), new Cube(1, 4, 4));
        check(Grid.SQUARE, sizes.get(random.below(sizes.size())), random);
    }
}
