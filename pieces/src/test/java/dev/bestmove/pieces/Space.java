package dev.bestmove.pieces;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.pieces.PlainPuzzle.Cube;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The cells of a grid as points in ordinary space. It knows nothing of the engine's lattices: two shapes are the same
 * if the distances between their points are.
 */
record Space(Grid grid) {
    private static final double ROW = Math.sqrt(3) / 2;

    /** Layers of triangles are given an odd height, so that no distance across them equals one within them. */
    private static final double PRISM_HEIGHT = 0.61;

    double[] centre(Cube cell) {
        double layer = cell.layer();
        double row = cell.row();
        double column = cell.column();
        return switch (grid) {
            case SQUARE -> new double[] {column, row, layer};
            case HEXAGON -> new double[] {column + row / 2, row * ROW, 0};
            case BALL -> new double[] {column + layer / 2, row + layer / 2, layer / Math.sqrt(2)};
            case TRIANGLE ->
                new double[] {column / 2, (row + (pointsUp(cell) ? 2 : 1) / 3.0) * ROW, layer * PRISM_HEIGHT};
        };
    }

    static boolean pointsUp(Cube cell) {
        return (cell.row() + cell.column()) % 2 == 0;
    }

    private double[] between(Cube from, Cube to) {
        double[] start = centre(from);
        double[] end = centre(to);
        return new double[] {end[0] - start[0], end[1] - start[1], end[2] - start[2]};
    }

    private double distance(Cube from, Cube to) {
        return Math.sqrt(
                Arrays.stream(between(from, to)).map(side -> side * side).sum());
    }

    boolean touch(Cube one, Cube other) {
        return !one.equals(other) && distance(one, other) < (grid == Grid.TRIANGLE ? 0.7 : 1.01);
    }

    /**
     * Returns every way to move a shape rigidly onto cells of a board, as the image of each of its cells.
     *
     * @param mirrors whether the shape may be mirrored too
     * @param flat whether it must stay in its plane, where turning it over counts as mirroring it
     */
    List<List<Cube>> images(List<Cube> shape, Set<Cube> board, boolean mirrors, boolean flat) {
        List<List<Cube>> images = new ArrayList<>();
        extend(shape, new ArrayList<>(), board, images);
        images.removeIf(image -> !mirrors && handedness(shape, flat) != handedness(image, flat));
        return images;
    }

    private void extend(List<Cube> shape, List<Cube> image, Set<Cube> board, List<List<Cube>> images) {
        if (image.size() == shape.size()) {
            images.add(List.copyOf(image));
            return;
        }
        Cube next = shape.get(image.size());
        for (Cube cell : board) {
            if (IntStream.range(0, image.size())
                    .allMatch(i -> Math.abs(distance(shape.get(i), next) - distance(image.get(i), cell)) < 1e-6)) {
                image.add(cell);
                extend(shape, image, board, images);
                image.remove(image.size() - 1);
            }
        }
    }

    /** Returns the sign of the first triangle or tetrahedron of cells that is not degenerate, or else 0. */
    private int handedness(List<Cube> cells, boolean flat) {
        for (Cube first : cells) {
            for (Cube second : cells) {
                for (Cube third : cells) {
                    double[] a = between(cells.get(0), first);
                    double[] b = between(cells.get(0), second);
                    double[] c = flat ? new double[] {0, 0, 1} : between(cells.get(0), third);
                    double volume = c[0] * (a[1] * b[2] - a[2] * b[1])
                            + c[1] * (a[2] * b[0] - a[0] * b[2])
                            + c[2] * (a[0] * b[1] - a[1] * b[0]);
                    if (Math.abs(volume) > 1e-6) {
                        return (int) Math.signum(volume);
                    }
                }
            }
        }
        return 0;
    }

    /**
     * Cuts cells into connected pieces that all grow at once from random seeds, so that they wind around each other.
     */
    List<Set<Cube>> cut(Set<Cube> cells, int count, SeededRandom random) {
        List<Cube> free = new ArrayList<>(new TreeSet<>(cells));
        random.shuffle(free);
        List<Set<Cube>> pieces = new ArrayList<>();
        List<Cube> tips = new ArrayList<>();
        while (pieces.size() < count && !free.isEmpty()) {
            tips.add(free.remove(0));
            pieces.add(new HashSet<>(tips.subList(pieces.size(), tips.size())));
        }
        for (int turn = 0; turn < 4 * cells.size(); turn++) {
            int piece = turn % pieces.size();
            free.stream()
                    .filter(cell -> touch(tips.get(piece), cell))
                    .findFirst()
                    .or(() -> free.stream()
                            .filter(cell -> pieces.get(piece).stream().anyMatch(own -> touch(own, cell)))
                            .findFirst())
                    .ifPresent(cell -> {
                        free.remove(cell);
                        pieces.get(piece).add(cell);
                        tips.set(piece, cell);
                    });
        }
        return pieces;
    }

    /** Draws a frame with a word for each cell. */
    static String draw(Cube size, Function<Cube, String> word) {
        StringJoiner layers = new StringJoiner("\n--\n");
        for (int layer = 0; layer < size.layer(); layer++) {
            StringJoiner rows = new StringJoiner("\n");
            for (int row = 0; row < size.row(); row++) {
                StringJoiner cells = new StringJoiner(" ");
                for (int column = 0; column < size.column(); column++) {
                    cells.add(word.apply(new Cube(layer, row, column)));
                }
                rows.add(cells.toString());
            }
            layers.add(rows.toString());
        }
        return layers.toString();
    }

    static String draw(Cube size, Set<Cube> cells) {
        return draw(size, cell -> cells.contains(cell) ? "#" : ".").replace(" ", "");
    }

    static String draw(Cube size, Map<Cube, String> words) {
        return draw(size, cell -> words.getOrDefault(cell, "."));
    }
}
