package dev.bestmove.pieces.cover;

import dev.bestmove.core.internal.StopCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;

/**
 * Counts the covers of a {@link WordBoard}, a {@link Wave} after another. A wave that is too large for one step is
 * taken in parts, each to its end, and the first such wave is shared among threads. One counter is for one thread.
 */
final class WaveCounter {
    private static final int PARTS_A_THREAD = 8;

    private final Shelves shelves;
    private final WordBoard board;
    private final WaveStep step;
    private final StopCheck stop;
    private final long enough;
    private final List<Wave> waves = new ArrayList<>();
    private long covers;

    /** It may stop once it has found {@code enough}. */
    WaveCounter(Shelves shelves, long enough, StopCheck stop) {
        this.shelves = shelves;
        board = shelves.board;
        this.enough = enough;
        this.stop = stop;
        step = new WaveStep(shelves);
    }

    /** A lower bound if the check has stopped. */
    long count(List<Opening> openings, int threads, DoubleConsumer progress) {
        Wave wave = first(openings);
        for (int depth = 0; wave.shapes > 0 && !stop.stopped(); depth++) {
            Wave next = wave(depth % 2);
            if (step.advance(wave, 0, wave.shapes, next) < wave.shapes) {
                return covers + inParts(wave, threads, progress);
            }
            covers += step.covers();
            stop.spend(cost(next));
            wave = next;
        }
        progress.accept(1);
        return covers;
    }

    private Wave first(List<Opening> openings) {
        Wave wave = new Wave();
        wave.reset(openings.size());
        for (Opening opening : openings) {
            long filled = board.filledBy(opening.start);
            int used = board.usedBy(opening.start);
            int state = wave.firstState[wave.shapes];
            if (filled == -1) {
                covers += opening.weight;
            } else if (!board.regions.anyDead(filled)) {
                wave.room(state + 2)[state] = Wave.state(opening.weight, used);
                wave.add(filled, state + 1, used);
            }
        }
        return wave;
    }

    private Wave wave(int depth) {
        if (depth == waves.size()) {
            waves.add(new Wave());
        }
        return waves.get(depth);
    }

    private int cost(Wave made) {
        return 1 + 2 * step.moves() + made.firstState[made.shapes] / 2;
    }

    private long inParts(Wave wave, int threads, DoubleConsumer progress) {
        int parts = Math.min(wave.shapes, PARTS_A_THREAD * threads);
        return Jobs.sum(parts, enough, threads, stop, progress, own -> {
            WaveCounter counter = new WaveCounter(shelves, enough, own);
            return part -> {
                long before = counter.covers;
                counter.finish(wave, part * wave.shapes / parts, (part + 1) * wave.shapes / parts, 0);
                return counter.covers - before;
            };
        });
    }

    private void finish(Wave wave, int from, int to, int depth) {
        Wave next = wave(depth);
        for (int shape = from; shape < to && covers < enough && !stop.stopped(); ) {
            shape = step.advance(wave, shape, to, next);
            covers = Math.addExact(covers, step.covers());
            stop.spend(cost(next));
            finish(next, 0, next.shapes, depth + 1);
        }
    }
}
