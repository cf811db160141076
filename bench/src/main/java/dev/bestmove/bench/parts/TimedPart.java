package dev.bestmove.bench.parts;

import dev.bestmove.bench.harness.Comparison;
import java.io.IOException;

/** A part of the benchmarks that measures time, and so needs a quiet machine. */
public interface TimedPart {
    /** Times the working tree and any baselines, and prints this part's tables of docs/performance.md. */
    void print(int rounds) throws IOException;

    /** Times bestmove's own jobs on the working tree and on another revision. No baseline runs. */
    void compare(Comparison comparison) throws IOException;
}
