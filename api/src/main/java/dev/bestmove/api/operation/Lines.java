package dev.bestmove.api.operation;

import java.util.List;

/** A text of several lines, such as a board. JSON may give it as one string, or as an array of lines. */
public sealed interface Lines {
    /** Returns the lines as one string, separated by line ends. */
    String text();

    /** The text as one JSON string. */
    record Joined(String text) implements Lines, AcceptsNumber {}

    /** The text as a JSON array, with one string for each line. */
    record Listed(List<String> lines) implements Lines, Bare {
        @Override
        public String text() {
            return String.join("\n", lines);
        }
    }
}
