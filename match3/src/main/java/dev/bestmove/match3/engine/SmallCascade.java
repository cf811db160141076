package dev.bestmove.match3.engine;

import static dev.bestmove.match3.engine.Gravity.everywhere;
import static dev.bestmove.match3.engine.Gravity.runsAbove;
import static dev.bestmove.match3.grid.Terrain.COLUMN_BOTTOMS;
import static dev.bestmove.match3.grid.Terrain.STRIDE;
import static dev.bestmove.match3.grid.Terrain.ahead;
import static dev.bestmove.match3.grid.Terrain.behind;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.SwapCode;
import dev.bestmove.match3.grid.Terrain;
import org.jspecify.annotations.Nullable;

/**
 * A fast version of {@link Cascade} for the most common boards: up to 10 x 10, with simple falls and at most seven
 * colours. {@link EngineSelector} has the exact conditions.
 *
 * <p>Three bit planes are enough for seven colours, so the planes stay in local variables for the whole move. Each
 * plane is two {@code long} words, one for the left five columns and one for the right. The variables a, b and c hold
 * the left words, and e, f and g hold the right words. The suffixes L and R also mean the left and right word. In three
 * planes a colour bomb looks like colour 7, so a wave that involves one is handed to {@link Cascade}, as are a few
 * other rare waves.
 */
final class SmallCascade {
    private static final int RIGHT = Grid.PLANES;
    private static final long COLUMN = (1 << STRIDE - 1) - 1;

    private final Cascade cascade;
    private final GameConfig config;
    private final Grid grid;
    private final long[] planes;
    private final ClearedCounts counts;
    private final SeededRandom random;
    private final boolean specials;
    private final long openL;
    private final long openR;
    /** The gaps that lie between two cells of a column. No piece falls through any other gap, so those act as walls. */
    private final long gapsL;

    private final long gapsR;
    private final boolean gaps;
    /** Whether lines only vanish and score, with no special pieces, counts, crates or jelly. */
    private final boolean scoreOnly;

    private long swappedL;
    private long swappedR;
    /** The result of {@link #blast}: the cells that were hit. */
    private long blastedL;

    private long blastedR;
    /** The result of {@link #deal}: with {@code twos} and {@code fours}, the three planes of the new pieces. */
    private long ones;

    private long twos;
    private long fours;
    private int score;

    SmallCascade(Cascade cascade, GameConfig config, Grid grid, ClearedCounts counts, SeededRandom random) {
        this.cascade = cascade;
        this.config = config;
        this.grid = grid;
        this.counts = counts;
        this.random = random;
        planes = grid.planes;
        specials = config.mechanics.specials();
        openL = grid.terrain.open[0];
        openR = grid.terrain.open[1];
        gapsL = between(openL, grid.terrain.gaps[0]);
        gapsR = between(openR, grid.terrain.gaps[1]);
        gaps = (gapsL | gapsR) != 0;
        scoreOnly = !specials && config.scoreOnly;
    }

    private static long between(long open, long gaps) {
        return runsAbove(open, gaps) & Long.reverse(runsAbove(Long.reverse(open), Long.reverse(gaps)));
    }

    /** Makes a swap, and returns the score. */
    int run(int code, byte @Nullable [] bag) {
        long corner = BitIndex.mask(code), inRight = -SwapCode.word(code), upward = -SwapCode.upwards(code);
        long pair = corner | corner << 1 & upward | corner << STRIDE & ~upward;
        swappedL = pair & ~inRight & Terrain.FIVE_COLUMNS;
        swappedR = pair & inRight | corner >>> 4 * STRIDE & ~upward;
        score = 0;
        cascade.waves = 0;
        cascade.cutOff = false;
        boolean withSpecial = holdsASpecial(swappedL, swappedR);
        boolean combined = withSpecial && cascade.swap(code);
        for (boolean done = !combined && play(withSpecial ? 0 : swappedL, withSpecial ? 0 : swappedR, bag);
                !done;
                combined = false) {
            int points = cascade.vanishAny(combined, code);
            score += Math.max(0, points);
            done = points == Cascade.ENDED || play(cascade.gone[0], cascade.gone[1], bag);
        }
        return score;
    }

