package dev.bestmove.api.operation;

import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Collects a reply's {@code note}: what a person must be told in order not to misread its figures. */
public final class Notes {
    public static final String FEWER_SAMPLES = "The time ran out before all the refills were sampled.";

    private final List<String> sentences = new ArrayList<>();

    public Notes when(boolean condition, Supplier<String> sentence) {
        if (condition) {
            sentences.add(sentence.get());
        }
        return this;
    }

    public Optional<String> text() {
        return sentences.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", sentences));
    }

    public static String cutOff(long count, String noun) {
        return Words.count(count, noun) + (count == 1 ? " was" : " were")
                + " cut off at a cascade of over 1,000 waves.";
    }
}
