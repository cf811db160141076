package dev.bestmove.match3.play;

import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.engine.Grid;
import dev.bestmove.match3.engine.Mechanics;
import java.util.List;
import java.util.stream.IntStream;

/** A level as the bots and the dealer take it. It has no move limit, since they must not know it. Immutable. */
public final class CompiledLevel {
    /** A {@link CellCode} for each cell, in reading order. */
    final int[] template;

    /** Each colour that may enter, as often as its weight. */
    final byte[] bag;

    final Objective[] objectives;

    private final Mechanics mechanics;
    private final Grid grid;

    /** {@code grid} has the template's fixed cells, and any jelly. */
    public CompiledLevel(Mechanics mechanics, Grid grid, int[] template, byte[] bag, List<Objective> objectives) {
        this.mechanics = mechanics;
        this.grid = grid.copy();
        this.template = template.clone();
        this.bag = bag.clone();
        this.objectives = objectives.toArray(Objective[]::new);
    }

    /** A game that has not been dealt yet. All of them are copies of each other. */
    public GameState blank() {
        GameState game = new GameState(mechanics, grid, bag, 0);
        for (Objective objective : objectives) {
            if (objective.kind() == Objective.Kind.COLOUR) {
                game.watch(objective.colour());
            }
        }
        return game;
    }

    public boolean isWon(GameState game) {
        for (Objective objective : objectives) {
            if (objective.left(game) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Whether the level has none of what an objective asks for. */
    public boolean lacks(Objective objective) {
        return objective.kind() == Objective.Kind.COLOUR
                ? grid.count(objective.colour()) == 0
                        && IntStream.range(0, bag.length).noneMatch(i -> bag[i] == objective.colour())
                : objective.left(blank()) == 0;
    }
}
