package dev.bestmove.api.pieces;

import dev.bestmove.api.operation.Bare;
import dev.bestmove.api.operation.Lines;
import dev.bestmove.api.operation.Numeral;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Words;
import dev.bestmove.pieces.Puzzle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A puzzle's pieces: a text, or an array of its lines and of pieces with names and counts. */
public sealed interface PieceList {
    /** How often each piece is used, unless it has a count. */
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

    void addTo(Puzzle.Builder builder, Use use);

    /** Whether every piece has a count of its own, so that {@code use} decides nothing. */
    default boolean allHaveCounts() {
        return this instanceof Items list
                && list.items.stream()
                        .allMatch(item -> item instanceof Named piece
                                ? piece.count.isPresent()
                                : item instanceof Text line && line.text.isBlank());
    }

    /** The part of it that is plain text. */
    String text();

    record Text(String text) implements PieceList, Item, Numeral {
        @Override
        public void addTo(Puzzle.Builder builder, Use use) {
            builder.pieces(text, use.least, use.most);
        }
    }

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

    record Named(Optional<String> name, Lines shape, Optional<Count> count) implements Item {
        private void addTo(Puzzle.Builder builder, Use use, String path) {
            try {
                int least = count.map(Count::least).orElse(use.least);
                builder.piece(
                        name.orElse(""),
                        shape.text(),
                        least,
                        count.map(Count::most).orElse(use.most));
            } catch (InputException e) {
                throw new InputException(e.kind(), e.getMessage())
                        .at(e.line(), e.column())
                        .in(path + "." + (Set.of("name", "count").contains(e.field()) ? e.field() : "shape"));
            }
        }
    }

    /** A number, {@code "any"}, or {@code [least, most]}, of which the second may be {@code "any"}. */
    sealed interface Count {
        int least();

        int most();
    }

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
