package dev.bestmove.pieces.text;

import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.core.text.TextRow;
import dev.bestmove.pieces.geometry.Copies;
import dev.bestmove.pieces.geometry.Cubes;
import dev.bestmove.pieces.geometry.Plan;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.IntStream;

/** Reads the pieces that lie on a board: a name in each of their cells, with a number as in {@code L:2} or none. */
public final class PlacedReader {
    private final Plan plan;
    private final List<String> names;
    private final List<Plan.Laid> placed = new ArrayList<>();
    private final int[] used;

    private PlacedReader(Plan plan) {
        this.plan = plan;
        names = plan.parts().stream().map(Plan.Part::name).toList();
        used = new int[names.size()];
    }

    /** A cell that is left open may show its label, as it does in a solution. */
    public static List<Plan.Laid> read(String text, Plan plan, Labels labels) {
        try {
            return new PlacedReader(plan).read(text, labels);
        } catch (InputException e) {
            throw e.in("placed");
        }
    }

    private List<Plan.Laid> read(String text, Labels labels) {
        SortedMap<Long, TextRow.Item> words = Overlay.read(text, plan.board(), word -> part(word) >= 0);
        Map<String, List<Long>> marked = new LinkedHashMap<>();
        words.forEach((point, item) -> {
            String word = item.text();
            if (!plan.board().has(point) && labels.at(point).equalsIgnoreCase(word)) {
                return;
            }
            int part = part(word);
            if (part < 0) {
                throw item.place(InputException.invalid(Words.unknown("piece", word, names)));
            }
            if (!plan.board().has(point)) {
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
                        plan.board()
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

    /** Capitals matter only where two names differ in nothing else. */
    private int part(String word) {
        String name = name(word);
        int[] alike = IntStream.range(0, names.size())
                .filter(part -> names.get(part).equalsIgnoreCase(name))
                .toArray();
        return alike.length == 1 ? alike[0] : names.indexOf(name);
    }

    private void add(String mark, Cubes cells) {
        int index = part(mark);
        Plan.Part part = plan.parts().get(index);
        List<List<Cubes>> ways = Copies.in(cells, part, plan);
        if (ways.isEmpty()) {
            throw InputException.invalid("the " + Words.count(cells.area(), "cell") + " marked " + mark
                    + (cells.area() == 1 ? " is " : " are ") + whatElse(cells, part));
        }
        used[index] += ways.get(0).size();
        if (used[index] > part.most()) {
            throw InputException.invalid("piece " + part.name() + " is placed " + Words.count(used[index], "time")
                    + ", and its count allows " + Words.number(part.most()));
        }
        if (ways.size() > 1) {
            throw InputException.invalid("the cells marked " + mark + " can be parted into pieces in more than one way;"
                    + " number each piece, as in " + part.name() + ":1 and " + part.name()
                    + ":2, with spaces between cells");
        }
        ways.get(0).forEach(copy -> placed.add(new Plan.Laid(index, copy)));
    }

    private String whatElse(Cubes cells, Plan.Part meant) {
        Cubes shape = cells.tight();
        for (Plan.Part other : plan.parts()) {
            if (other.shape().area() == shape.area()
                    && plan.poses(other.shape()).contains(shape)) {
                return "the shape of piece " + other.name() + ", not of " + meant.name();
            }
        }
        if (Copies.isTurnedOrMirrored(shape, meant)) {
            return "piece " + meant.name() + " turned or mirrored in a way that the puzzle does not allow";
        }
        return "no piece of this puzzle; " + meant.name() + " has "
                + Words.count(meant.shape().area(), "cell") + ", as in "
                + Drawing.of(meant.shape(), "", point -> meant.shape().has(point) ? "#" : ".")
                        .replace('\n', '/');
    }
}
