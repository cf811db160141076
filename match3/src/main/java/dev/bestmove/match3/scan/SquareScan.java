package dev.bestmove.match3.scan;

import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.SwapCode;
import dev.bestmove.match3.grid.Terrain;
import java.util.Arrays;

/** Wraps another scan, and also finds the 2 x 2 squares of one colour and the swaps that make one. */
public final class SquareScan extends Scan {
    private final Terrain terrain;
    private final Scan lines;
    private final long[][] bits;
    private final long[] alike;
    private final long[] needy;

    public SquareScan(Terrain terrain, Scan lines) {
        super(lines);
        this.terrain = terrain;
        this.lines = lines;
        bits = new long[Grid.COLOUR_PLANES][terrain.words];
        alike = new long[terrain.words];
        needy = new long[terrain.words];
    }

    private void split(long[] planes) {
        for (int word = 0; word < terrain.words; word++) {
            for (int k = 0; k < Grid.COLOUR_PLANES; k++) {
                bits[k][word] = planes[word * Grid.PLANES + k];
            }
        }
    }

    @Override
    public boolean findLines(long[] planes) {
        boolean lined = lines.findLines(planes);
        if (!lined) {
            Arrays.fill(rowLines, 0);
            Arrays.fill(columnLines, 0);
        }
        split(planes);
        long any = 0;
        for (int word = 0; word < terrain.words; word++) {
            long a = bits[0][word], b = bits[1][word], c = bits[2][word], d = bits[3][word];
            long right = same(a, b, c, d, right(0, word), right(1, word), right(2, word), right(3, word));
            squares[word] = coloured(a, b, c, d) & sameAbove(a, b, c, d, 1) & right & right >>> 1;
            any |= squares[word];
        }
        bigLine = lined && lines.bigLine || any != 0;
        return lined || any != 0;
    }

    private long right(int plane, int word) {
        return terrain.fromRight(bits[plane], word);
    }

    @Override
    public long matched(int word) {
        long bottoms = squares[word] | terrain.fromLeft(squares, word);
        return super.matched(word) | bottoms | bottoms << 1;
    }

    @Override
    public int findSwaps(long[] planes) {
        lines.findSwaps(planes);
        for (int colour = 1; colour <= 9; colour++) {
            long any = 0;
            for (int word = 0; word < terrain.words; word++) {
                alike[word] = Grid.ofColour(planes, word, colour);
                any |= alike[word];
            }
            if (any != 0) {
                addSwaps(planes);
            }
        }
        return BitIndex.count(swaps);
    }

    /**
     * Adds the swaps that complete a square of the colour in {@code alike}. If three cells of a square have the colour,
     * the fourth can get it from either of its two neighbours outside the square.
     */
    private void addSwaps(long[] planes) {
        for (int word = 0; word < terrain.words; word++) {
            long above = alike[word] >>> 1, below = alike[word] << 1;
            long right = terrain.fromRight(alike, word), left = terrain.fromLeft(alike, word);
            long pieces = Grid.pieces(planes, word);
            long upRight = above & right & right >>> 1, downRight = below & right & right << 1;
            long upLeft = above & left & left >>> 1, downLeft = below & left & left << 1;
            needy[word] = pieces & left & (upRight | downRight);
            swaps[SwapCode.rightward(word)] |= pieces & right & (upLeft | downLeft);
            swaps[SwapCode.upward(word)] |=
                    pieces & above & (downRight | downLeft) | (pieces & below & (upRight | upLeft)) >>> 1;
        }
        for (int word = 0; word < terrain.words; word++) {
            swaps[SwapCode.rightward(word)] |= terrain.fromRight(needy, word);
        }
    }
}
