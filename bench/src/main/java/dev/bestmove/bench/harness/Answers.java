package dev.bestmove.bench.harness;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Stops a run in which two implementations give different answers, since their times could not be compared. */
public final class Answers {
    private Answers() {}

    public static void requireEqual(String what, Object one, Object other) {
        if (!one.equals(other)) {
            throw new IllegalStateException(difference(what, one, other));
        }
    }

    /** Compares two jobs' answers input by input, so that a failure shows only the first pair that differs. */
    public static void requireEqualLists(String what, List<String> one, List<String> other) {
        firstDifference(what, one, other).ifPresent(difference -> {
            throw new IllegalStateException(difference);
        });
    }

    static Optional<String> firstDifference(String what, List<String> one, List<String> other) {
        if (one.size() != other.size()) {
            return Optional.of(difference(what + ", the number of inputs", one.size(), other.size()));
        }
        return IntStream.range(0, one.size())
                .filter(i -> !one.get(i).equals(other.get(i)))
                .mapToObj(i -> difference(what + ", input " + i, one.get(i), other.get(i)))
                .findFirst();
    }

    private static String difference(String what, Object one, Object other) {
        return what + ": one side has\n" + one + "\nand the other has\n" + other;
    }
}
