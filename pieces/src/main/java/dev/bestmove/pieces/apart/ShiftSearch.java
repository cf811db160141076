package dev.bestmove.pieces.apart;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.geometry.SlideAxis;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Finds the fewest moves after which some interlocked pieces can be pulled apart. It is a breadth-first search of all
 * the positions that the pieces can reach. Not thread-safe.
 *
 * <p>A set of pieces is a bit mask. A set can slide a distance if it holds every piece that one of its pieces would
 * meet within that distance. Only moves forwards are tried, because moving a set backwards is the same as moving the
 * other pieces forwards. For the same reason, positions are stored relative to the first piece.
 */
final class ShiftSearch {
    static final int MAX_PIECES = Long.SIZE;

    /** Most moves are shorter than this, so only pieces that get this far are tested for whether they come free. */
    private static final int SUSPICIOUS_DISTANCE = 3;

    private final List<SlideAxis> axes;
    private final int count;
    private final long all;
    private final long together;
    private final boolean rigid;
    private final StopCheck stop;
    private final GapCache cache;
    private final Positions positions;

    /** For each axis, how far piece i can slide forwards before it meets piece j, at {@code i * count + j}. */
    private final int[][] gaps;

    /** For the distance that is being tried, the pieces that each piece pushes. */
    private final long[] pushes;

    private int position;

    /**
     * Prepares a search from the given shift of each piece.
     *
     * @param together pieces that must all stay behind when others are freed
     * @param rigid whether those pieces must also keep their places among each other
     */
    ShiftSearch(List<SlideAxis> axes, List<Body> bodies, long[] shifts, long together, boolean rigid, StopCheck stop) {
        this.axes = axes;
        this.together = together;
        this.rigid = rigid;
        this.stop = stop;
        count = bodies.size();
        all = -1L >>> Long.SIZE - count;
        cache = new GapCache(bodies);
        positions = new Positions(shifts);
        gaps = new int[axes.size()][count * count];
        pushes = new long[count];
    }

    /** Searches until some pieces can be freed, every position is tried, or a limit is reached. */
    Plan.Verdict run() {
        for (; position < positions.size(); position++) {
            if (stop.spend(2 * count * count) || positions.isFull()) {
                return Plan.Verdict.UNKNOWN;
            }
            measureGaps();
            boolean loose = false;
            for (int axis = 0; axis < axes.size() && together != 0; axis++) {
                if (slidesForever(axis, together)) {
                    return Plan.Verdict.APART;
                }
                loose |= slidesForever(axis, 1);
            }
            // If the pieces that must stay together could fall apart here, there would be no end of positions.
            for (int axis = 0; axis < axes.size() && !loose; axis++) {
                if (!addMovesAlong(axis)) {
                    return Plan.Verdict.APART;
                }
            }
        }
        return stop.stopped() || positions.isFull() ? Plan.Verdict.UNKNOWN : Plan.Verdict.STUCK;
    }

    private void measureGaps() {
        for (int i = 0; i < count; i++) {
            for (int j = i + 1; j < count; j++) {
                int at = cache.find(i, j, positions.shift(position, j) - positions.shift(position, i));
                boolean glued = rigid && (together >>> i & together >>> j & 1) != 0;
                for (int[] along : gaps) {
                    along[i * count + j] = glued ? 0 : cache.gaps[at];
                    along[j * count + i] = glued ? 0 : cache.gaps[at + 1];
                    at += 2;
                }
            }
        }
    }

    /** Finds the pieces that each piece would meet if it slid a distance. Each piece also counts as pushing itself. */
    private void findPushes(int axis, int distance) {
        int[] along = gaps[axis];
        for (int i = 0; i < count; i++) {
            long met = 0;
            for (int j = 0; j < count; j++) {
                met |= (long) (along[i * count + j] - distance >>> Integer.SIZE - 1) << j;
            }
            pushes[i] = met;
        }
    }

    /** Returns whether moving some pieces either way along the axis would move all the others too. */
    private boolean isLocked(long pieces) {
        long ahead = pieces;
        for (long done = 0; done != ahead && ahead != all; ) {
            long next = Long.lowestOneBit(ahead & ~done);
            ahead |= pushes[Long.numberOfTrailingZeros(next)];
            done |= next;
        }
        long behind = pieces;
        for (long before = 0; before != behind && ahead == all; ) {
            before = behind;
            for (long rest = all & ~behind; rest != 0; rest &= rest - 1) {
                behind |= (pushes[Long.numberOfTrailingZeros(rest)] & behind) == 0 ? 0 : Long.lowestOneBit(rest);
            }
        }
        return (ahead & behind) == all;
    }

    /** Returns whether some pieces can slide for ever along an axis, while the given ones stay. */
    private boolean slidesForever(int axis, long staying) {
        findPushes(axis, Lanes.FOREVER);
        return !isLocked(staying);
    }

    /** Adds the position after each move along an axis. Returns false instead if some pieces can slide for ever. */
    private boolean addMovesAlong(int axis) {
        for (int distance = 1; !stop.stopped() && !positions.isFull(); distance++) {
            if (distance == SUSPICIOUS_DISTANCE && slidesForever(axis, 1)) {
                return false;
            }
            findPushes(axis, distance);
            if (isLocked(1)) {
                break;
            }
            for (int through = 0; through < count; through++) {
                long further = pushes[through];
                for (int i = 0; i < count; i++) {
                    pushes[i] |= further & -(pushes[i] >>> through & 1);
                }
            }
            addMoves(0, 0, distance * axes.get(axis).step);
        }
        return true;
    }

    /** Adds the move of each set that can slide, holds the {@code moving} pieces, and has none of the {@code still}. */
    private void addMoves(long moving, long still, long shift) {
        long excluded = still;
        for (long open = all & ~(moving | still); open != 0 && !positions.isFull(); open &= open - 1) {
            int piece = Long.numberOfTrailingZeros(open);
            long larger = moving | pushes[piece];
            if ((larger & excluded) == 0 && larger != all) {
                if (stop.spend(count)) {
                    return;
                }
                // Piece 0 never moves, so a set that holds it is moved by moving the others back.
                positions.add(position, (larger & 1) == 0 ? larger : all & ~larger, (larger & 1) == 0 ? shift : -shift);
                addMoves(larger, excluded, shift);
            }
            excluded |= 1L << piece;
        }
    }

    /** Returns the moves to the position at which {@link #run} found that pieces can be freed. Piece 0 stays still. */
    List<Move> moves() {
        List<Move> moves = new ArrayList<>();
        for (int after = position; after > 0; after = positions.parent(after)) {
            BitSet moved = new BitSet();
            long shift = 0;
            for (int piece = 0; piece < count; piece++) {
                long change = positions.shift(after, piece) - positions.shift(positions.parent(after), piece);
                moved.set(piece, change != 0);
                shift = change == 0 ? shift : change;
            }
            for (int axis = 0; axis < axes.size(); axis++) {
                int distance = axes.get(axis).locate(2, shift) / axes.get(axis).stride;
                if (distance * axes.get(axis).step == shift) {
                    moves.add(0, new Move(moved, axis, distance, false));
                }
            }
        }
        return moves;
    }
}
