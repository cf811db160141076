package dev.bestmove.match3.design;

import dev.bestmove.core.internal.SeededRandom;

/**
 * The shape of a board: a rectangle with some corners, notches or holes cut out. Its left half mirrors its right half.
 */
final class Outline {
    private final int rows;
    private final int columns;
    private final boolean[] gaps;

    private Outline(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
        gaps = new boolean[rows * columns];
    }

    /** Picks a shape, and returns whether each cell is a gap, in reading order. It may not be playable. */
    static boolean[] random(int rows, int columns, SeededRandom random) {
        Outline outline = new Outline(rows, columns);
        int largest = Math.max(1, Math.min(rows, columns) / 3);
        int size = random.between(1, largest);
        boolean square = random.below(4) == 0 && size < largest;
        int corners = random.below(8);
        if (corners < 5) {
            outline.cut(0, 0, size, square);
        }
        if (corners > 0 && corners < 7) {
            outline.cut(2 * rows - 2, 0, corners < 4 ? size : random.between(1, largest), square);
        }
        for (int cuts = random.below(3); cuts > 0; cuts--) {
            outline.cutNotch(random.between(1, Math.max(1, largest - 1)), random);
        }
        return outline.gaps;
    }

    private void cutNotch(int size, SeededRandom random) {
        int middle = columns - 1;
        switch (random.below(7)) {
            case 0 -> cut(0, middle, size, false);
            case 1 -> cut(2 * rows - 2, middle, size, random.below(3) == 0);
            case 2, 3 -> cut(rows - 1, 0, size, false);
            case 4 -> cut(rows - 1, middle, size, false);
            case 5 -> cut(random.below(2) == 0 ? rows - 1 : rows / 3 * 2, columns / 4 * 2, 1, false);
            default -> cut(2 * rows - 2, columns / 4 * 2, 1, false);
        }
    }

    /**
     * Cuts a diamond or a square out of the left half, and its mirror image out of the right half. Its centre is
     * measured in half cells from the top left cell. A cut of size 1 takes only its centre.
     */
    private void cut(int down, int across, int size, boolean square) {
        for (int cell = 0; cell < gaps.length; cell++) {
            int column = Math.min(cell % columns, columns - 1 - cell % columns);
            int x = Math.abs(2 * column - across) / 2;
            int y = Math.abs(2 * (cell / columns) - down) / 2;
            gaps[cell] |= (square ? Math.max(x, y) : x + y) < size;
        }
    }
}
