package dev.bestmove.match3;

import dev.bestmove.core.Effort;
import dev.bestmove.core.InputException;
import dev.bestmove.core.internal.Bounds;
import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** A board to be dealt, the colours that enter it, a move limit and goals. Immutable. */
public final class Level {
    static final int MOST_MOVES = 1000;

    private final Rules rules;
    private final Board board;
    private final int[] template;
    private final byte[] bag;
    private final int moves;
    private final List<Goal> goals;

    private Level(Builder builder) {
        rules = builder.rules;
        moves = builder.moves;
        goals = List.copyOf(builder.goals);
        bag = builder.bag;
        if (!rules.cascades()) {
            throw InputException.invalid("a level needs rules under which lines vanish")
                    .in("rules");
        }
        try {
            Sketch sketch = new Sketch(builder.board);

            template = sketch.codes(Notation.DIGITS, true);
            board = new Board(sketch.rows, sketch.columns, template, Notation.DIGITS, sketch);
            board.check(rules, true);
        } catch (InputException e) {
            throw e.in("board");
        }
        if (!builder.jelly.isBlank()) {
            spreadJelly(builder.jelly);
        }
    }

    /** Begins a level on a board in which {@code ?} is a random piece, and {@code @} or {@code @:2} a crate. */
    public static Builder on(String board) {
        return new Builder(board);
    }

    private void spreadJelly(String drawing) {
        try {
            Sketch sketch = new Sketch(drawing, board.rows(), board.columns());
            if (sketch.rows != board.rows() || sketch.columns != board.columns()) {
                throw InputException.invalid("the jelly is " + sketch.rows + " x " + sketch.columns + "; expected "
                        + board.rows() + " x " + board.columns() + ", like the board");
            }
            for (int i = 0; i < template.length; i++) {
                String cell = sketch.cells.get(i);
                boolean open = template[i] != Code.WALL && template[i] != Code.GAP;
                if (open && cell.matches("[1-9]")) {
                    int spot = board.grid.terrain.spot(i % sketch.columns, sketch.rows - 1 - i / sketch.columns);
                    board.grid.addLayers(Grid.JELLY, spot, cell.charAt(0) - '0');
                } else if (!cell.matches("[.0_#]")) {
                    throw sketch.expected(i, open ? "1 to 9 layers, or . for none" : "no jelly on a wall or gap");
                }
            }
        } catch (InputException e) {
            throw e.in("jelly");
        }
    }

    private void checkGoals() {
        if (goals.isEmpty()) {
            throw InputException.invalid("a level needs a goal").in("goals");
        }
        Game blank = blank();
        for (Goal goal : goals) {
            boolean absent = goal.kind == Goal.Kind.COLOUR
                    ? board.grid.count(goal.colour) == 0
                            && IntStream.range(0, bag.length).noneMatch(i -> bag[i] == goal.colour)
                    : goal.left(blank) == 0;
            if (absent) {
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
        for (int i = 0; i < goals.size(); i++) {
            if (goals.get(i).left(game) > 0) {
                return false;
            }
        }
        return true;
    }

    /**
     * Deals a game with no standing line and, if it has random pieces, at least one move. Lines among the fixed pieces
     * vanish first, and count for no goal.
     */
    public Game start(long seed) {
        Game game = blank();
        new Starter(Match3.stopCheck(Effort.FULL)).start(game, seed);
        return game.atRest();
    }

    Game blank() {
        Game game = new Game(rules, board, bag, 0);
        for (Goal goal : goals) {
            game.cascade.watched |= goal.kind == Goal.Kind.COLOUR ? 1 << goal.colour : 0;
        }
        return game;
    }

    /** Deals game after game, reusing its buffers. For one thread. */
    final class Starter {
        private final Game blank = blank();
        private final Dealer dealer = new Dealer(board.grid.terrain, template, bag);
        private final Dice dice = new Dice(0);
        private final boolean fixed = IntStream.of(template).noneMatch(code -> code == Code.RANDOM);

        private final StopCheck stop;

        Starter(StopCheck stop) {
            this.stop = stop;
        }

        /** The game is not ready if the check says stop, or if it is cut off. */
        void start(Game game, long seed) {
            dice.reseed(Dice.stream(seed, 2));
            for (int attempt = 0; attempt < dealer.attempts(); attempt++) {
                game.set(blank);
                game.reseed(seed);
                if (stop.spend(template.length)) {
                    return;
                }
                if (dealer.deal(game.grid, dice)) {
                    game.settle(false);
                    if (stop.spend(game.nodes()) || game.isCutOff()) {
                        return;
                    }
                    if (fixed || game.moveCount() > 0) {
                        game.shuffleIfStuck(stop);
                        return;
                    }
                }
            }
            throw InputException.invalid("found no way to deal this board with no line and a move;"
                            + " it needs more colours, or more room")
                    .in("colours");
        }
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
