package dev.bestmove.pieces;

import dev.bestmove.core.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A puzzle as plain sets of cells. {@link SlowPacker} solves it directly, and the real builder gets it as text. */
record PlainPuzzle(
        Cube size,
        Set<Cube> board,
        Set<Cube> optional,
        List<Part> parts,
        List<Laid> placed,
        boolean flip,
        boolean turn) {
    record Cube(int layer, int row, int column) implements Comparable<Cube> {
        Cube plus(Cube other, int times) {
            return new Cube(layer + times * other.layer, row + times * other.row, column + times * other.column);
        }

        /** A set's hash code is the sum of its members', so this one is mixed to keep different sets from colliding. */
        @Override
        public int hashCode() {
            return (int) SeededRandom.mix((layer * 1000L + row) * 1000 + column);
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Cube that && compareTo(that) == 0;
        }

        @Override
        public int compareTo(Cube other) {
            return layer != other.layer
                    ? layer - other.layer
                    : row != other.row ? row - other.row : column - other.column;
        }
    }

    record Part(Set<Cube> shape, int least, int most) {}

    record Laid(int part, Set<Cube> cells) {}

    static List<Cube> box(Cube size) {
        return IntStream.range(0, size.layer * size.row * size.column)
                .mapToObj(i -> new Cube(i / size.column / size.row, i / size.column % size.row, i % size.column))
                .toList();
    }

    static Set<Cube> cubes(Shape shape) {
        return box(new Cube(shape.layers(), shape.rows(), shape.columns())).stream()
                .filter(cube -> shape.has(cube.layer, cube.row, cube.column))
                .collect(Collectors.toSet());
    }

    /** A puzzle that uses each piece once. */
    static PlainPuzzle of(Puzzle puzzle) {
        Shape board = puzzle.board();
        return new PlainPuzzle(
                new Cube(board.layers(), board.rows(), board.columns()),
                cubes(board),
                Set.of(),
                puzzle.pieces().stream()
                        .map(piece -> new Part(cubes(piece.shape()), 1, 1))
                        .toList(),
                List.of(),
                puzzle.flip(),
                puzzle.turn());
    }

    /** The pieces in order, as text, which is quick to compare and to read. */
    static String picture(Set<Set<Cube>> pieces) {
        return pieces.stream()
                .map(TreeSet::new)
                .sorted(Comparator.comparing(TreeSet::first))
                .toList()
                .toString();
    }

    static String picture(Packing packing) {
        return picture(
                packing.laid().stream().map(piece -> cubes(piece.cells())).collect(Collectors.toSet()));
    }

    PlainPuzzle withPlaced(List<Laid> others) {
        return new PlainPuzzle(size, board, optional, parts, others, flip, turn);
    }

    boolean isSolid() {
        return size.layer > 1;
    }

    private String draw(String gap, Function<Cube, String> cell) {
        StringJoiner layers = new StringJoiner("\n--\n");
        for (int layer = 0; layer < size.layer; layer++) {
            StringJoiner rows = new StringJoiner("\n");
            for (int row = 0; row < size.row; row++) {
                StringJoiner cells = new StringJoiner(gap);
                for (int column = 0; column < size.column; column++) {
                    cells.add(cell.apply(new Cube(layer, row, column)));
                }
                rows.add(cells.toString());
            }
            layers.add(rows.toString());
        }
        return layers.toString();
    }

    Puzzle puzzle() {
        Puzzle.Builder builder = Puzzle.builder().flip(flip).turn(turn);
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            builder.piece("p" + i, draw("", cube -> part.shape.contains(cube) ? "#" : "."), part.least, part.most);
        }
        return builder.board(draw("", cube -> optional.contains(cube) ? "?" : board.contains(cube) ? "#" : "."))
                .placed(draw(
                        " ",
                        cube -> placed.stream()
                                .filter(laid -> laid.cells.contains(cube))
                                .map(laid -> "p" + laid.part + ":" + placed.indexOf(laid))
                                .findAny()
                                .orElse(".")))
                .build();
    }

    /**
     * Cuts a box into pieces of a limited size, so that most puzzles have a solution. A few pieces are not connected.
     */
    static List<Set<Cube>> cut(SeededRandom random, Set<Cube> board, int least, int most) {
        List<Set<Cube>> pieces = new ArrayList<>();
        for (Set<Cube> free = new HashSet<>(board); !free.isEmpty(); ) {
            Set<Cube> piece = new HashSet<>(Set.of(Collections.min(free)));
            free.removeAll(piece);
            int reach = random.below(12) == 0 ? 2 : 1;
            for (int more = random.between(least, most) - 1; more > 0; more--) {
                List<Cube> near = free.stream()
                        .filter(cube -> piece.stream()
                                .map(other -> other.plus(cube, -1))
                                .anyMatch(d -> Math.abs(d.layer) + Math.abs(d.row) + Math.abs(d.column) <= reach))
                        .sorted()
                        .toList();
                if (!near.isEmpty()) {
                    piece.add(near.get(random.below(near.size())));
                    free.removeAll(piece);
                }
            }
            pieces.add(piece);
        }
        return pieces;
    }
}
