package dev.bestmove.pieces.cover.bitboard;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.SharedCount;
import dev.bestmove.pieces.cover.symmetry.WeightedPrefix;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * Counts the covers of a {@link Bitboard} breadth first, by computing each {@link FrontierLayer} from the one before. A
 * layer that is too large for one step is split into parts, and each part is counted to the end before the next. The
 * parts of the first such layer are shared among threads, each with a counter of its own. Not thread-safe.
 */
public final class LayerCounter {
    private static final int PARTS_PER_THREAD = 8;

    /** An estimate follows at most this many shapes of each layer. */
    private static final int SAMPLED_SHAPES = 512;

    private final PlacementIndex index;
    private final Bitboard board;
    private final LayerStep step;
    private final StopCheck stop;
    private final long enough;
    private final List<FrontierLayer> layers = new ArrayList<>();

    /** The layer that is still to be counted. */
    private FrontierLayer rest;

    /** Whether that layer is known to be too large for one step. */
    private boolean large;

    private long covers;

    /** Creates a counter of the covers that contain one of the prefixes. It may stop once it has found enough. */
    public LayerCounter(PlacementIndex index, List<WeightedPrefix> prefixes, long enough, StopCheck stop) {
        this.index = index;
        board = index.board;
        this.enough = enough;
        this.stop = stop;
        step = new LayerStep(index);
        rest = new FrontierLayer();
        rest.reset(prefixes.size());
        prefixes.forEach(this::startWith);
    }

    /** Returns the weighted number of covers found so far. */
    public long covers() {
        return covers;
    }

    /**
     * Counts for as long as each layer takes one step, which is at most a few tens of milliseconds. Returns whether the
     * count is complete.
     */
    public boolean countSmallLayers() {
        for (int depth = 0; rest.shapes > 0 && !large && !stop.stopped(); depth++) {
            FrontierLayer next = layer(depth % 2);
            large = step.advance(rest, 0, rest.shapes, 1, next) < rest.shapes;
            stop.spend(cost(next));
            if (large) {
                layers.remove(rest);
            } else {
                covers += step.covers();
                rest = next;
            }
        }
        return rest.shapes == 0;
    }

    /**
     * Estimates the nodes that {@link #finish} would take, from evenly spaced shapes of each layer. It stops as soon as
     * the estimate is above {@code limit}.
     */
    public double estimateRest(double limit) {
        double nodes = 0;
        double weight = 1;
        FrontierLayer layer = rest;
        for (int depth = 0; layer.shapes > 0 && nodes <= limit && !stop.stopped(); depth++) {
            FrontierLayer next = layer(depth % 2);
            int stride = (layer.shapes - 1) / SAMPLED_SHAPES + 1;
            int end = step.advance(layer, stride / 2, layer.shapes, stride, next);
            weight *= stride * Math.max(1, layer.shapes / (double) end);
            nodes += weight * cost(next);
            stop.spend(cost(next));
            layer = next;
        }
        return nodes;
    }

    /** Counts all that is left. */
    public void finish(int threads, DoubleConsumer progress) {
        if (countSmallLayers() || stop.stopped()) {
            return;
        }
        int parts = Math.min(rest.shapes, PARTS_PER_THREAD * threads);
        SharedCount total = SharedCount.of(threads, stop, (share, tickets, own) -> {
            LayerCounter counter = new LayerCounter(index, List.of(), enough, own);
            for (int part = (int) tickets.getAsLong(); part < parts; part = (int) tickets.getAsLong()) {
                counter.finish(rest, part * rest.shapes / parts, (part + 1) * rest.shapes / parts, 0);
                if (own.stopped()) {
                    break;
                }
                progress.accept(part / (double) parts);
            }
            share.add(BigInteger.valueOf(counter.covers), !own.stopped());
        });
        covers = Math.addExact(covers, total.covers().longValueExact());
    }

    private void startWith(WeightedPrefix weighted) {
        long filled = board.filledBy(weighted.prefix);
        int used = board.usedBy(weighted.prefix);
        int state = rest.firstState[rest.shapes];
        if (filled == -1) {
            covers += weighted.weight;
        } else if (!board.regions.anyDead(filled)) {
            rest.room(state + 2)[state] = FrontierLayer.state(weighted.weight, used);
            rest.add(filled, state + 1, used);
        }
    }

    private FrontierLayer layer(int depth) {
        while (depth >= layers.size()) {
            layers.add(new FrontierLayer());
        }
        return layers.get(depth);
    }

    private int cost(FrontierLayer made) {
        return 1 + step.tried() + 3 * step.moves() + made.firstState[made.shapes] / 2;
    }

    private void finish(FrontierLayer layer, int from, int to, int depth) {
        FrontierLayer next = layer(depth);
        for (int shape = from; shape < to && covers < enough && !stop.stopped(); ) {
            shape = step.advance(layer, shape, to, 1, next);
            covers = Math.addExact(covers, step.covers());
            stop.spend(cost(next));
            finish(next, 0, next.shapes, depth + 1);
        }
    }
}