    /**
     * Plays waves until the board is at rest, and then returns true. Returns false on reaching a wave that
     * {@link Cascade} must play. Before the first wave, {@code firstL} and {@code firstR} are the two cells to swap.
     * Later they are the cells to empty.
     *
     * <p>This method is long so that the planes stay in registers. It must not call any large method, or the JIT
     * compiler stops inlining halfway through it.
     */
    private boolean play(long firstL, long firstR, byte @Nullable [] bag) {
        long[] p = planes;
        long g = p[RIGHT + 2], f = p[RIGHT + 1], e = p[RIGHT], c = p[2], b = p[1], a = p[0];
        if (cascade.waves == 0) {
            long flip = differ(a & firstL | e & firstR);
            a ^= flip & firstL;
            e ^= flip & firstR;
            flip = differ(b & firstL | f & firstR);
            b ^= flip & firstL;
            f ^= flip & firstR;
            flip = differ(c & firstL | g & firstR);
            c ^= flip & firstL;
            g ^= flip & firstR;
        }
        long goneL = firstL, goneR = firstR, across = -1;
        boolean anySpecial = holdsASpecial(-1, -1);
        for (boolean falls = cascade.waves > 0; ; falls = true) {
            if (falls) {
                // 1. Let the rest fall, by several rows if all can. One pass is usually enough.
                long piecesL = (a | b | c) & ~goneL, piecesR = (e | f | g) & ~goneR;
                long holesL = openL & ~(p[Grid.CRATES] | piecesL), holesR = openR & ~(p[RIGHT + Grid.CRATES] | piecesR);
                long airL = runsAbove(holesL, piecesL), airR = runsAbove(holesR, piecesR);
                long shallow = scoreOnly ? across : shallow(holesL, piecesL) | shallow(holesR, piecesR);
                int rows = 3 - ((int) any(shallow) & 2);
                while (true) {
                    long stayL = piecesL & ~airL, stayR = piecesR & ~airR;
                    a = a & stayL | (a & airL) >>> rows;
                    b = b & stayL | (b & airL) >>> rows;
                    c = c & stayL | (c & airL) >>> rows;
                    e = e & stayR | (e & airR) >>> rows;
                    f = f & stayR | (f & airR) >>> rows;
                    g = g & stayR | (g & airR) >>> rows;
                    if (anySpecial) {
                        dropSpecials(0, stayL, airL, rows);
                        dropSpecials(RIGHT, stayR, airR, rows);
                    }
                    piecesL = a | b | c;
                    piecesR = e | f | g;
                    holesL = openL & ~(p[Grid.CRATES] | piecesL);
                    holesR = openR & ~(p[RIGHT + Grid.CRATES] | piecesR);
                    airL = gaps ? airAmongGaps(holesL, piecesL, gapsL) : runsAbove(holesL, piecesL);
                    airR = gaps ? airAmongGaps(holesR, piecesR, gapsR) : runsAbove(holesR, piecesR);
                    if ((airL | airR) == 0) {
                        break;
                    }
                    long onOneHole = airL & holesL << 1 & ~(holesL << 2) | airR & holesR << 1 & ~(holesR << 2);
                    rows = gaps ? 1 : 2 + (int) any(onOneHole);
                }

                if (bag != null) {
                    // The holes are seldom in both words, and a branch on which word has them would be mispredicted.
                    long inLeft = any(holesL);
                    deal(holesL | holesR & ~inLeft, bag);
                    a |= ones & inLeft;
                    b |= twos & inLeft;
                    c |= fours & inLeft;
                    e |= ones & ~inLeft;
                    f |= twos & ~inLeft;
                    g |= fours & ~inLeft;
                    if ((holesR & inLeft) != 0) {
                        deal(holesR, bag);
                        e |= ones;
                        f |= twos;
                        g |= fours;
                    }
                }
            }

            // 2. Find the lines, as SmallScan does.
            long upL = (a | b | c) & ~(a ^ a >>> 1 | b ^ b >>> 1 | c ^ c >>> 1);
            long rightL = (a | b | c) & ~(a ^ ahead(a, e, 1) | b ^ ahead(b, f, 1) | c ^ ahead(c, g, 1));
            long upR = (e | f | g) & ~(e ^ e >>> 1 | f ^ f >>> 1 | g ^ g >>> 1);
            long rightR = (e | f | g) & ~(e ^ e >>> STRIDE | f ^ f >>> STRIDE | g ^ g >>> STRIDE);
            long downL = upL & upL >>> 1, acrossL = rightL & ahead(rightL, rightR, 1);
            long downR = upR & upR >>> 1, acrossR = rightR & rightR >>> STRIDE;
            if ((downL | downR | acrossL | acrossR) == 0) {
                store(a, b, c, e, f, g);
                return true;
            }
            long columnsL = downL | downL << 1 | downL << 2, columnsR = downR | downR << 1 | downR << 2;
            long rowsL = (acrossL | behind(0, acrossL, 1) | behind(0, acrossL, 2)) & Terrain.FIVE_COLUMNS;
            long rowsR = acrossR | behind(acrossL, acrossR, 1) | behind(acrossL, acrossR, 2);
            goneL = columnsL | rowsL;
            goneR = columnsR | rowsR;
            across = acrossL | acrossR;

            // 3. Remove the lines. If there are exactly three cells for each start of a line, then no line is longer
            // than three and no lines cross.
            int size = Long.bitCount(goneL) + Long.bitCount(goneR);
            if (cascade.waves == Cascade.MAX_WAVES) {
                break;
            }
            if (!scoreOnly) {
                int starts =
                        Long.bitCount(downL) + Long.bitCount(downR) + Long.bitCount(acrossL) + Long.bitCount(acrossR);
                boolean earns = specials && size != 3 * starts;
                long besideL = 0, besideR = 0;
                if (grid.crateLayers() > 0) {
                    besideL = grid.terrain.beside(0, goneL, goneR);
                    besideR = grid.terrain.beside(goneL, goneR, 0);
                }
                if (anySpecial && holdsASpecial(goneL, goneR)) {
                    if (earns || !blast(goneL, goneR)) {
                        break;
                    }
                    besideL |= blastedL;
                    besideR |= blastedR;
                    goneL |= blastedL & (a | b | c);
                    goneR |= blastedR & (e | f | g);
                    size = Long.bitCount(goneL) + Long.bitCount(goneR);
                } else if (earns && !reward(downL, downR, acrossL, acrossR, columnsL & rowsL, columnsR & rowsR)) {
                    break;
                }
                for (int rest = config.goalColours; rest != 0; rest &= rest - 1) {
                    int colour = Integer.numberOfTrailingZeros(rest);
                    counts.all[colour] += count(colour, goneL, a, b, c) + count(colour, goneR, e, f, g);
                }
                removeLayer(Grid.JELLY, goneL, goneR);
                removeLayer(Grid.CRATES, besideL, besideR);
                if (earns) {
                    anySpecial = true;
                    goneL &= ~specialsAt(0);
                    goneR &= ~specialsAt(RIGHT);
                }
            }
            score += size;
            cascade.waves++;
        }
        store(a, b, c, e, f, g);
        return false;
    }

