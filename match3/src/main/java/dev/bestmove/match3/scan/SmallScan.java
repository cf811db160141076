package dev.bestmove.match3.scan;

import static dev.bestmove.match3.grid.Terrain.FIVE_COLUMNS;
import static dev.bestmove.match3.grid.Terrain.STRIDE;
import static dev.bestmove.match3.grid.Terrain.ahead;
import static dev.bestmove.match3.grid.Terrain.behind;

/** The scan for a board of up to 10 x 10. The board's two words stay in registers, and there are no loops. */
public final class SmallScan extends Scan {
    /**
     * Whether three planes are enough to tell the colours from each other and from a colour bomb. Only
     * {@link #findSwaps} uses this, because {@link #findLines} may also meet {@code CellCode.BLANK}.
     */
    private final boolean threePlanes;

    public SmallScan(boolean threePlanes) {
        super(2);
        this.threePlanes = threePlanes;
    }

    private long alike(long a, long b, long c, long d, long e, long f, long g, long h) {
        return threePlanes ? ~(a ^ e | b ^ f | c ^ g) : same(a, b, c, d, e, f, g, h);
    }

    private long alikeAbove(long a, long b, long c, long d, int by) {
        return alike(a, b, c, d, a >>> by, b >>> by, c >>> by, d >>> by);
    }

    @Override
    public boolean findLines(long[] planes) {
        long e = planes[8], f = planes[9], g = planes[10], h = planes[11];
        long a = planes[0], b = planes[1], c = planes[2], d = planes[3];
        long colouredL = coloured(a, b, c, d);
        long colouredR = coloured(e, f, g, h);
        long upL = colouredL & sameAbove(a, b, c, d, 1);
        long upR = colouredR & sameAbove(e, f, g, h, 1);
        long rightL = colouredL & same(a, b, c, d, ahead(a, e, 1), ahead(b, f, 1), ahead(c, g, 1), ahead(d, h, 1));
        long rightR = colouredR & sameAbove(e, f, g, h, STRIDE);
        long downL = upL & upL >>> 1;
        long downR = upR & upR >>> 1;
        long acrossL = rightL & ahead(rightL, rightR, 1);
        long acrossR = rightR & rightR >>> STRIDE;
        if ((downL | downR | acrossL | acrossR) == 0) {
            return false;
        }
        long columnsL = downL | downL << 1 | downL << 2;
        long columnsR = downR | downR << 1 | downR << 2;
        long rowsL = (acrossL | behind(0, acrossL, 1) | behind(0, acrossL, 2)) & FIVE_COLUMNS;
        long rowsR = acrossR | behind(acrossL, acrossR, 1) | behind(acrossL, acrossR, 2);
        columnLines[0] = columnsL;
        columnLines[1] = columnsR;
        rowLines[0] = rowsL;
        rowLines[1] = rowsR;
        bigLine = (columnsL & rowsL
                        | columnsR & rowsR
                        | downL & downL >>> 1
                        | downR & downR >>> 1
                        | acrossL & ahead(acrossL, acrossR, 1)
                        | acrossR & acrossR >>> STRIDE)
                != 0;
        return true;
    }

    @Override
    public int findSwaps(long[] planes) {
        long e = planes[8], f = planes[9], g = planes[10], h = planes[11];
        long a = planes[0], b = planes[1], c = planes[2], d = planes[3];
        long a1 = ahead(a, e, 1), b1 = ahead(b, f, 1), c1 = ahead(c, g, 1), d1 = ahead(d, h, 1);
        long colouredL = threePlanes ? (a | b | c) & ~d : coloured(a, b, c, d);
        long upL = colouredL & alikeAbove(a, b, c, d, 1);
        long up2L = colouredL & alikeAbove(a, b, c, d, 2);
        long rightL = colouredL & alike(a, b, c, d, a1, b1, c1, d1);
        long riseL = colouredL & alike(a, b, c, d, a1 >>> 1, b1 >>> 1, c1 >>> 1, d1 >>> 1);
        long dipL = colouredL & alike(a, b, c, d, a1 << 1, b1 << 1, c1 << 1, d1 << 1);
        long right2L = colouredL & alike(a, b, c, d, ahead(a, e, 2), ahead(b, f, 2), ahead(c, g, 2), ahead(d, h, 2));
        long piecesL = a | b | c | d;
        long colouredR = threePlanes ? (e | f | g) & ~h : coloured(e, f, g, h);
        long upR = colouredR & alikeAbove(e, f, g, h, 1);
        long up2R = colouredR & alikeAbove(e, f, g, h, 2);
        long rightR = colouredR & alikeAbove(e, f, g, h, STRIDE);
        long riseR = colouredR & alikeAbove(e, f, g, h, STRIDE + 1);
        long dipR = colouredR & alikeAbove(e, f, g, h, STRIDE - 1);
        long right2R = colouredR & alikeAbove(e, f, g, h, 2 * STRIDE);
        long piecesR = e | f | g | h;

        long rightBack2L = behind(0, rightL, 2);
        long rightBack2R = behind(rightL, rightR, 2);
        long first = piecesL
                & ahead(piecesL, piecesR, 1)
                & ~rightL
                & rightSwaps(
                        upL,
                        ahead(upL, upR, 1),
                        riseL,
                        dipL,
                        right2L & ahead(rightL, rightR, 2),
                        behind(0, right2L, 1) & rightBack2L);
        long second = piecesL
                & piecesL >>> 1
                & ~upL
                & upSwaps(
                        upL,
                        up2L,
                        riseL,
                        dipL,
                        behind(0, riseL, 1),
                        behind(0, dipL, 1),
                        ahead(rightL, rightR, 1),
                        rightBack2L);
        long third = piecesR
                & piecesR >>> STRIDE
                & ~rightR
                & rightSwaps(
                        upR,
                        upR >>> STRIDE,
                        riseR,
                        dipR,
                        right2R & rightR >>> 2 * STRIDE,
                        behind(right2L, right2R, 1) & rightBack2R);
        long fourth = piecesR
                & piecesR >>> 1
                & ~upR
                & upSwaps(
                        upR,
                        up2R,
                        riseR,
                        dipR,
                        behind(riseL, riseR, 1),
                        behind(dipL, dipR, 1),
                        rightR >>> STRIDE,
                        rightBack2R);
        swaps[3] = fourth;
        swaps[2] = third;
        swaps[1] = second;
        swaps[0] = first;
        return Long.bitCount(first) + Long.bitCount(second) + Long.bitCount(third) + Long.bitCount(fourth);
    }
}
