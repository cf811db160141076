package dev.bestmove.match3.play;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Terrain;
import java.util.stream.IntStream;

/** Fills the random cells of a level with colours that make no line. It is not thread-safe. */
final class Dealer {
    private final Terrain terrain;
    private final byte[] bag;
    private final boolean squares;
    private final int colours;
    /**
     * For each cell, {@code 1 << colour} of its fixed piece. The board is padded with two empty cells on every side.
     */
    private final int[] fixed;

    private final int[] dealt;
    private final int width;
    /**
     * The cells to deal, by index in reading order. The next two arrays have their indexes in {@link #dealt} and their
     * bit indexes.
     */
    private final int[] indexes;

    private final int[] places;
    private final int[] bitIndexes;

    /** {@code template} has a {@link CellCode} for each cell, in reading order. */
    Dealer(Terrain terrain, int[] template, byte[] bag, boolean squares) {
        this.squares = squares;
        this.terrain = terrain;
        this.bag = bag;
        colours = IntStream.range(0, bag.length).map(i -> 1 << bag[i]).reduce(0, (a, b) -> a | b);
        width = terrain.columns + 2;
        fixed = new int[(terrain.rows + 4) * width];
        dealt = fixed.clone();
        for (int i = 0; i < template.length; i++) {
            fixed[place(i)] = 1 << CellCode.colour(template[i]);
        }
        indexes = IntStream.range(0, template.length)
                .filter(i -> CellCode.content(template[i]) == CellCode.RANDOM)
                .toArray();
        places = IntStream.of(indexes).map(this::place).toArray();
        bitIndexes = IntStream.of(indexes).map(terrain::bitIndexAt).toArray();
    }

    private int place(int index) {
        return (index / terrain.columns + 2) * width + index % terrain.columns;
    }

    boolean hasNothingToDeal() {
        return indexes.length == 0;
    }

    /**
     * How many deals to try before giving up. A small board gets more, because few of its deals may have a legal move.
     */
    int attempts() {
        return Math.max(200, 400_000 / terrain.cells());
    }

    /** Tries to deal the grid once. Returns false on reaching a cell where every colour would make a line. */
    boolean deal(Grid grid, SeededRandom random) {
        System.arraycopy(fixed, 0, dealt, 0, dealt.length);
        int[] pattern = Integer.bitCount(colours) == 2 && random.below(2) == 0 ? twoColourPattern(random) : null;
        for (int n = 0; n < places.length; n++) {
            int at = places[n];
            int allowed = colours & ~(inLine(at, 1) | inLine(at, width));
            if (squares) {
                allowed &= ~(inSquare(at, -1, -width)
                        | inSquare(at, 1, -width)
                        | inSquare(at, -1, width)
                        | inSquare(at, 1, width));
            }
            if (pattern != null) {
                boolean agree = pattern[indexes[n] / terrain.columns]
                        == pattern[Terrain.MAX_SIDE + indexes[n] % terrain.columns];
                int wanted = agree ? colours & -colours : colours & colours - 1;
                allowed = (allowed & wanted) != 0 ? wanted : allowed;
            }
            if (allowed == 0) {
                return false;
            }
            int colour;
            do {
                colour = bag[random.below(bag.length)];
            } while ((allowed >> colour & 1) == 0);
            dealt[at] = 1 << colour;
            grid.drop(bitIndexes[n], colour);
        }
        return true;
    }

    /**
     * Makes a pattern for a board with two colours, where free dealing soon reaches a dead end. Each row and each
     * column gets a bit, with never three equal bits in succession. Colouring each cell by whether its two bits agree
     * then makes no line.
     */
    private static int[] twoColourPattern(SeededRandom random) {
        int[] bits = new int[2 * Terrain.MAX_SIDE];
        for (int i = 0; i < bits.length; i++) {
            bits[i] = i >= 2 && bits[i - 1] == bits[i - 2] ? 1 - bits[i - 1] : random.below(2);
        }
        return bits;
    }

    /** The colours, as a bit set, that would complete a line through a cell in one direction. */
    private int inLine(int at, int step) {
        return dealt[at - step] & (dealt[at - 2 * step] | dealt[at + step]) | dealt[at + step] & dealt[at + 2 * step];
    }

    /** The colours, as a bit set, that would complete the 2 x 2 square towards one corner of a cell. */
    private int inSquare(int at, int across, int down) {
        return dealt[at + across] & dealt[at + down] & dealt[at + across + down];
    }
}
