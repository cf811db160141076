package dev.bestmove.pieces.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextRow;
import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.CopySplitter;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.IntStream;

/**
 * Parses a drawing of the pieces that are already on the board. Each covered cell holds a piece's name, which may be
 * followed by a copy number, as in {@code L:2}.
 */
public final class PlacedReader {
    private final PuzzleGeometry geometry;
    private final List<String> names;
    private final List<PuzzleGeometry.Laid> placed = new ArrayList<>();
    private final int[] used;

    private PlacedReader(PuzzleGeometry geometry) {
        this.geometry = geometry;
        names = geometry.parts().stream().map(PuzzleGeometry.Part::name).toList();
        used = new int[names.size()];
    }

    /**
     * Returns the placed pieces. A cell that must stay uncovered may show its label, as it does in a printed solution.
     */
    public static List<PuzzleGeometry.Laid> read(String text, PuzzleGeometry geometry, Labels labels) {
        try {
            return new PlacedReader(geometry).read(text, labels);
        } catch (InputException e) {
            throw e.in("placed");
        }
    }

    private List<PuzzleGeometry.Laid> read(String text, Labels labels) {
        SortedMap<Long, TextRow.Item> words =
                OverlayReader.read(text, geometry.board(), geometry.lattice(), word -> part(word) >= 0);
        Map<String, List<Long>> marked = new LinkedHashMap<>();
        words.forEach((point, item) -> {
            String word = item.text();
            if (!geometry.board().has(point) && labels.at(point).equalsIgnoreCase(word)) {
                return;
            }
            int part = part(word);
            if (part < 0) {
                throw item.place(InputException.invalid(Words.unknown("piece", word, names)));
            }
            if (!geometry.board().has(point)) {
                String label = labels.at(point);
                throw item.place(InputException.invalid("piece " + word
                        + (label.isEmpty()
                                ? " lies off the board here"
                                : " covers " + label + ", which is to stay open")));
            }
            marked.computeIfAbsent(names.get(part) + word.substring(name(word).length()), key -> new ArrayList<>())
                    .add(point);
        });
        marked.forEach((mark, points) -> {
            TextRow.Item first = Objects.requireNonNull(words.get(points.get(0)));
            try {
                add(
                        mark,
                        geometry.board()
                                .with(points.stream().mapToLong(Long::longValue).toArray()));
            } catch (InputException e) {
                throw first.place(e);
            }
        });
        return placed;
    }

    private static String name(String word) {
        return word.replaceFirst(":\\d++$", "");
    }

    /** Returns the index of the named piece, or -1. Case matters only if two names differ in nothing else. */
    private int part(String word) {
        String name = name(word);
        int[] alike = IntStream.range(0, names.size())
                .filter(part -> names.get(part).equalsIgnoreCase(name))
                .toArray();
        return alike.length == 1 ? alike[0] : names.indexOf(name);
    }

    private void add(String mark, Cells cells) {
        int index = part(mark);
        PuzzleGeometry.Part part = geometry.parts().get(index);
        List<List<Cells>> ways = CopySplitter.in(cells, part, geometry);
        if (ways.isEmpty()) {
            throw InputException.invalid("the " + Words.count(cells.area(), "cell") + " marked " + mark
                    + (cells.area() == 1 ? " is " : " are ") + describeMismatch(cells, part));
        }
        used[index] += ways.get(0).size();
        if (used[index] > part.most()) {
            throw InputException.invalid("piece " + part.name() + " is placed " + Words.count(used[index], "time")
                    + ", and its count allows " + Words.number(part.most()));
        }
        if (ways.size() > 1) {
            throw InputException.invalid("the cells marked " + mark + " can be split into pieces in more than one way;"
                    + " number each piece, as in " + part.name() + ":1 and " + part.name()
                    + ":2, with spaces between cells");
        }
        ways.get(0).forEach(copy -> placed.add(new PuzzleGeometry.Laid(index, copy)));
    }

    private String describeMismatch(Cells cells, PuzzleGeometry.Part meant) {
        if (geometry.hasShape(meant, cells)) {
            return "piece " + meant.name() + " on colours that it may not lie on";
        }
        for (PuzzleGeometry.Part other : geometry.parts()) {
            if (other.shape().area() == cells.area() && geometry.hasShape(other, cells)) {
                return "the shape of piece " + other.name() + ", not of " + meant.name();
            }
        }
        if (geometry.isTurnedOrMirrored(meant, cells)) {
            return "piece " + meant.name() + " turned or mirrored in a way that the puzzle does not allow";
        }
        return "no piece of this puzzle; " + meant.name() + " has "
                + Words.count(meant.shape().area(), "cell") + ", as in "
                + Drawing.of(meant.shape(), "", point -> meant.shape().has(point) ? "#" : ".")
                        .replace('\n', '/');
    }
}
