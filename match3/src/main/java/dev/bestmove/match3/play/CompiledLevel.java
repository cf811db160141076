package dev.bestmove.match3.play;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.engine.GameConfig;
import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.engine.Mechanics;
import dev.bestmove.match3.engine.Objective;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Routes;
import java.util.List;
import java.util.stream.IntStream;

/**
 * An immutable level in the form that the bots and the dealer use. It has no move limit, because bots must not see it.
 */
public final class CompiledLevel {
    public final GameConfig config;

    /** A {@link CellCode} for each cell, in reading order. */
    final int[] template;

    /** The colours from which pieces are drawn. Each is repeated as many times as its weight. */
    final byte[] bag;

    final Objective[] objectives;

    /** The board before it is dealt: the template's fixed cells, and any jelly. */
    final Grid grid;

    public CompiledLevel(
            Mechanics mechanics, Routes routes, Grid grid, int[] template, byte[] bag, List<Objective> objectives) {
        config = new GameConfig(mechanics, routes, grid, bag, objectives);
        this.grid = grid.copy();
        this.template = template.clone();
        this.bag = bag.clone();
        this.objectives = objectives.toArray(Objective[]::new);
    }

    /** Returns a new game that has not been dealt. Any two such games can be {@link GameState#set} to each other. */
    public GameState blank() {
        return new GameState(config, grid, 0);
    }

    /** The {@link CellCode} of the cell with this index in reading order. */
    public int code(int index) {
        return template[index];
    }

    public List<Objective> goals() {
        return List.of(objectives);
    }

    public boolean isWon(GameState game) {
        for (Objective objective : objectives) {
            if (objective.left(game) > 0) {
                return false;
            }
        }
        return true;
    }

    /**
     * Plays until the game ends, {@code limit} moves are made, or the search is stopped. Returns the number of moves
     * made.
     */
    int play(GameState game, int limit, Player player, SeededRandom random, StopCheck stop) {
        int moves = 0;
        for (; moves < limit && !stop.stopped() && !game.isCutOff() && !isWon(game) && game.moveCount() > 0; moves++) {
            int choice = player.choose(game, random);
            if (!stop.stopped()) {
                game.make(choice, stop);
            }
        }
        return moves;
    }

    boolean mayDeal(int colour) {
        return IntStream.range(0, bag.length).anyMatch(i -> bag[i] == colour);
    }

    /** Whether the level contains nothing of what a goal asks for, such as no jelly for a jelly goal. */
    public boolean lacks(Objective objective) {
        return switch (objective.kind()) {
            case COLOUR -> grid.count(objective.which()) == 0 && !mayDeal(objective.which());
            case ITEMS -> grid.itemCount() == 0;
            case BLOCKER -> grid.blockers.count(objective.which()) == 0;
            case SPECIALS -> !config.mechanics.specials();
            case JELLY -> grid.jellyLayers() == 0;
            case CRATES -> grid.crateLayers() == 0;
            case SCORE -> false;
        };
    }
}
