package dev.bestmove.pieces.apart;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.geometry.SlideAxis;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Finds pieces that can be pulled clear of the others in one move. Most solids come apart by such moves alone.
 *
 * <p>A <i>direction</i> is twice the index of an axis, plus 1 for backwards. Direction 0 is up. Not thread-safe.
 */
final class StraightPulls {
    private final List<SlideAxis> axes;
    private final List<Body> bodies;
    private final long[] shifts;
    private final StopCheck stop;

    /** For each direction and piece, the pieces that it would meet if it slid that way for ever. */
    private final BitSet[][] inTheWay;

    /** The pieces in the order in which they are tried, which is from the top. */
    private final int[] order;

    /**
     * Prepares for a solid. {@code shifts} holds how far each piece is from its place, and the caller may change it.
     */
    StraightPulls(List<SlideAxis> axes, List<Body> bodies, long[] shifts, StopCheck stop) {
        this.axes = axes;
        this.bodies = bodies;
        this.shifts = shifts;
        this.stop = stop;
        inTheWay = new BitSet[2 * axes.size()][bodies.size()];
        List<Integer> sorted = new ArrayList<>();
        for (int piece = 0; piece < bodies.size(); piece++) {
            sorted.add(piece);
            for (BitSet[] direction : inTheWay) {
                direction[piece] = new BitSet();
            }
        }
        sorted.sort((one, other) -> Double.compare(bodies.get(other).nearness, bodies.get(one).nearness));
        order = new int[sorted.size()];
        for (int i = 0; i < order.length; i++) {
            order[i] = sorted.get(i);
        }
    }

    /** Works out what is in the way of what, among some pieces. Call it at the start, and after they have shifted. */
    void measure(BitSet pieces) {
        int[] gaps = new int[2];
        for (BitSet[] direction : inTheWay) {
            for (int i = pieces.nextSetBit(0); i >= 0; i = pieces.nextSetBit(i + 1)) {
                direction[i].clear();
            }
        }
        for (int i = pieces.nextSetBit(0); i >= 0 && !stop.spend(bodies.size()); i = pieces.nextSetBit(i + 1)) {
            Lanes[] own = bodies.get(i).lanes;
            for (int j = pieces.nextSetBit(i + 1); j >= 0; j = pieces.nextSetBit(j + 1)) {
                for (int axis = 0; axis < own.length; axis++) {
                    own[axis].measureGaps(bodies.get(j).lanes[axis], shifts[j] - shifts[i], gaps, 0);
                    for (int way = 0; way < 2; way++) {
                        if (gaps[way] != Lanes.FOREVER) {
                            inTheWay[2 * axis + way][i].set(j);
                            inTheWay[2 * axis + 1 - way][j].set(i);
                        }
                    }
                }
            }
        }
    }

    /** Returns whether no straight pull would separate two pieces, even if they were alone. */
    boolean areHooked(int one, int other) {
        for (BitSet[] direction : inTheWay) {
            if (!direction[one].get(other)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Finds a move that frees some of the pieces, and moves none of those that {@code stay}. It prefers one piece that
     * is lifted up, then one that is pulled sideways, then one that is pulled down, and then the smallest group.
     */
    Optional<Move> find(BitSet pieces, BitSet stay) {
        BitSet best = pieces;
        int bestDirection = 0;
        for (int i = 0; i < 2 * inTheWay.length; i++) {
            boolean singles = i < inTheWay.length;
            int rank = i % inTheWay.length;
            int direction = rank == 0 ? 0 : rank == inTheWay.length - 1 ? 1 : rank + 1;
            for (int piece : order) {
                if (!pieces.get(piece) || stay.get(piece) || singles && inTheWay[direction][piece].intersects(pieces)) {
                    continue;
                }
                BitSet pulled = pulledWith(piece, direction, pieces);
                if (singles) {
                    return Optional.of(move(pulled, direction, pieces));
                }
                if (pulled.cardinality() < best.cardinality() && !pulled.intersects(stay)) {
                    best = pulled;
                    bestDirection = direction;
                }
            }
        }
        return best.equals(pieces) || stop.stopped()
                ? Optional.empty()
                : Optional.of(move(best, bestDirection, pieces));
    }

    /** Returns a piece with all the pieces that it would push, directly or through others. */
    private BitSet pulledWith(int first, int direction, BitSet pieces) {
        BitSet pulled = new BitSet();
        BitSet waiting = new BitSet();
        for (int piece = first; piece >= 0; piece = waiting.nextSetBit(0)) {
            pulled.set(piece);
            waiting.or(inTheWay[direction][piece]);
            waiting.and(pieces);
            waiting.andNot(pulled);
            if (stop.spend(4 + bodies.size() / Long.SIZE)) {
                break;
            }
        }
        return pulled;
    }

    /** Returns the move that takes some pieces just past all the others. */
    private Move move(BitSet pulled, int direction, BitSet pieces) {
        int axis = direction / 2;
        int sign = direction % 2 == 0 ? 1 : -1;
        int rear = Integer.MAX_VALUE;
        int front = Integer.MIN_VALUE;
        for (int piece = pieces.nextSetBit(0); piece >= 0; piece = pieces.nextSetBit(piece + 1)) {
            Lanes lanes = bodies.get(piece).lanes[axis];
            int shift = shifts[piece] == 0 ? 0 : axes.get(axis).locate(2, shifts[piece]);
            if (pulled.get(piece)) {
                rear = Math.min(rear, sign * (shift + (sign > 0 ? lanes.start : lanes.end)));
            } else {
                front = Math.max(front, sign * (shift + (sign > 0 ? lanes.end : lanes.start)));
            }
        }
        return new Move(pulled, axis, sign * Math.max(1, (front - rear) / axes.get(axis).stride + 1), true);
    }
}
