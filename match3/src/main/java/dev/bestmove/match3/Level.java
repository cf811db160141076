package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.match3.design.Element;
import dev.bestmove.match3.design.Layout;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.play.CompiledLevel;
import dev.bestmove.match3.play.GameStarter;
import dev.bestmove.match3.play.ImpossibleGoals;
import dev.bestmove.match3.text.Symbols;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable match-3 level: a board layout, the colours that are dealt, a move limit, and goals. Begin one with
 * {@link #builder}. Play it with an {@link Attempt}, or measure it with {@link Match3#simulate}.
 */
public final class Level {
    /** The highest move limit that a level may have. */
    public static final int MAX_MOVES = 1000;

    /** The number of colours in a level that sets none. */
    public static final int DEFAULT_COLOURS = 5;

    final Settings settings;
    final CompiledLevel compiled;
    final Coordinates coordinates;

    private Level(Settings settings, CompiledLevel compiled) {
        this.settings = settings;
        this.compiled = compiled;
        coordinates = new Coordinates(compiled.config.routes.terrain);
    }

    /**
     * Returns a builder for a level on this board. The board is written as for {@link Board#parse}, with digits for
     * colours. A {@code ?} is a piece that is dealt at random, {@code @} is a crate, and {@code @:2} is a crate with
     * two layers.
     */
    public static Builder builder(String board) {
        return new Builder(board);
    }

    /** Shorthand for {@link #builder}. */
    public static Builder on(String board) {
        return builder(board);
    }

    /** Returns a builder that starts with all of this level's settings, to make a variation of it. */
    public Builder toBuilder() {
        return new Builder(settings);
    }

    /** The move limit. */
    public int moves() {
        return settings.moves();
    }

    /** The goals, all of which must be met. */
    public List<Goal> goals() {
        return settings.goals();
    }

    /** The scores for one, two and three stars, or an empty list if the level has none. */
    public List<Integer> stars() {
        return settings.stars();
    }

    /** The board in standard notation, with one row on each line and {@code ?} for a cell that is dealt at random. */
    public String board() {
        return drawBoard(compiled::code);
    }

    /** The jelly in the form that {@link Builder#jelly} reads, or an empty text if the level has none. */
    public String jelly() {
        return drawJelly(Layout.of(compiled));
    }

    /** Whether some crate, or some jelly, has more layers than any of its kind in another level. */
    public boolean hasMoreLayersThan(Level other) {
        Layout mine = Layout.of(compiled);
        Layout theirs = Layout.of(other.compiled);
        return Stream.of(Element.CRATES, Element.JELLY)
                .anyMatch(element -> element.depth(mine) > Math.max(1, element.depth(theirs)));
    }

    /** The cells that start with an obstacle, an item or jelly, in reading order. */
    public List<Cell> furnishedCells() {
        return new LevelVariations(this).furnishedCells();
    }

    /** Whether a game has met every goal. The game must have been started by this level. */
    public boolean isWon(Game game) {
        return compiled.isWon(game.state);
    }

    /**
     * Returns a sentence for each goal that provably cannot be met, with the reason. The checks are not exhaustive, so
     * a level with no warnings may still be impossible.
     */
    public List<String> warnings() {
        ImpossibleGoals impossible = new ImpossibleGoals(
                compiled, bitIndex -> coordinates.cell(bitIndex).toString());
        return goals().stream()
                .flatMap(
                        goal -> impossible
                                .reason(goal.objective)
                                .map(why -> "The goal \"" + goal + "\" cannot be met: " + why + ".")
                                .stream())
                .toList();
    }

    /**
     * Deals a new game. The board has no line of three and, if the level has random pieces, at least one legal move.
     * Any lines among the level's fixed pieces vanish first. Those lines score no points, do not count as collected,
     * and do not affect jelly, crates or moss.
     *
     * @throws InputException if no such board can be found
     */
    public Game start(long seed) {
        GameState game = compiled.blank();
        new GameStarter(compiled, GameState.stopCheck(Effort.FULL)).start(game, seed);
        return Game.atRest(settings.rules(), Symbols.DIGITS, game);
    }

    /** A game whose random cells are still empty, to be overwritten with a saved or copied state. */
    Game blank() {
        return Game.atRest(settings.rules(), Symbols.DIGITS, compiled.blank());
    }

    void checkStarted(Game game) {
        if (game.state.config != compiled.config) {
            throw new IllegalArgumentException("the game was not started by this level");
        }
    }

    /** Returns a builder for this level with another layout of the same size. */
    Builder with(Layout layout) {
        return toBuilder()
                .board(drawBoard(layout::code))
                .jelly(drawJelly(layout))
                .goals(layout.goals.stream()
                        .map(goal -> Goal.of(goal.kind(), goal.which(), goal.amount()))
                        .toList());
    }

    /** The level whose engine form is {@code other}, which must differ from this level only in its layout. */
    Level around(CompiledLevel other) {
        return new Level(with(Layout.of(other)).build().settings, other);
    }

    private String drawBoard(IntUnaryOperator codes) {
        return draw(cell -> Symbols.DIGITS.write(codes.applyAsInt(cell)));
    }

    private String drawJelly(Layout layout) {
        return layout.cells().allMatch(cell -> layout.jelly(cell) == 0)
                ? ""
                : draw(cell -> layout.jelly(cell) == 0 ? "." : Integer.toString(layout.jelly(cell)));
    }

    private String draw(IntFunction<String> cell) {
        return Symbols.draw(
                coordinates.terrain(),
                bitIndex -> cell.apply(coordinates.terrain().readingIndex(bitIndex)));
    }

    /**
     * Two levels are equal if they have the same settings, with lists such as the goals in the same order. The spacing
     * and the row separators with which a board was typed make no difference.
     */
    @Override
    @SuppressWarnings("exports") // Callers on the module path need not have JSpecify.
    public boolean equals(@Nullable Object other) {
        return other instanceof Level that && Arrays.equals(LevelBytes.of(this), LevelBytes.of(that));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(LevelBytes.of(this));
    }

    /** A one-line summary: the board, the rules, the move limit and the goals. */
    @Override
    public String toString() {
        return "Level[board=" + board().replace("\n", " / ") + ", rules=" + settings.rules() + ", moves=" + moves()
                + ", goals=" + goals() + "]";
    }

    /** A level's settings as the builder collected them, before they are checked against each other. */
    record Settings(
            String board,
            String jelly,
            Rules rules,
            List<Integer> weights,
            int moves,
            List<Goal> goals,
            Optional<List<Cell>> spawners,
            Optional<List<Cell>> exits,
            List<Portal> portals,
            List<Integer> stars) {}

    record Portal(Cell from, Cell to) {}

    /**
     * Builds a {@link Level}. The defaults are the classic rules, five colours, 20 moves and no jelly. At least one
     * goal must be added.
     */
    public static final class Builder {
        private String board;
        private final List<Goal> goals = new ArrayList<>();
        private final List<Portal> portals = new ArrayList<>();
        private Rules rules = Rules.CLASSIC;
        private List<Integer> weights = Collections.nCopies(DEFAULT_COLOURS, 1);
        private String jelly = "";
        private int moves = 20;
        private Optional<List<Cell>> spawners = Optional.empty();
        private Optional<List<Cell>> exits = Optional.empty();
        private List<Integer> stars = List.of();

        private Builder(String board) {
            this.board = board;
        }

        private Builder(Settings settings) {
            board = settings.board();
            goals.addAll(settings.goals());
            portals.addAll(settings.portals());
            rules = settings.rules();
            weights = settings.weights();
            jelly = settings.jelly();
            moves = settings.moves();
            spawners = settings.spawners();
            exits = settings.exits();
            stars = settings.stars();
        }

        /** Replaces the drawing of the board. */
        public Builder board(String board) {
            this.board = board;
            return this;
        }

        /** Sets the rules. They must have cascades, so {@link Rules#TABLA} is not allowed. */
        public Builder rules(Rules rules) {
            this.rules = rules;
            return this;
        }

        /** Sets the number of colours, from 1 to 9, and makes them all equally likely. */
        public Builder colours(int count) {
            return weights(Collections.nCopies(Bounds.check("colours", count, 1, 9), 1));
        }

        /**
         * Sets the colours and their relative chances. The list has one weight for each colour, beginning with colour
         * 1. A weight is from 0 to 1,000, and at least one must be above 0.
         */
        public Builder weights(List<Integer> weights) {
            Bounds.check("colours", weights.size(), 1, 9);
            if (weights.stream()
                            .mapToInt(weight -> Bounds.check("weights", weight, 0, 1000))
                            .sum()
                    == 0) {
                throw InputException.invalid("every weight is 0; expected at least one colour")
                        .in("weights");
            }
            this.weights = List.copyOf(weights);
            return this;
        }

        /**
         * Sets the jelly from a drawing of the same size as the board. Each cell has its number of layers, or {@code .}
         * for none.
         */
        public Builder jelly(String drawing) {
            jelly = drawing;
            return this;
        }

        /** Sets the move limit, from 1 to 1,000. */
        public Builder moves(int moves) {
            this.moves = Bounds.check("moves", moves, 1, MAX_MOVES);
            return this;
        }

        /** Adds a goal. */
        public Builder goal(Goal goal) {
            goals.add(goal);
            return this;
        }

        /** Replaces all the goals. */
        public Builder goals(List<Goal> goals) {
            this.goals.clear();
            this.goals.addAll(goals);
            return this;
        }

        /** Sets the only cells at which new pieces enter. This switches {@link Rules#spawners} on. */
        public Builder spawners(List<Cell> cells) {
            spawners = Optional.of(List.copyOf(cells));
            return this;
        }

        /** Sets the cells at which items leave the board. By default they leave at the lowest cell of each column. */
        public Builder exits(List<Cell> cells) {
            exits = Optional.of(List.copyOf(cells));
            return this;
        }

        /** Adds a portal. A piece that falls out of the cell {@code from} comes in at the cell {@code to}. */
        public Builder portal(Cell from, Cell to) {
            portals.add(new Portal(from, to));
            return this;
        }

        /** Sets the scores that a won game needs for one, two and three stars. */
        public Builder stars(int one, int two, int three) {
            if (one < 0 || two < one || three < two) {
                throw InputException.invalid("the stars are at " + one + ", " + two + " and " + three
                                + "; expected three scores from 0 up, the lowest first")
                        .in("stars");
            }
            stars = List.of(one, two, three);
            return this;
        }

        /** Sets the stars from a list of three scores, or removes them if the list is empty. */
        Builder stars(List<Integer> scores) {
            stars = scores;
            return this;
        }

        Builder defaultSpawners() {
            spawners = Optional.empty();
            return this;
        }

        Builder defaultExits() {
            exits = Optional.empty();
            return this;
        }

        Builder noPortals() {
            portals.clear();
            return this;
        }

        /**
         * Builds the level.
         *
         * @throws InputException if the board cannot be read, if there is no goal, or if the settings do not fit
         *     together
         */
        public Level build() {
            Settings settings = new Settings(
                    board,
                    jelly,
                    spawners.isPresent() ? rules.toBuilder().spawners(true).build() : rules,
                    weights,
                    moves,
                    List.copyOf(goals),
                    spawners,
                    exits,
                    List.copyOf(portals),
                    stars);
            return new Level(settings, LevelCompiler.compile(settings));
        }
    }
}
