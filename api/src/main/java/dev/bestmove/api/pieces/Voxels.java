package dev.bestmove.api.pieces;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * A shape of a BurrTools file, converted to layers, rows and columns. Immutable.
 *
 * <p>The file lists a box of cells, with x changing fastest and z slowest. A cell is {@code #} if it is filled, {@code
 * +} if it may be, and {@code _} if it is empty. A colour's number may follow. Seen from above, x runs to the right and
 * y to the back. A triangle points to the back if x + y is even, and a sphere exists only where x + y + z is even.
 */
final class Voxels {
    /** Drawing a shape of more positions than this would exceed the limit of the reader of drawings anyway. */
    private static final int MAX_POSITIONS = 1 << 20;

    private static final int MAX_CELLS = 4096;

    private final List<Cell> cells = new ArrayList<>();
    private final int[] least = new int[3];
    private final int[] size = new int[3];

    /** A cell: its layer, row and column, its mark in a drawing, and its colour's number, which is 0 for none. */
    private record Cell(List<Integer> place, String mark, int colour) {}

    Voxels(String name, BurrToolsOps.Element element, Grid grid) {
        int width = element.number("x");
        int depth = element.number("y");
        String text = element.text().orElse("").strip();
        long listed = text.chars().filter(c -> c == '#' || c == '+' || c == '_').count();
        if (!text.isEmpty() && listed != (double) width * depth * element.number("z")) {
            throw InputException.invalid("shape " + name + " lists " + Words.count(listed, "cell")
                    + ", but its size is " + width + " by " + depth + " by " + element.number("z"));
        }
        for (int at = 0, index = 0; at < text.length(); index++) {
            char mark = text.charAt(at++);
            int colour = 0;
            for (; at < text.length() && colour < 100 && text.charAt(at) >= '0' && text.charAt(at) <= '9'; at++) {
                colour = 10 * colour + text.charAt(at) - '0';
            }
            if (mark == '#' || mark == '+') {
                add(grid, index % width, index / width % depth, index / width / depth, mark == '#' ? "#" : "?", colour);
                if (cells.size() > MAX_CELLS) {
                    throw InputException.limit(
                            "shape " + name + " is larger than the limit of " + Words.count(MAX_CELLS, "cell"));
                }
            } else if (mark != '_') {
                throw InputException.invalid(
                        "in shape " + name + ", found " + Words.quote("" + mark) + "; expected #, + or _");
            }
        }
        if (cells.isEmpty()) {
            throw InputException.invalid("shape " + name + " is empty");
        }
        frame(grid);
        if ((double) size[0] * size[1] * size[2] > MAX_POSITIONS) {
            throw InputException.limit("shape " + name + " is too large");
        }
    }

    private void add(Grid grid, int x, int y, int z, String mark, int colour) {
        if (grid != Grid.BALL) {
            cells.add(new Cell(List.of(z, -y, x), mark, colour));
        } else if ((x + y + z) % 2 == 0) {
            cells.add(new Cell(List.of(z, (x - y - z) / 2, (x + y - z) / 2), mark, colour));
        }
    }

    /** Finds the smallest frame around the cells. Among triangles, it must begin at one that points up. */
    private void frame(Grid grid) {
        Arrays.setAll(
                least,
                axis -> cells.stream()
                        .mapToInt(cell -> cell.place.get(axis))
                        .min()
                        .orElse(0));
        least[2] -= grid == Grid.TRIANGLE ? least[1] + least[2] & 1 : 0;
        Arrays.setAll(
                size,
                axis -> 1
                        + cells.stream()
                                .mapToInt(cell -> cell.place.get(axis))
                                .max()
                                .orElse(0)
                        - least[axis]);
    }

    int area() {
        return cells.size();
    }

    long optional() {
        return cells.stream().filter(cell -> cell.mark.equals("?")).count();
    }

    Set<String> colourNames() {
        Set<String> names = new HashSet<>();
        cells.stream().filter(cell -> cell.colour > 0).forEach(cell -> names.add("" + cell.colour));
        return names;
    }

    String drawing() {
        return draw("", Cell::mark);
    }

    /** Returns the drawing of the colours, if any cell has one. */
    Optional<String> colours() {
        return colourNames().isEmpty()
                ? Optional.empty()
                : Optional.of(draw(" ", cell -> cell.colour == 0 ? "." : "" + cell.colour));
    }

    private String draw(String gap, Function<Cell, String> word) {
        String[] words = new String[size[0] * size[1] * size[2]];
        Arrays.fill(words, ".");
        for (Cell cell : cells) {
            int row = (cell.place.get(0) - least[0]) * size[1] + cell.place.get(1) - least[1];
            words[row * size[2] + cell.place.get(2) - least[2]] = word.apply(cell);
        }
        StringBuilder drawing = new StringBuilder(words[0]);
        for (int i = 1; i < words.length; i++) {
            drawing.append(i % size[2] > 0 ? gap : i / size[2] % size[1] > 0 ? "\n" : "\n--\n")
                    .append(words[i]);
        }
        return drawing.toString();
    }
}
