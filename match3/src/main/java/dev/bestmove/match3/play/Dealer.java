package dev.bestmove.match3.play;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.match3.engine.CellCode;
import dev.bestmove.match3.engine.Grid;
import dev.bestmove.match3.engine.Terrain;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Fills the open places of a board with random colours that make no line. For one thread. */
final class Dealer {
    private final Terrain terrain;
    private final int[] template;
    private final byte[] bag;
    private final boolean squares;
    private final int colours;
    private final int[] dealt;

    /** {@code template} has a {@link CellCode} for each cell, in reading order. */
    Dealer(Terrain terrain, int[] template, byte[] bag, boolean squares) {
        this.squares = squares;
        this.terrain = terrain;
        this.template = template;
        this.bag = bag;
        colours = IntStream.range(0, bag.length).map(i -> 1 << bag[i]).reduce(0, (a, b) -> a | b);
        dealt = new int[template.length];
    }

    /** How many deals to try before giving up: many on a small board, where one with a move can be rare. */
    int attempts() {
        return Math.max(200, 400_000 / template.length);
    }

    /** Tries one deal onto the grid; false if it came to a cell where every colour makes a line. */
    boolean deal(Grid grid, Dice dice) {
        Arrays.setAll(dealt, i -> CellCode.colour(template[i]));
        int[] weave = Integer.bitCount(colours) == 2 && dice.below(2) == 0 ? weave(dice) : null;
        for (int i = 0; i < dealt.length; i++) {
            int row = i / terrain.columns;
            int column = i % terrain.columns;
            if (CellCode.content(template[i]) == CellCode.RANDOM) {
                int allowed = colours
                        & ~(barred(i, column, terrain.columns, 1) | barred(i, row, terrain.rows, terrain.columns));
                allowed &= squares ? ~barredBySquares(row, column) : allowed;
                if (weave != null) {
                    int wanted =
                            weave[row] == weave[Terrain.LARGEST + column] ? colours & -colours : colours & colours - 1;
                    allowed = (allowed & wanted) != 0 ? wanted : allowed;
                }
                if (allowed == 0) {
                    return false;
                }
                do {
                    dealt[i] = bag[dice.below(bag.length)];
                } while ((allowed >> dealt[i] & 1) == 0);
                grid.put(terrain.spot(column, terrain.rows - 1 - row), dealt[i]);
            }
        }
        return true;
    }

    /**
     * Two colours dealt freely soon reach a dead end. Give each row and column a bit, never three alike running, and
     * colour each cell by whether its two bits agree: that has no line.
     */
    private static int[] weave(Dice dice) {
        int[] bits = new int[2 * Terrain.LARGEST];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = i >= 2 && bits[i - 1] == bits[i - 2] ? 1 - bits[i - 1] : dice.below(2);
        }
        return bits;
    }

    /** A bit for each colour that would complete a line along one direction. */
    private int barred(int index, int position, int length, int step) {
        int before2 = position >= 2 ? dealt[index - 2 * step] : 0;
        int before = position >= 1 ? dealt[index - step] : 0;
        int after = position + 1 < length ? dealt[index + step] : 0;
        int after2 = position + 2 < length ? dealt[index + 2 * step] : 0;
        return (before == before2 || before == after ? 1 << before : 0) | (after == after2 ? 1 << after : 0);
    }

    /** A bit for each colour that would complete a square. */
    private int barredBySquares(int row, int column) {
        int barred = 0;
        for (int corner = 0; corner < 4; corner++) {
            int otherRow = row + corner / 2 * 2 - 1;
            int otherColumn = column + corner % 2 * 2 - 1;
            if (terrain.contains(otherColumn, otherRow)) {
                barred |= 1 << dealt[otherRow * terrain.columns + otherColumn]
                        & 1 << dealt[otherRow * terrain.columns + column]
                        & 1 << dealt[row * terrain.columns + otherColumn];
            }
        }
        return barred;
    }
}
