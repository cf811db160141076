package dev.bestmove.pieces.cover.bitboard;

import java.util.Arrays;

/**
 * Computes the next {@link FrontierLayer}, by laying one more piece on the first empty cell in every possible way. Not
 * thread-safe.
 *
 * <p>Whether a placement fits, and whether it leaves a dead region, depends only on the filled cells. So both are
 * computed once for each shape (set of filled cells), and each state needs only a test of its counters. States that
 * reach the same shape with the same pieces are merged, and their numbers of ways are added. No cover is missed,
 * because every cover has a piece that starts on the first empty cell, and no cover has a dead region.
 */
final class LayerStep {
    /** To bound its memory, a step stops taking shapes when it reaches {@code MAX_MOVES} or {@code MAX_STATES}. */
    private static final int MAX_MOVES = 1 << 16;

    private static final int MAX_STATES = MAX_MOVES * 16;

    private final PlacementIndex index;
    private final Bitboard board;

    /**
     * For each move, the shape that it starts from. A move is a placement laid on a shape. The moves that lead to the
     * same shape form a linked list, from {@code lastMove} through {@code moveBefore}.
     */
    private int[] moveFrom = new int[0];

    private int[] movePlacement = new int[0];
    private int[] moveBefore = new int[0];
    private int moves;
    private int tried;

    /** The shapes that the moves lead to. {@code slots} is a hash table of their indexes plus 1. */
    private long[] reached = new long[0];

    private int[] lastMove = new int[0];
    private int[] slots = new int[0];

    /** For each value of the counters, the index of the last state written with it. An entry may be stale. */
    private final int[] writtenAt;

    private long covers;

    LayerStep(PlacementIndex index) {
        this.index = index;
        board = index.board;
        writtenAt = new int[1 << board.usedBits()];
    }

    /** Returns the number of covers that the last step completed. */
    long covers() {
        return covers;
    }

    /** Returns the number of placements that the last step tried. */
    int tried() {
        return tried;
    }

    /** Returns the number of moves that the last step made. */
    int moves() {
        return moves;
    }

    /**
     * Fills {@code next} from the shapes of a layer that are {@code stride} apart, starting at {@code from} and ending
     * at or before {@code to}. It takes at least one shape, and returns the index of the first that it did not take.
     */
    int advance(FrontierLayer layer, int from, int to, int stride, FrontierLayer next) {
        int end = listMoves(layer, from, to, stride);
        int shapes = joinMoves(layer);
        next.reset(shapes);
        covers = 0;
        for (int shape = 0; shape < shapes; shape++) {
            if (!board.regions.anyDead(reached[shape])) {
                gather(layer, shape, next);
            }
        }
        return end;
    }

    private int listMoves(FrontierLayer layer, int from, int to, int stride) {
        int count = 0;
        int fitting = 0;
        int shape = from;
        for (long states = 0; shape < to && count < MAX_MOVES && states < MAX_STATES; shape += stride) {
            long filled = layer.filled[shape];
            int cell = Long.numberOfTrailingZeros(~filled);
            int first = board.firstAt[cell];
            int last = board.firstAt[cell + 1];
            if (count + last - first > moveFrom.length) {
                moveFrom = Arrays.copyOf(moveFrom, 2 * (count + last - first));
                movePlacement = Arrays.copyOf(movePlacement, moveFrom.length);
            }
            int before = count;
            for (int bucketOfCell = 0; first < last; bucketOfCell++, first += Long.SIZE) {
                for (long fits = index.mayFit(cell, bucketOfCell, filled, layer.alwaysUsed[shape]);
                        fits != 0;
                        fits &= fits - 1) {
                    fitting++;
                    int placement = first + Long.numberOfTrailingZeros(fits);
                    long mask = board.masks[placement];
                    moveFrom[count] = shape;
                    movePlacement[count] = placement;
                    if ((filled & mask) == 0) {
                        int used = layer.alwaysUsed[shape] | board.adds[placement] & 1 << board.usedUpBits[placement];
                        count += board.regions.oneUnlessIsolatedCell(filled | mask)
                                & index.oneUnlessStuck(filled | mask, used);
                    }
                }
            }
            states += (long) (count - before) * layer.statesOf(shape);
        }
        moves = count;
        tried = fitting;
        return shape;
    }

    /** Links the moves that lead to the same shape. Returns the number of different shapes. */
    private int joinMoves(FrontierLayer layer) {
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(2 * moves + 1);
        if (slots.length < 1 << bits) {
            slots = new int[1 << bits];
            reached = new long[slots.length / 2];
            lastMove = new int[reached.length];
            moveBefore = new int[reached.length];
        }
        Arrays.fill(slots, 0, 1 << bits, 0);
        int shapes = 0;
        for (int move = 0; move < moves; move++) {
            long filled = layer.filled[moveFrom[move]] | board.masks[movePlacement[move]];
            int slot = (int) (filled * 0x9E3779B97F4A7C15L >>> Long.SIZE - bits);
            while (slots[slot] != 0 && reached[slots[slot] - 1] != filled) {
                slot = slot + 1 & (1 << bits) - 1;
            }
            if (slots[slot] == 0) {
                reached[shapes] = filled;
                lastMove[shapes] = -1;
                slots[slot] = ++shapes;
            }
            moveBefore[move] = lastMove[slots[slot] - 1];
            lastMove[slots[slot] - 1] = move;
        }
        return shapes;
    }

    /** Writes the states of one new shape. */
    private void gather(FrontierLayer layer, int shape, FrontierLayer next) {
        int start = next.firstState[next.shapes];
        int end = start;
        long[] from = layer.states;
        for (int move = lastMove[shape]; move >= 0; move = moveBefore[move]) {
            int first = layer.firstState[moveFrom[move]];
            int last = layer.firstState[moveFrom[move] + 1];
            long[] to = next.room(end + last - first);
            int one = board.adds[movePlacement[move]];
            int usedUpBit = board.usedUpBits[movePlacement[move]];
            // A branch here would be unpredictable. So every state is written, and it is kept only if it still had a
            // piece of this kind.
            for (long state = from[first]; state != 0; state = from[++first]) {
                to[end] = state + one;
                end += (int) (~state >>> usedUpBit) & 1;
            }
        }
        if (reached[shape] == -1) {
            for (int state = start; state < end; state++) {
                covers = Math.addExact(covers, FrontierLayer.ways(next.states[state]));
            }
        } else {
            merge(reached[shape], next, start, end);
        }
    }

    private void merge(long filled, FrontierLayer next, int start, int written) {
        long[] states = next.states;
        int always = FrontierLayer.USED;
        int end = start;
        states[written] = 0;
        int i = start;
        for (long state = states[i]; state != 0; state = states[++i]) {
            int used = (int) state & FrontierLayer.USED;
            int twin = writtenAt[used];
            always &= used;
            // Two equal states are not merged if their sum would overflow a long.
            if (twin >= start
                    && twin < end
                    && (states[twin] & FrontierLayer.USED) == used
                    && (states[twin] | state) >= 0) {
                states[twin] += state - used;
            } else {
                writtenAt[used] = end;
                states[end++] = state;
            }
        }
        next.add(filled, end, always);
    }
}
