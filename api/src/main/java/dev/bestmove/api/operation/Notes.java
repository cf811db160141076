package dev.bestmove.api.operation;

import dev.bestmove.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Builds a reply's {@code note} field: sentences that explain figures which a user might otherwise misread. */
public final class Notes {
    /** The note for a match-3 estimate that used fewer samples than were asked for. */
    public static final String FEWER_SAMPLES = "The time ran out before all the refills were sampled.";

    private final List<String> sentences = new ArrayList<>();

    /** Adds a sentence if the condition is true, and returns this builder. */
    public Notes when(boolean condition, Supplier<String> sentence) {
        if (condition) {
            sentences.add(sentence.get());
        }
        return this;
    }

    /** Returns the sentences joined by spaces, or an empty result if there are none. */
    public Optional<String> text() {
        return sentences.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", sentences));
    }

    /** Returns the note that some match-3 moves or games were stopped because their cascade did not end. */
    public static String cutOff(long count, String noun) {
        return Words.count(count, noun) + (count == 1 ? " was" : " were")
                + " cut off at a cascade of over 1,000 waves.";
    }
}
