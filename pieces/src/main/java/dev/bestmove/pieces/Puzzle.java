package dev.bestmove.pieces;

import dev.bestmove.core.InputException;
import dev.bestmove.pieces.geometry.Cubes;
import dev.bestmove.pieces.geometry.Point;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import dev.bestmove.pieces.text.Inventory;
import dev.bestmove.pieces.text.Labels;
import dev.bestmove.pieces.text.PlacedReader;
import dev.bestmove.pieces.text.PuzzleReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A board, the pieces that must cover it, and how they may be laid. Immutable. */
public final class Puzzle {
    /** The {@code most} of a piece of which there are any number. */
    public static final int ANY = PuzzleGeometry.ANY;

    final PuzzleGeometry geometry;
    private final Builder source;
    private final Labels labels;
    private final List<Piece> pieces;
    private final Shape board;

    private Puzzle(Builder source) {
        this.source = source;
        List<PuzzleGeometry.Part> parts = source.inventory.parts();
        PuzzleReader.Board drawn = source.board;
        if (parts.isEmpty() || drawn == null) {
            String missing = parts.isEmpty() ? "pieces" : "board";
            throw InputException.invalid("the puzzle has no " + missing).in(missing);
        }
        labels = new Labels(source.labels, drawn.cells());
        Set<Long> open = labels.cells(source.leave);
        Cubes cells = drawn.cells().where(point -> !open.contains(point));
        PuzzleGeometry empty = new PuzzleGeometry(
                cells, drawn.optional().where(cells::has), parts, List.of(), source.flip, source.turn);
        geometry = empty.withPlaced(PlacedReader.read(source.placed, empty, labels));
        pieces = parts.stream()
                .map(part -> new Piece(part.name(), new Shape(part.shape())))
                .toList();
        board = new Shape(cells);
    }

    /**
     * A puzzle that uses each of its pieces once, turned and flipped as need be.
     *
     * @param pieces as {@link Builder#pieces(String)} reads them
     * @param board as {@link Builder#board} reads it
     */
    public static Puzzle of(String pieces, String board) {
        return builder().pieces(pieces).board(board).build();
    }

    /** A builder with no pieces and no board yet. */
    public static Builder builder() {
        return new Builder();
    }

    /** A builder that starts as this puzzle. */
    public Builder toBuilder() {
        return source.copy();
    }

    /** The pieces, in the order given, each once whatever its count. */
    public List<Piece> pieces() {
        return pieces;
    }

    /** The fewest of a piece that a solution has, by its index in {@link #pieces()}. */
    public int least(int piece) {
        return geometry.parts().get(piece).least();
    }

    /** The most of it, which may be {@link #ANY}. */
    public int most(int piece) {
        return geometry.parts().get(piece).most();
    }

    /** Those of the board's cells that may stay empty, in its frame. */
    public Shape optionalCells() {
        return new Shape(geometry.optional());
    }

    /** The cells that pieces may cover. Those that are to be left open are not among them. */
    public Shape board() {
        return board;
    }

    /** The board as it is at the start, with the pieces that are placed. */
    public Packing placed() {
        return new Packing(this, geometry.placed());
    }

    /** What is printed on a cell, counted from 0; empty if nothing is. */
    public String labelAt(int layer, int row, int column) {
        return board.frames(layer, row, column) ? labels.at(Point.of(layer, row, column)) : "";
    }

    /** Whether pieces may be flipped over. */
    public boolean flip() {
        return geometry.flip();
    }

    /** Whether pieces may be turned. */
    public boolean turn() {
        return geometry.turn();
    }

    /** Puzzles are equal if they have the same pieces in the same order, board, labels, placed pieces and rules. */
    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Puzzle that && geometry.equals(that.geometry) && labels.equals(that.labels);
    }

    @Override
    public int hashCode() {
        return 31 * geometry.hashCode() + labels.hashCode();
    }

    /** Returns a one-line summary: the pieces with their counts, the board's size and the rules. */
    @Override
    public String toString() {
        List<String> counted = new ArrayList<>();
        for (PuzzleGeometry.Part part : geometry.parts()) {
            String range = part.least() == part.most() ? "" : part.least() + "..";
            counted.add(part.name() + " x " + range + (part.most() == ANY ? "any" : Integer.toString(part.most())));
        }
        String size = (board.layers() > 1 ? board.layers() + "x" : "") + board.rows() + "x" + board.columns();
        return "Puzzle[pieces=" + counted + ", board=" + size + ", cells=" + board.area() + ", placed="
                + geometry.placed().size() + ", flip=" + flip() + ", turn=" + turn() + "]";
    }

    /** Makes puzzles. A fault is an {@link InputException}, from the call that shows it or from {@link #build}. */
    public static final class Builder {
        private Inventory inventory = Inventory.EMPTY;
        private PuzzleReader.@Nullable Board board;
        private String placed = "";
        private String labels = "";
        private List<String> leave = List.of();
        private boolean flip = true;
        private boolean turn = true;

        private Builder() {}

        private Builder copy() {
            Builder copy = new Builder()
                    .placed(placed)
                    .labels(labels)
                    .leave(leave)
                    .flip(flip)
                    .turn(turn);
            copy.inventory = inventory;
            copy.board = board;
            return copy;
        }

        /**
         * Adds pieces that are each used once.
         *
         * @param pieces a set's name such as {@code pentominoes}, skyline numbers, or drawings with a blank line between
         */
        public Builder pieces(String pieces) {
            return pieces(pieces, 1, 1);
        }

        /** Adds pieces that are each used from {@code least} to {@code most} times, which may be {@link #ANY}. */
        public Builder pieces(String pieces, int least, int most) {
            return piece("", pieces, least, most);
        }

        /**
         * Adds a named piece that is used from {@code least} to {@code most} times. If the shape is a set, its pieces
         * keep their letters, and the name goes before any that is taken.
         */
        public Builder piece(String name, String shape, int least, int most) {
            inventory = inventory.and(name, shape, least, most);
            return this;
        }

        /**
         * Sets the board.
         *
         * @param board {@code 6x10} (rows by columns), {@code 3x4x5} (layers first), or a drawing, in which {@code ?}
         *     is a cell that may stay empty and a line {@code --} parts the layers
         */
        public Builder board(String board) {
            this.board = PuzzleReader.board(board);
            return this;
        }

        /** Sets the pieces in place: a drawing of the board with a name in each covered cell, and {@code .} elsewhere. */
        public Builder placed(String drawing) {
            placed = drawing;
            return this;
        }

        /** Sets what is printed on the cells: a drawing of the board with a word or {@code .} for each. */
        public Builder labels(String drawing) {
            labels = drawing;
            return this;
        }

        /** Sets the labels of the cells that no piece may cover. */
        public Builder leave(List<String> labels) {
            leave = List.copyOf(labels);
            return this;
        }

        /** Sets whether flat pieces may be flipped over, left to right. In three dimensions none is ever mirrored. */
        public Builder flip(boolean flip) {
            this.flip = flip;
            return this;
        }

        /** Sets whether pieces may be turned. */
        public Builder turn(boolean turn) {
            this.turn = turn;
            return this;
        }

        /** The puzzle. The builder may be changed and used again. */
        public Puzzle build() {
            return new Puzzle(copy());
        }
    }
}
