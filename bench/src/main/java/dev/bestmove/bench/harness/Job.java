package dev.bestmove.bench.harness;

import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;

/**
 * Work that can be timed, on inputs that are numbered from 0.
 *
 * @param inputs the number of inputs
 * @param units the number of hands, moves or requests in one input. Reported times are for one unit.
 * @param run does the work for one input, and is what is timed. It returns a number that depends on the result, so that
 *     the compiler cannot drop the work.
 * @param answer gives the result for one input as text, to be compared with another implementation's. It is not timed,
 *     and is called only after {@code run} has been called for every input.
 */
public record Job(int inputs, int units, IntToLongFunction run, IntFunction<String> answer) {
    /** A job with one unit in each input, whose answer is the number that {@code run} returns. */
    public static Job of(int inputs, IntToLongFunction run) {
        return new Job(inputs, 1, run, i -> Long.toString(run.applyAsLong(i)));
    }

    /** A job whose inputs take too long to run again for their answers, so it keeps the latest result of each. */
    public static Job keepingResults(int inputs, int units, IntFunction<String> run) {
        String[] results = new String[inputs];
        IntToLongFunction keep = i -> {
            results[i] = run.apply(i);
            return results[i].length();
        };
        return new Job(inputs, units, keep, i -> results[i]);
    }

    /** A job whose units are too quick for the clock, so each input is a batch of {@code batchSize} units. */
    public static Job batched(int allUnits, int batchSize, IntToLongFunction unit) {
        return new Job(
                allUnits / batchSize,
                batchSize,
                batch -> {
                    long sum = 0;
                    for (int i = batch * batchSize; i < (batch + 1) * batchSize; i++) {
                        sum += unit.applyAsLong(i);
                    }
                    return sum;
                },
                batch -> {
                    StringBuilder answers = new StringBuilder();
                    for (int i = batch * batchSize; i < (batch + 1) * batchSize; i++) {
                        answers.append(unit.applyAsLong(i)).append(' ');
                    }
                    return answers.toString();
                });
    }
}
