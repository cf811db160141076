package dev.bestmove.bench;

import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;

/**
 * Some work on numbered inputs. It may use only what every release exports, since it also runs on other revisions.
 *
 * @param units the hands, moves or requests in one input; work that is quicker than the clock comes in batches
 * @param run what is timed: from what a caller holds, to a number made of what the caller reads
 * @param answer the whole answer, which both sides of a race must give
 */
record Job(int inputs, int units, IntToLongFunction run, IntFunction<String> answer) {
    /** Work whose whole answer is the number. */
    static Job of(int inputs, IntToLongFunction run) {
        return new Job(inputs, 1, run, i -> Long.toString(run.applyAsLong(i)));
    }

    /** The same for so many units, timed in batches. */
    static Job batched(int all, int units, IntToLongFunction unit) {
        return new Job(
                all / units,
                units,
                batch -> {
                    long sum = 0;
                    for (int i = batch * units; i < (batch + 1) * units; i++) {
                        sum += unit.applyAsLong(i);
                    }
                    return sum;
                },
                batch -> {
                    StringBuilder answers = new StringBuilder();
                    for (int i = batch * units; i < (batch + 1) * units; i++) {
                        answers.append(unit.applyAsLong(i)).append(' ');
                    }
                    return answers.toString();
                });
    }
}
