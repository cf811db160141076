package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.AcceptsNumber;
import dev.bestmove.api.operation.Bare;
import dev.bestmove.api.operation.Lines;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The {@code pieces} field of a puzzle. In JSON it is one text, or an array. Each item of the array is a line of text,
 * or an object that gives a piece's shape, name, count, colours and group.
 */
public sealed interface PieceList {
    /** The default count, for a piece that does not give one: exactly once, at most once, or any number of times. */
    enum Use {
        ALL(1, 1),
        SOME(0, 1),
        ANY(0, Puzzle.ANY);

        private final int least;
        private final int most;

        Use(int least, int most) {
            this.least = least;
            this.most = most;
        }
    }

    /** Adds the pieces to a puzzle. {@code use} applies to each piece that has no count. */
    void addTo(Puzzle.Builder builder, Use use);

    /** Returns whether every piece has its own count, so that {@code use} has no effect. */
    default boolean allHaveCounts() {
        return this instanceof Items list
                && list.items.stream()
                        .allMatch(item -> item instanceof Named piece
                                ? piece.count.isPresent()
                                : item instanceof Text line && line.text.isBlank());
    }

    /** Returns the pieces that are written as plain text, leaving out the objects. */
    String text();

    /** Pieces as text: the whole field, or one line of the array. */
    record Text(String text) implements PieceList, Item, AcceptsNumber {
        @Override
        public void addTo(Puzzle.Builder builder, Use use) {
            builder.pieces(text, use.least, use.most);
        }
    }

    /** The array form of the field. Consecutive lines of text are parsed together. */
    record Items(List<Item> items) implements PieceList, Bare {
        @Override
        public void addTo(Puzzle.Builder builder, Use use) {
            List<String> lines = new ArrayList<>();
            for (int i = 0; i < items.size(); i++) {
                if (items.get(i) instanceof Text line) {
                    lines.add(line.text);
                } else if (items.get(i) instanceof Named piece) {
                    addLines(lines, builder, use);
                    piece.addTo(builder, use, "pieces[" + i + "]");
                }
            }
            addLines(lines, builder, use);
        }

        private static void addLines(List<String> lines, Puzzle.Builder builder, Use use) {
            if (!lines.stream().allMatch(String::isBlank)) {
                new Text(String.join("\n", lines)).addTo(builder, use);
            }
            lines.clear();
        }

        @Override
        public String text() {
            return String.join(
                    "\n",
                    items.stream()
                            .map(item -> item instanceof Text line ? line.text : "")
                            .toList());
        }
    }

    sealed interface Item {}

    /** A piece written as an object. */
    record Named(
            Optional<String> name, Lines shape, Optional<Count> count, Optional<Lines> colours, Optional<String> group)
            implements Item {
        private void addTo(Puzzle.Builder builder, Use use, String path) {
            try {
                int least = count.map(Count::least).orElse(use.least);
                builder.piece(
                        name.orElse(""),
                        shape.text(),
                        least,
                        count.map(Count::most).orElse(use.most),
                        colours.map(Lines::text).orElse(""),
                        group.orElse(""));
            } catch (InputException e) {
                throw new InputException(e.kind(), e.getMessage())
                        .at(e.line(), e.column())
                        .in(path + "."
                                + (Set.of("name", "count", "colours").contains(e.field()) ? e.field() : "shape"));
            }
        }
    }

    /**
     * How many copies of a piece are used: a number, {@code "any"}, {@code [least, most]} or {@code [least, "any"]}.
     */
    sealed interface Count {
        int least();

        int most();
    }

    /** One end of a range of counts: a number or {@code "any"}. */
    sealed interface Bound {
        int most();
    }

    record Exactly(int most) implements Count, Bound, Bare {
        @Override
        public int least() {
            return most;
        }
    }

    record Any(String word) implements Count, Bound, Bare {
        @Override
        public int least() {
            return 0;
        }

        @Override
        public int most() {
            if (!word.equalsIgnoreCase("any")) {
                throw Words.expected(word, "a number without quotes, [least, most] or \"any\"")
                        .in("count");
            }
            return Puzzle.ANY;
        }
    }

    record Between(List<Bound> bounds) implements Count, Bare {
        @Override
        public int least() {
            if (bounds.size() == 2 && bounds.get(0) instanceof Exactly least) {
                return least.most;
            }
            throw InputException.invalid("a range is two numbers, [least, most], such as [0, 2]")
                    .in("count");
        }

        @Override
        public int most() {
            return bounds.get(1).most();
        }
    }
}
