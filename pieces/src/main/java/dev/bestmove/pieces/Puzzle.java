package dev.bestmove.pieces;

import dev.bestmove.core.InputException;
import dev.bestmove.pieces.geometry.Cells;
import dev.bestmove.pieces.geometry.ColourRules;
import dev.bestmove.pieces.geometry.Lattice;
import dev.bestmove.pieces.geometry.Point;
import dev.bestmove.pieces.geometry.Pose;
import dev.bestmove.pieces.geometry.PuzzleGeometry;
import dev.bestmove.pieces.text.ColourReader;
import dev.bestmove.pieces.text.Drawing;
import dev.bestmove.pieces.text.Grids;
import dev.bestmove.pieces.text.Inventory;
import dev.bestmove.pieces.text.Labels;
import dev.bestmove.pieces.text.PlacedReader;
import dev.bestmove.pieces.text.PuzzleReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A packing puzzle: a board, the pieces that must cover it, and the rules for laying them. Create one with {@link #of}
 * or {@link #builder}, and solve it with {@link Pieces}. Immutable.
 */
public final class Puzzle {
    /** The value of {@code most} for a piece that may be used any number of times. */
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
        Lattice lattice = source.grid.lattice();
        labels = new Labels("labels", source.labels, drawn.cells(), lattice);
        ColourRules colours =
                ColourReader.read(new Labels("colours", source.colours, drawn.cells(), lattice), parts, source.fits);
        Set<Long> open = labels.cells(source.leave);
        Cells cells = drawn.cells().where(point -> !open.contains(point));
        PuzzleGeometry empty = new PuzzleGeometry(
                lattice,
                cells,
                drawn.optional().where(cells::has),
                colours,
                parts,
                List.of(),
                source.flip,
                source.turn);
        geometry = empty.withPlaced(PlacedReader.read(source.placed, empty, labels));
        pieces = parts.stream()
                .map(part -> new Piece(part.name(), new Shape(part.shape())))
                .toList();
        board = new Shape(cells);
    }

    /**
     * Creates a puzzle in which each piece is used exactly once, and may be turned and flipped.
     *
     * @param pieces the pieces, in a form that {@link Builder#pieces(String)} accepts
     * @param board the board, in a form that {@link Builder#board} accepts
     */
    public static Puzzle of(String pieces, String board) {
        return builder().pieces(pieces).board(board).build();
    }

    /** Returns a builder that has no pieces and no board yet. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns a builder that starts with all the settings of this puzzle. */
    public Builder toBuilder() {
        return source.copy();
    }

    /** Returns the pieces in the order in which they were added. A piece with several copies is listed once. */
    public List<Piece> pieces() {
        return pieces;
    }

    /**
     * Returns the minimum number of copies of a piece in a solution. {@code piece} is an index in {@link #pieces()}.
     */
    public int least(int piece) {
        return geometry.parts().get(piece).least();
    }

    /**
     * Returns the maximum number of copies of a piece in a solution, or {@link #ANY} if there is no maximum.
     * {@code piece} is an index in {@link #pieces()}.
     */
    public int most(int piece) {
        return geometry.parts().get(piece).most();
    }

    /**
     * Returns a drawing of a piece's colours, in the frame of its shape, or an empty string if it has none. {@code
     * piece} is an index in {@link #pieces()}.
     */
    public String colours(int piece) {
        Pose drawn = geometry.parts().get(piece).drawn();
        if (drawn.colours.isEmpty()) {
            return "";
        }
        return Drawing.of(drawn.shape, " ", point -> {
            int cell = drawn.shape.indexOf(point);
            return cell < 0 || drawn.colours.get(cell).isEmpty() ? "." : drawn.colours.get(cell);
        });
    }

    /**
     * Returns the name of a piece's group, or an empty string if it has none. {@code piece} is an index in {@link
     * #pieces()}.
     */
    public String group(int piece) {
        return geometry.parts().get(piece).group();
    }

    /** Returns the cells of the board that may stay empty, in the board's coordinates. */
    public Shape optionalCells() {
        return new Shape(geometry.optional());
    }

    /** Returns the cells that pieces may cover. Cells named by {@link Builder#leave} are not included. */
    public Shape board() {
        return board;
    }

    /** Returns the starting position: the board with only the already placed pieces on it. */
    public Packing placed() {
        return new Packing(this, geometry.placed());
    }

    /** Returns the label printed on a cell, or an empty string if it has none. Coordinates count from 0. */
    public String labelAt(int layer, int row, int column) {
        return board.frames(layer, row, column) ? labels.at(Point.of(layer, row, column)) : "";
    }

    /** Returns the kind of cell that the puzzle is made of. */
    public Grid grid() {
        return source.grid;
    }

    /**
     * Returns whether this is a solid of cubes or triangles. The pieces of such a solid can lock each other in, so its
     * solutions are checked for whether they {@linkplain Disassembly come apart}.
     */
    public boolean mayInterlock() {
        return geometry.mayInterlock();
    }

    /** Returns whether mirror images count as one distinct solution, if that was {@linkplain Builder#mirrors set}. */
    public Optional<Boolean> mirrors() {
        return Optional.ofNullable(source.mirrors);
    }

    /** Returns whether flat pieces may be flipped over. */
    public boolean flip() {
        return geometry.flip();
    }

    /** Returns whether pieces may be rotated. */
    public boolean turn() {
        return geometry.turn();
    }

    /**
     * Puzzles are equal if they have the same board, labels, placed pieces and rules, and the same pieces in the same
     * order.
     */
    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Puzzle that
                && geometry.equals(that.geometry)
                && labels.equals(that.labels)
                && Objects.equals(source.mirrors, that.source.mirrors);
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

    /**
     * Builds a {@link Puzzle}. Not thread-safe. Invalid input throws {@link InputException}, either from the method
     * that receives it or from {@link #build}.
     */
    public static final class Builder {
        private Grid grid = Grid.SQUARE;
        private boolean gridIsSet;
        private Inventory inventory = new Inventory(grid.lattice());
        private String boardText = "";
        private PuzzleReader.@Nullable Board board;
        private String colours = "";
        private @Nullable List<List<String>> fits;
        private @Nullable Boolean mirrors;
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
            copy.boardText = boardText;
            copy.board = board;
            copy.grid = grid;
            copy.gridIsSet = gridIsSet;
            copy.colours = colours;
            copy.fits = fits;
            copy.mirrors = mirrors;
            return copy;
        }

        /**
         * Sets the kind of cell. Call this before giving any pieces or board that squares cannot form. The default is
         * squares, unless the pieces or the board show otherwise: a set such as {@code hexiamonds}, a board such as
         * {@code pyramid 5}, or a drawing in {@code ^} and {@code v}.
         */
        public Builder grid(Grid grid) {
            Inventory moved = inventory.on(grid.lattice());
            board = board == null || grid == this.grid ? board : PuzzleReader.board(boardText, grid.lattice());
            inventory = moved;
            this.grid = grid;
            gridIsSet = true;
            return this;
        }

        private void adoptGridOf(String text) {
            if (!gridIsSet && grid == Grid.SQUARE) {
                grid(Grid.values()[Grids.impliedBy(text)]);
                gridIsSet = false;
            }
        }

        /** Removes all the pieces that were added so far. Use it after {@link Puzzle#toBuilder()} to replace them. */
        public Builder clearPieces() {
            inventory = new Inventory(grid.lattice());
            return this;
        }

        /**
         * Adds pieces that must each be used exactly once.
         *
         * @param pieces the name of a set such as {@code pentominoes}, skyline numbers such as {@code 4232},
         *     sizes of bricks such as {@code 1x2x4}, or drawings separated by blank lines
         */
        public Builder pieces(String pieces) {
            return pieces(pieces, 1, 1);
        }

        /**
         * Adds pieces that must each be used from {@code least} to {@code most} times. {@code most} may be
         * {@link #ANY}. The pieces are written as for {@link #pieces(String)}.
         */
        public Builder pieces(String pieces, int least, int most) {
            return piece("", pieces, least, most);
        }

        /**
         * Adds a named piece that must be used from {@code least} to {@code most} times. {@code most} may be
         * {@link #ANY}.
         *
         * <p>The shape may also be the name of a set, such as {@code pentominoes}. That adds all the set's pieces, each
         * named by its usual letter. If a letter is already in use, the piece is named {@code name} followed by the
         * letter.
         */
        public Builder piece(String name, String shape, int least, int most) {
            return piece(name, shape, least, most, "", "");
        }

        /**
         * Adds a piece as {@link #piece(String, String, int, int)} does, with colours or in a group.
         *
         * @param colours a copy of the piece's drawing with a colour's name in each coloured cell, or an empty string.
         *     See {@link #colours}
         * @param group a name that it shares with the pieces that it need not come apart from, or an empty string
         */
        public Builder piece(String name, String shape, int least, int most, String colours, String group) {
            adoptGridOf(shape);
            inventory = inventory.and(new Inventory.Addition(name, shape, colours, group, least, most));
            return this;
        }

        /**
         * Sets the board.
         *
         * @param board a rectangle such as {@code 6x10} (rows by columns), a box such as {@code 3x4x5} (layers, rows,
         *     columns), a figure such as {@code pyramid 5}, or a drawing. In a drawing, {@code #} is a cell, {@code
         *     ?} is a cell that may stay empty, and a line {@code --} separates the layers
         */
        public Builder board(String board) {
            adoptGridOf(board);
            this.board = PuzzleReader.board(board, grid.lattice());
            boardText = board;
            return this;
        }

        /**
         * Sets the colours of the board's cells. The drawing has a colour's name in each coloured cell, and {@code .}
         * in every other cell. A coloured cell of a piece may lie only on its own colour, or on a cell that has none.
         */
        public Builder colours(String drawing) {
            colours = drawing;
            return this;
        }

        /**
         * Sets which colours may lie on which, in place of each colour on itself. Each pair is a colour of a piece, and
         * then a colour of the board.
         */
        public Builder fits(List<List<String>> pairs) {
            fits = pairs.stream().map(List::copyOf).toList();
            return this;
        }

        /**
         * Sets whether the distinct count takes mirror images for the same solution. By default it does so on a flat
         * board if pieces may be flipped. In a solid, it does so if the mirrored pieces are the same set, or if pieces
         * may not turn.
         */
        public Builder mirrors(boolean mirrors) {
            this.mirrors = mirrors;
            return this;
        }

        /**
         * Sets the pieces that are on the board from the start. The drawing has a piece's name in each covered cell,
         * and {@code .} in every other cell.
         */
        public Builder placed(String drawing) {
            placed = drawing;
            return this;
        }

        /**
         * Sets the labels printed on the cells, such as a calendar's months and days. The drawing has a word in each
         * labelled cell, and {@code .} in every other cell.
         */
        public Builder labels(String drawing) {
            labels = drawing;
            return this;
        }

        /** Sets the cells that must stay uncovered, by their {@linkplain #labels labels}. */
        public Builder leave(List<String> labels) {
            leave = List.copyOf(labels);
            return this;
        }

        /**
         * Sets whether flat pieces may be flipped over, left to right. The default is true. In a three-dimensional
         * puzzle this has no effect, because pieces are never mirrored there.
         */
        public Builder flip(boolean flip) {
            this.flip = flip;
            return this;
        }

        /** Sets whether pieces may be rotated. The default is true. */
        public Builder turn(boolean turn) {
            this.turn = turn;
            return this;
        }

        /** Checks the settings and returns the puzzle. The builder can be changed and used again afterwards. */
        public Puzzle build() {
            return new Puzzle(copy());
        }
    }
}
