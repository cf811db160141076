package dev.bestmove.match3.scan;

import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.SwapCode;

/** The scan for a board larger than 10 x 10, which has one word for each column. */
public final class WideScan extends Scan {
    /** Column x is at index x + PAD of the masks, so that looking past an edge finds nothing. */
    private static final int PAD = 2;

    private final int columns;
    private final long[] pieces;
    private final long[] up;
    private final long[] up2;
    private final long[] right;
    private final long[] right2;
    private final long[] rise;
    private final long[] dip;

    public WideScan(int columns) {
        super(columns);
        this.columns = columns;
        pieces = new long[columns + 2 * PAD];
        up = pieces.clone();
        up2 = pieces.clone();
        right = pieces.clone();
        right2 = pieces.clone();
        rise = pieces.clone();
        dip = pieces.clone();
    }

    private void compare(long[] planes, boolean forSwaps) {
        for (int x = 0, i = PAD, at = 0; x < columns; x++, i++, at += Grid.PLANES) {
            long a = planes[at], b = planes[at + 1], c = planes[at + 2], d = planes[at + 3];
            long coloured = coloured(a, b, c, d);
            up[i] = coloured & sameAbove(a, b, c, d, 1);
            if (forSwaps) {
                pieces[i] = a | b | c | d;
                up2[i] = coloured & sameAbove(a, b, c, d, 2);
            }
            if (x + 1 < columns) {
                long e = planes[at + 8], f = planes[at + 9], g = planes[at + 10], h = planes[at + 11];
                right[i] = coloured & same(a, b, c, d, e, f, g, h);
                rise[i] = coloured & same(a, b, c, d, e >>> 1, f >>> 1, g >>> 1, h >>> 1);
                dip[i] = coloured & same(a, b, c, d, e << 1, f << 1, g << 1, h << 1);
            }
            if (forSwaps && x + 2 < columns) {
                right2[i] =
                        coloured & same(a, b, c, d, planes[at + 16], planes[at + 17], planes[at + 18], planes[at + 19]);
            }
        }
    }

    @Override
    public boolean findLines(long[] planes) {
        compare(planes, false);
        long any = 0;
        long big = 0;
        for (int x = 0, i = PAD; x < columns; x++, i++) {
            long down = up[i] & up[i] >>> 1;
            columnLines[x] = down | down << 1 | down << 2;
            rowLines[x] = right[i] & (right[i + 1] | right[i - 1]) | right[i - 1] & right[i - 2];
            any |= columnLines[x] | rowLines[x];
            big |= columnLines[x] & rowLines[x] | down & down >>> 1 | right[i - 1] & right[i] & right[i + 1];
        }
        bigLine = big != 0;
        return any != 0;
    }

    @Override
    public int findSwaps(long[] planes) {
        compare(planes, true);
        int count = 0;
        for (int x = 0, i = PAD; x < columns; x++, i++) {
            swaps[SwapCode.rightward(x)] = pieces[i]
                    & pieces[i + 1]
                    & ~right[i]
                    & rightSwaps(
                            up[i], up[i + 1], rise[i], dip[i], right2[i] & right[i + 2], right2[i - 1] & right[i - 2]);
            swaps[SwapCode.upward(x)] = pieces[i]
                    & pieces[i] >>> 1
                    & ~up[i]
                    & upSwaps(up[i], up2[i], rise[i], dip[i], rise[i - 1], dip[i - 1], right[i + 1], right[i - 2]);
            count += Long.bitCount(swaps[SwapCode.rightward(x)]) + Long.bitCount(swaps[SwapCode.upward(x)]);
        }
        return count;
    }
}
