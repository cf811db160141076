package dev.bestmove.match3.engine;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Chooses the cell to which a flyer goes. */
final class Flights {
    private static final Comparator<Objective> URGENT_FIRST =
            Comparator.comparing(Objective::kind).thenComparingInt(goal -> -goal.which());

    private final GameState game;
    private final Objective[] goals;

    Flights(GameState game) {
        this.game = game;
        goals = game.setting.goals.stream().sorted(URGENT_FIRST).toArray(Objective[]::new);
    }

    /** The first cell that an unmet goal needs or else the first plain piece, of those that the wave has not hit. */
    int target(long[] lined, long[] blasted) {
        for (Objective goal : goals) {
            int spot = goal.left(game) > 0 ? first(goal, lined, blasted) : Spot.NONE;
            if (spot != Spot.NONE) {
                return spot;
            }
        }
        return first(null, lined, blasted);
    }

    private int first(@Nullable Objective goal, long[] lined, long[] blasted) {
        Grid grid = game.grid;
        for (int word = 0; word < lined.length; word++) {
            long breakable = grid.pieces(word) & ~grid.items(word) | grid.held(word) | grid.layered(Grid.CRATES, word);
            long cells = (goal == null ? grid.plain(word) : goal.needs(grid, word) & breakable)
                    & ~(lined[word] | blasted[word]);
            if (cells != 0) {
                return Spot.lowest(word, cells);
            }
        }
        return Spot.NONE;
    }
}
