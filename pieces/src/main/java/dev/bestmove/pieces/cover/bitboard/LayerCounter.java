package dev.bestmove.pieces.cover.bitboard;

import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.pieces.cover.problem.ParallelCount;
import dev.bestmove.pieces.cover.symmetry.WeightedPrefix;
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

    private final PlacementIndex index;
    private final Bitboard board;
    private final LayerStep step;
    private final StopCheck stop;
    private final long enough;
    private final List<FrontierLayer> layers = new ArrayList<>();
    private long covers;

    /** Creates a counter that may stop early once it has found {@code enough} covers. */
    public LayerCounter(PlacementIndex index, long enough, StopCheck stop) {
        this.index = index;
        board = index.board;
        this.enough = enough;
        this.stop = stop;
        step = new LayerStep(index);
    }

    /** Returns the weighted number of covers that contain one of the prefixes, or a lower bound if it was stopped. */
    public long count(List<WeightedPrefix> prefixes, int threads, DoubleConsumer progress) {
        FrontierLayer layer = first(prefixes);
        for (int depth = 0; layer.shapes > 0 && !stop.stopped(); depth++) {
            FrontierLayer next = layer(depth % 2);
            if (step.advance(layer, 0, layer.shapes, next) < layer.shapes) {
                return covers + inParts(layer, threads, progress);
            }
            covers += step.covers();
            stop.spend(cost(next));
            layer = next;
        }
        progress.accept(1);
        return covers;
    }

    private FrontierLayer first(List<WeightedPrefix> prefixes) {
        FrontierLayer layer = new FrontierLayer();
        layer.reset(prefixes.size());
        for (WeightedPrefix weighted : prefixes) {
            long filled = board.filledBy(weighted.prefix);
            int used = board.usedBy(weighted.prefix);
            int state = layer.firstState[layer.shapes];
            if (filled == -1) {
                covers += weighted.weight;
            } else if (!board.regions.anyDead(filled)) {
                layer.room(state + 2)[state] = FrontierLayer.state(weighted.weight, used);
                layer.add(filled, state + 1, used);
            }
        }
        return layer;
    }

    private FrontierLayer layer(int depth) {
        if (depth == layers.size()) {
            layers.add(new FrontierLayer());
        }
        return layers.get(depth);
    }

    private int cost(FrontierLayer made) {
        return 1 + 2 * step.moves() + made.firstState[made.shapes] / 2;
    }

    private long inParts(FrontierLayer layer, int threads, DoubleConsumer progress) {
        int parts = Math.min(layer.shapes, PARTS_PER_THREAD * threads);
        return ParallelCount.sum(parts, enough, threads, stop, progress, own -> {
            LayerCounter counter = new LayerCounter(index, enough, own);
            return part -> {
                long before = counter.covers;
                counter.finish(layer, part * layer.shapes / parts, (part + 1) * layer.shapes / parts, 0);
                return counter.covers - before;
            };
        });
    }

    private void finish(FrontierLayer layer, int from, int to, int depth) {
        FrontierLayer next = layer(depth);
        for (int shape = from; shape < to && covers < enough && !stop.stopped(); ) {
            shape = step.advance(layer, shape, to, next);
            covers = Math.addExact(covers, step.covers());
            stop.spend(cost(next));
            finish(next, 0, next.shapes, depth + 1);
        }
    }
}
