package dev.bestmove.api.operation;

import java.util.List;

/** A drawing, as one string or as a list of its lines. */
public sealed interface Lines {
    String text();

    record Joined(String text) implements Lines, Numeral {}

    record Listed(List<String> lines) implements Lines, Bare {
        @Override
        public String text() {
            return String.join("\n", lines);
        }
    }
}