    /** Draws random new pieces for some cells, in the same order as {@link Gravity#refill}. */
    private void deal(long cells, byte[] bag) {
        long x = 0, y = 0, z = 0;
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            long colour = bag[random.below(bag.length)], cell = rest & -rest;
            x |= cell & everywhere(colour, 0);
            y |= cell & everywhere(colour, 1);
            z |= cell & everywhere(colour, 2);
        }
        ones = x;
        twos = y;
        fours = z;
    }

    /**
     * Finds the cells hit by the striped pieces and bombs in these lines, chain reactions included, and counts the
     * special pieces that go off. Returns false, having counted nothing, if a colour bomb is hit.
     */
    private boolean blast(long linedL, long linedR) {
        long[] p = planes;
        long hitL = linedL & specialsAt(0), hitR = linedR & specialsAt(RIGHT);
        while (true) {
            long rows = hitL & p[4] & ~p[5] | hitR & p[RIGHT + 4] & ~p[RIGHT + 5];
            rows = ((rows | rows >>> STRIDE | rows >>> 2 * STRIDE | rows >>> 3 * STRIDE | rows >>> 4 * STRIDE) & COLUMN)
                    * COLUMN_BOTTOMS;
            long boxL = taller(hitL & p[4] & p[5]), boxR = taller(hitR & p[RIGHT + 4] & p[RIGHT + 5]);
            blastedL = rows | columns(hitL & p[5] & ~p[4]) | boxL | ahead(boxL, boxR, 1) | behind(0, boxL, 1);
            blastedR = rows
                    | columns(hitR & p[RIGHT + 5] & ~p[RIGHT + 4])
                    | boxR
                    | ahead(boxR, 0, 1)
                    | behind(boxL, boxR, 1);
            long moreL = blastedL & specialsAt(0) & ~hitL, moreR = blastedR & specialsAt(RIGHT) & ~hitR;
            if ((hitL & p[3] | hitR & p[RIGHT + 3]) != 0) {
                return false;
            }
            if ((moreL | moreR) == 0) {
                counts.addSpecials(hitL);
                counts.addSpecials(hitR);
                return true;
            }
            hitL |= moreL;
            hitR |= moreR;
        }
    }

    private static long taller(long cells) {
        return (cells | cells << 1 | cells >>> 1) & COLUMN * COLUMN_BOTTOMS;
    }

    /**
     * The whole of each column that contains one of these cells. In such a column, the addition carries into the spare
     * bit at the top.
     */
    private static long columns(long cells) {
        long spare = cells + COLUMN * COLUMN_BOTTOMS & COLUMN_BOTTOMS << STRIDE - 1;
        return spare - (spare >>> STRIDE - 1);
    }

    /**
     * Creates a bomb where two lines of three cross, or a striped piece in each line of four, as {@link EarnedSpecials}
     * would. Returns false, having changed nothing, for any more complex case.
     */
    private boolean reward(long downL, long downR, long acrossL, long acrossR, long crossL, long crossR) {
        long tallL = downL & downL >>> 1, wideL = acrossL & ahead(acrossL, acrossR, 1);
        long tallR = downR & downR >>> 1, wideR = acrossR & ahead(acrossR, 0, 1);
        long fives =
                tallL & tallL >>> 1 | tallR & tallR >>> 1 | wideL & ahead(wideL, wideR, 1) | wideR & ahead(wideR, 0, 1);
        int crossings = Long.bitCount(crossL) + Long.bitCount(crossR);
        if ((fives | crossings >> 1 | (tallL | tallR | wideL | wideR) & -crossings) != 0) {
            return false;
        }
        if (cascade.waves == 0) {
            // The swapped piece is one of the middle two, or there would have been a line before.
            tallL = swappedL & (tallL << 1 | tallL << 2);
            tallR = swappedR & (tallR << 1 | tallR << 2);
            wideR = swappedR & (behind(wideL, wideR, 1) | behind(wideL, wideR, 2));
            wideL = swappedL & (behind(0, wideL, 1) | behind(0, wideL, 2));
        }
        planes[4] |= tallL | crossL;
        planes[5] |= wideL | crossL;
        planes[RIGHT + 4] |= tallR | crossR;
        planes[RIGHT + 5] |= wideR | crossR;
        return true;
    }

    /** All ones if any bit is set, and otherwise 0. */
    private static long any(long bits) {
        return (bits | -bits) >> 63;
    }

    /** The pieces that fall next on a board with gaps. A piece that is inside a gap moves before all the others. */
    private static long airAmongGaps(long holes, long pieces, long gaps) {
        return pieces & gaps | runsAbove(holes, pieces | gaps) & pieces & ~any(pieces & gaps);
    }

    private boolean holdsASpecial(long left, long right) {
        return specials && (left & specialsAt(0) | right & specialsAt(RIGHT)) != 0;
    }

    /** All ones if exactly one bit of {@code pair} is set, and 0 if none or both are. */
    private static long differ(long pair) {
        return -(Long.bitCount(pair) & 1);
    }

    private static int count(int colour, long cells, long a, long b, long c) {
        return Long.bitCount(
                cells & ~(a ^ everywhere(colour, 0) | b ^ everywhere(colour, 1) | c ^ everywhere(colour, 2)));
    }

    /** The pieces that have only one or two holes directly beneath them. */
    private static long shallow(long holes, long pieces) {
        return pieces & holes << 1 & ~(holes << 2 & holes << 3);
    }

    private long specialsAt(int at) {
        return planes[at + 5] | planes[at + 4] | planes[at + 3];
    }

    private void store(long a, long b, long c, long e, long f, long g) {
        planes[RIGHT + 2] = g;
        planes[RIGHT + 1] = f;
        planes[RIGHT] = e;
        planes[2] = c;
        planes[1] = b;
        planes[0] = a;
    }

    private void removeLayer(int plane, long left, long right) {
        if ((left & planes[plane] | right & planes[RIGHT + plane]) != 0) {
            grid.removeLayer(plane, 0, left);
            grid.removeLayer(plane, 1, right);
        }
    }

    /** Applies a fall to the three planes of a word that only special pieces use. */
    private void dropSpecials(int at, long stay, long air, int rows) {
        long[] p = planes;
        p[at + 5] = p[at + 5] & stay | (p[at + 5] & air) >>> rows;
        p[at + 4] = p[at + 4] & stay | (p[at + 4] & air) >>> rows;
        p[at + 3] = p[at + 3] & stay | (p[at + 3] & air) >>> rows;
    }
}
