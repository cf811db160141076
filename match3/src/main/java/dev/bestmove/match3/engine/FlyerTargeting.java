package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Grid;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Chooses the cell that a flyer hits. */
final class FlyerTargeting {
    private static final Comparator<Objective> URGENT_FIRST =
            Comparator.comparing(Objective::kind).thenComparingInt(goal -> -goal.which());

    private final GameState game;
    private final Objective[] goals;

    FlyerTargeting(GameState game) {
        this.game = game;
        goals = game.config.goals.stream().sorted(URGENT_FIRST).toArray(Objective[]::new);
    }

    /**
     * Returns the first cell where a hit helps an unmet goal or, if there is none, the first plain piece. Cells that
     * this wave already hits are skipped. Returns {@link BitIndex#NONE} if no cell is left.
     */
    int target(long[] lined, long[] blasted) {
        for (Objective goal : goals) {
            int bitIndex = goal.left(game) > 0 ? first(goal, lined, blasted) : BitIndex.NONE;
            if (bitIndex != BitIndex.NONE) {
                return bitIndex;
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
                return BitIndex.lowest(word, cells);
            }
        }
        return BitIndex.NONE;
    }
}
