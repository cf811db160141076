package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.engine.Grid;
import dev.bestmove.match3.play.CompiledLevel;
import dev.bestmove.match3.play.Starter;
import dev.bestmove.match3.text.BoardText;
import dev.bestmove.match3.text.Symbols;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A board to be dealt, the colours that enter it, a move limit and goals. Immutable. */
public final class Level {
    static final int MOST_MOVES = 1000;

    final CompiledLevel compiled;

    private final Rules rules;
    private final int moves;
    private final List<Goal> goals;

    private Level(Builder builder) {
        rules = builder.rules;
        moves = builder.moves;
        goals = List.copyOf(builder.goals);

        if (!rules.cascades()) {
            throw InputException.invalid("a level needs rules under which lines vanish")
                    .in("rules");
        }
        int[] template;
        Grid grid;
        try {
            BoardText drawn = new BoardText(builder.board);
            template = drawn.codes(Symbols.DIGITS, true);
            grid = Grid.of(drawn.rows(), drawn.columns(), template);
            new Board(grid, Symbols.DIGITS, drawn).check(rules, true);
        } catch (InputException e) {
            throw e.in("board");
        }
        if (!builder.jelly.isBlank()) {
            spreadJelly(builder.jelly, grid);
        }
        compiled = new CompiledLevel(
                rules.mechanics,
                grid,
                template,
                builder.bag,
                goals.stream().map(goal -> goal.objective).toList());
    }

    /** Begins a level on a board in which {@code ?} is a random piece, and {@code @} or {@code @:2} a crate. */
    public static Builder on(String board) {
        return new Builder(board);
    }

    private static void spreadJelly(String drawing, Grid grid) {
        try {
            BoardText.spreadJelly(drawing, grid);
        } catch (InputException e) {
            throw e.in("jelly");
        }
    }

    private void checkGoals() {
        if (goals.isEmpty()) {
            throw InputException.invalid("a level needs a goal").in("goals");
        }
        for (Goal goal : goals) {
            if (compiled.lacks(goal.objective)) {
                throw InputException.invalid("the goal is " + goal + ", but the level has none")
                        .in("goals");
            }
        }
    }

    /** The move limit. */
    public int moves() {
        return moves;
    }

    /** The goals, all of which must be met. */
    public List<Goal> goals() {
        return goals;
    }

    /** Whether a game that this level started has met every goal. */
    public boolean isWon(Game game) {
        return compiled.isWon(game.state);
    }

    /**
     * Deals a game with no standing line and, if it has random pieces, at least one move. Lines among the fixed pieces
     * vanish first, and count for no goal.
     */
    public Game start(long seed) {
        GameState game = compiled.blank();
        new Starter(compiled, GameState.stopCheck(Effort.FULL)).start(game, seed);
        return Game.atRest(rules, Symbols.DIGITS, game);
    }

    /** Collects a level's settings. Unless changed: classic rules, five colours, 20 moves, no jelly. */
    public static final class Builder {
        private final String board;
        private final List<Goal> goals = new ArrayList<>();
        private Rules rules = Rules.CLASSIC;
        private byte[] bag = {1, 2, 3, 4, 5};
        private String jelly = "";
        private int moves = 20;

        private Builder(String board) {
            this.board = board;
        }

        /** The rules. */
        public Builder rules(Rules rules) {
            this.rules = rules;
            return this;
        }

        /** So many colours, 1 to 9, all equally likely. */
        public Builder colours(int count) {
            return weights(Collections.nCopies(Bounds.check("colours", count, 1, 9), 1));
        }

        /** How likely each colour is, from colour 1 on: a whole number from 0 to 1,000 for each. */
        public Builder weights(List<Integer> weights) {
            ByteArrayOutputStream colours = new ByteArrayOutputStream();
            for (int colour = 1; colour <= Bounds.check("colours", weights.size(), 1, 9); colour++) {
                for (int n = Bounds.check("weights", weights.get(colour - 1), 0, 1000); n > 0; n--) {
                    colours.write(colour);
                }
            }
            if (colours.size() == 0) {
                throw InputException.invalid("every weight is 0; expected at least one colour")
                        .in("weights");
            }
            bag = colours.toByteArray();
            return this;
        }

        /** A drawing as large as the board, with the layers of jelly under each cell, or {@code .} for none. */
        public Builder jelly(String drawing) {
            jelly = drawing;
            return this;
        }

        /** The move limit, 1 to 1,000. */
        public Builder moves(int moves) {
            this.moves = Bounds.check("moves", moves, 1, MOST_MOVES);
            return this;
        }

        /** Adds a goal. */
        public Builder goal(Goal goal) {
            goals.add(goal);
            return this;
        }

        /** Checks the settings against each other. */
        public Level build() {
            Level level = new Level(this);
            level.checkGoals();
            return level;
        }
    }
}
