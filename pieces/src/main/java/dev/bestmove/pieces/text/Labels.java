package dev.bestmove.pieces.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.Lattice;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The labels printed on a board's cells, such as a calendar's months and days. Colours are written in the same way.
 * Immutable.
 */
public final class Labels {
    private static final int MAX_LENGTH = 16;

    private final Map<Long, String> byPoint = new TreeMap<>();

    /**
     * Parses a drawing of the board that has a word in each labelled cell, and {@code .} in every other cell. An error
     * names the given field.
     */
    public Labels(String field, String text, Cells board, Lattice lattice) {
        try {
            OverlayReader.read(text, board, lattice, word -> !word.startsWith(".") && !word.startsWith("#"))
                    .forEach((point, item) -> {
                        String label = item.text();
                        if (label.length() > MAX_LENGTH
                                || !Words.escape(label).equals(label)
                                || Words.isGarbled(label)) {
                            throw item.expected("a label of up to " + MAX_LENGTH + " letters, digits and signs");
                        }
                        if (!board.has(point)) {
                            throw item.place(
                                    InputException.invalid(Words.quote(label) + " is on no cell of the board"));
                        }
                        byPoint.put(point, label);
                    });
        } catch (InputException e) {
            throw e.in(field);
        }
    }

    /** Returns the label of a cell, or an empty string if it has none. */
    public String at(long point) {
        return byPoint.getOrDefault(point, "");
    }

    /** Returns the label of each point that has one. */
    public Map<Long, String> byPoint() {
        return Collections.unmodifiableMap(byPoint);
    }

    /** Removes the leading zero from a day such as 05. */
    private static String plain(String label) {
        String text = label.strip();
        return text.length() == 2 && text.charAt(0) == '0' && Character.isDigit(text.charAt(1))
                ? text.substring(1)
                : text;
    }

    /** Returns the cells that have any of these labels, ignoring case. Throws if a label is on no cell. */
    public Set<Long> cells(List<String> labels) {
        Set<Long> cells = new HashSet<>();
        for (String label : labels) {
            List<Long> found = byPoint.keySet().stream()
                    .filter(point -> plain(at(point)).equalsIgnoreCase(plain(label)))
                    .toList();
            if (found.isEmpty()) {
                throw InputException.invalid(
                                byPoint.isEmpty()
                                        ? "no cell is labelled " + Words.quote(label) + ": the puzzle has no labels"
                                        : Words.unknown("label", label, new LinkedHashSet<>(byPoint.values())))
                        .in("leave");
            }
            cells.addAll(found);
        }
        return cells;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Labels that && byPoint.equals(that.byPoint);
    }

    @Override
    public int hashCode() {
        return byPoint.hashCode();
    }
}
