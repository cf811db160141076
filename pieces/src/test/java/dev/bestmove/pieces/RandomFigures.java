package dev.bestmove.pieces;

import dev.bestmove.core.internal.SeededRandom;
import java.util.StringJoiner;
import java.util.function.IntBinaryOperator;

/** Draws random figures of 60 cells, like those that people build from the twelve pentominoes. */
enum RandomFigures {
    /** Columns of different heights on a floor of 4 by 5. */
    HEAP,
    /** Four equal layers of 15 cells. */
    TOWER,
    /** Two equal layers, with holes in them. */
    SLAB,
    /** A flat board of 8 by 8 with four holes. */
    HOLES;

    String draw(long seed) {
        SeededRandom random = new SeededRandom(seed);
        return switch (this) {
            case HEAP -> heap(random);
            case TOWER -> layers(random, 4, 3, 6);
            case SLAB -> layers(random, 2, 4, 8);
            case HOLES -> layers(random, 1, 8, 8);
        };
    }

    private static String heap(SeededRandom random) {
        int[] heights = new int[20];
        for (int cubes = 0; cubes < 60; ) {
            // The lower of two draws makes the heap slope towards one corner.
            int column = 5 * Math.min(random.below(5), random.below(4)) + Math.min(random.below(7), random.below(5));
            cubes += heights[column] < 4 ? 1 : 0;
            heights[column] = Math.min(4, heights[column] + 1);
        }
        return drawing(4, 4, 5, (layer, cell) -> heights[cell] - layer);
    }

    private static String layers(SeededRandom random, int layers, int rows, int columns) {
        int[] floor = new int[rows * columns];
        for (int cell = 0; cell < 60 / layers; cell++) {
            floor[cell] = 1;
        }
        random.shuffle(floor);
        return drawing(layers, rows, columns, (layer, cell) -> floor[cell]);
    }

    /** Draws a cube wherever the function of the layer and the cell is positive. */
    private static String drawing(int layers, int rows, int columns, IntBinaryOperator filled) {
        StringJoiner lines = new StringJoiner("/");
        for (int layer = 0; layer < layers; layer++) {
            if (layer > 0) {
                lines.add("--");
            }
            for (int row = 0; row < rows; row++) {
                StringBuilder line = new StringBuilder();
                for (int column = 0; column < columns; column++) {
                    line.append(filled.applyAsInt(layer, row * columns + column) > 0 ? '#' : '.');
                }
                lines.add(line);
            }
        }
        return lines.toString();
    }
}
