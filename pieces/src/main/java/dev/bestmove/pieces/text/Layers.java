package dev.bestmove.pieces.text;

import dev.bestmove.core.text.TextRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Splits the rows of a drawing into layers, at each separator line {@code --}. */
final class Layers {
    private Layers() {}

    /** Returns whether a row is a layer separator. A long dash counts, because word processors turn -- into one. */
    static boolean isSeparator(TextRow row) {
        int dashes = 0;
        for (TextRow.Item item : row.items()) {
            for (int i = 0; item.field() >= 0 && i < item.text().length(); i++) {
                char mark = item.text().charAt(i);
                if (mark != '-' && mark != '–' && mark != '—') {
                    return false;
                }
                dashes += mark == '-' ? 1 : 2;
            }
        }
        // Single dashes with spaces between them may be meant as empty cells.
        return dashes >= 2
                && row.items().stream().filter(item -> item.field() >= 0).count() == 1;
    }

    /**
     * Returns the first row that has more blank lines above it than the other rows do. Evenly spaced rows have no gap.
     */
    static Optional<TextRow> afterGap(List<List<TextRow>> layers) {
        List<TextRow> inner =
                layers.stream().flatMap(layer -> layer.stream().skip(1)).toList();
        int spacing = inner.stream().mapToInt(TextRow::blanksBefore).min().orElse(0);
        return inner.stream().filter(row -> row.blanksBefore() > spacing).findFirst();
    }

    /** Splits the rows, of which there must be at least one. */
    static List<List<TextRow>> of(List<TextRow> rows) {
        List<List<TextRow>> layers = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= rows.size(); end++) {
            if (end == rows.size() || isSeparator(rows.get(end))) {
                if (end == start) {
                    throw rows.get(Math.min(end, rows.size() - 1))
                            .invalid("a line -- stands between two layers, but here one is missing");
                }
                layers.add(rows.subList(start, end));
                start = end + 1;
            }
        }
        return layers;
    }
}
