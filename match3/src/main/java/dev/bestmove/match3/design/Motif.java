package dev.bestmove.match3.design;

import dev.bestmove.core.internal.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/**
 * A pattern that can be drawn at any size, such as a diamond or a band. It puts the cells of a board in order, and a
 * larger drawing simply takes more of them. Its left half always mirrors its right half.
 *
 * <p>Distances are in half cells, so that a pattern can be centred between two columns.
 *
 * @param across how far the pattern's centre is from the board's middle column; above 0, there is one on each side
 * @param down how far the centre is below the top row, or from the middle row if the pattern is folded
 * @param folded whether the top half also mirrors the bottom half
 * @param radius the size of a figure that is a ring
 * @param chequered whether every other cell is left out, until all the rest are taken
 */
record Motif(
        int rows, int columns, Figure figure, int across, int down, boolean folded, int radius, boolean chequered) {
    enum Figure {
        DIAMOND,
        SQUARE,
        DIAMOND_RING,
        SQUARE_RING,
        BAND,
        PILLAR,
        CROSS,
        SALTIRE,
        PEAK,
        VALLEY
    }

    /** Larger than any distance on a board. */
    private static final int FAR = 1 << 10;

    /**
     * Cells that are equally far into a pattern, and so are drawn together.
     *
     * @param endsRing whether they finish a ring or a row of the pattern, which then looks complete
     */
    record Stroke(List<Integer> cells, boolean endsRing) {}

    /** Picks a figure and a place for it, in the middle or the lower part of the board. */
    static Motif random(int rows, int columns, SeededRandom random) {
        Figure figure = Figure.values()[random.below(Figure.values().length)];
        int[] acrosses = {0, 0, 0, 0, quarter(columns), quarter(columns), columns - 1};
        boolean folded = random.below(5) == 0;
        int[] downs = folded
                ? new int[] {quarter(rows), quarter(rows), rows - 1}
                : new int[] {rows - 1, rows - 1, rows / 3 * 4, rows / 3 * 4, 2 * rows - 2, 2 * rows - 2};
        int across = acrosses[random.below(acrosses.length)];
        int radius = 2 * random.between(1, Math.max(1, Math.min(rows, columns) / (across == 0 ? 3 : 6)));
        return new Motif(rows, columns, figure, across, downs[random.below(downs.length)], folded, radius, false);
    }

    /** Picks a row or a V of cells in the upper part of the board, from where items have some way to fall. */
    static Motif forItems(int rows, int columns, SeededRandom random) {
        Figure[] figures = {Figure.BAND, Figure.BAND, Figure.PEAK, Figure.VALLEY};
        int row = Math.min(random.below(Math.max(1, rows - 2)), random.below(Math.max(1, rows - 2)));
        int across = columns - 1 - 2 * random.below((columns + 1) / 2);
        Figure figure = figures[random.below(figures.length)];
        return new Motif(rows, columns, figure, across, 2 * row, false, 0, random.below(2) == 0);
    }

    /** The distance from the middle of a side to the cell that is halfway to its end. */
    private static int quarter(int side) {
        return side - 1 - side / 4 * 2;
    }

    /** Another figure around the same centre, so that the two look as if they belong together. */
    Motif companion(SeededRandom random) {
        Motif other = random(rows, columns, random);
        return new Motif(rows, columns, other.figure, across, down, folded, other.radius, false);
    }

    Motif chequered(boolean on) {
        return new Motif(rows, columns, figure, across, down, folded, radius, on);
    }

    /** The free cells, in the order in which the pattern takes them. */
    List<Stroke> strokes(IntPredicate free) {
        TreeMap<Integer, List<Integer>> byRank = new TreeMap<>();
        for (int cell = 0; cell < rows * columns; cell++) {
            if (free.test(cell)) {
                byRank.computeIfAbsent(rank(cell % columns, cell / columns), unused -> new ArrayList<>())
                        .add(cell);
            }
        }
        List<Stroke> strokes = new ArrayList<>();
        for (Map.Entry<Integer, List<Integer>> entry : byRank.entrySet()) {
            Integer next = byRank.higherKey(entry.getKey());
            strokes.add(new Stroke(entry.getValue(), next == null || next / FAR > entry.getKey() / FAR));
        }
        return strokes;
    }

    /** A cell's place in the order: its ring times {@link #FAR}, plus its place within the ring. */
    private int rank(int column, int row) {
        int fromMiddle = Math.abs(2 * column - (columns - 1));
        int height = folded ? Math.abs(2 * row - (rows - 1)) : 2 * row;
        // Where the centre lies between two cells, both count as the centre.
        int x = Math.abs(fromMiddle - across) / 2;
        int y = Math.abs(height - down) / 2;
        int below = height < down ? -y : y;
        int near = Math.min(x, y);
        int far = Math.max(x, y);
        int rank = switch (figure) {
            case DIAMOND -> (x + y) * FAR + far;
            case SQUARE -> far * FAR + near;
            case DIAMOND_RING -> ring(x + y) * FAR + far;
            case SQUARE_RING -> ring(far) * FAR + near;
            case BAND -> y * FAR + x;
            case PILLAR -> x * FAR + y;
            case CROSS -> near * FAR + far;
            case SALTIRE -> (far - near) * FAR + far;
            case PEAK -> Math.abs(below - x) * FAR + x;
            case VALLEY -> Math.abs(below + x) * FAR + x;
        };
        return chequered && (x + y) % 2 == 1 ? rank + FAR * FAR : rank;
    }

    /** Orders the rings around a centre: first the one at the radius, and then one inside and one outside in turn. */
    private int ring(int distance) {
        int outside = distance - radius / 2;
        return outside > 0 ? 2 * outside : Math.max(0, -2 * outside - 1);
    }
}
