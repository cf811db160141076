package dev.bestmove.match3.play;

import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.engine.Objective;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Grid;
import java.util.Arrays;

/** The bots' estimate of how much of a level's goals is still to do. It is not thread-safe. */
final class GoalProgress {
    /** Leaving the board counts as this many cells of an item's distance. */
    private static final int LEAVING = 3;

    private final Objective[] objectives;
    private final double[] shares;
    /** For each bit index, the distance that an item on that cell still has to go. Empty if no goal asks for items. */
    private final int[] distances;

    private final int[] items;

    GoalProgress(CompiledLevel level) {
        objectives = level.objectives;
        boolean carries = Arrays.stream(objectives).anyMatch(goal -> goal.kind() == Objective.Kind.ITEMS);
        distances = carries ? new Reachability(level).toExits() : new int[0];
        int longest = Arrays.stream(distances)
                .filter(far -> far != Reachability.NEVER)
                .max()
                .orElse(0);
        Arrays.setAll(distances, bitIndex -> LEAVING + Math.min(longest + 1, distances[bitIndex]));
        items = new int[level.grid.itemCount()];
        GameState blank = level.blank();
        shares = Arrays.stream(objectives)
                .mapToDouble(goal -> 1.0 / objectives.length / work(goal, blank))
                .toArray();
    }

    /** The share still to do, from 1 at the start to 0 once the game is won. Every goal has the same weight. */
    double left(GameState game) {
        // Most levels have one goal or two, for which a loop would cost more than the work.
        double left = objectives.length > 1 ? left(0, game) + left(1, game) : left(0, game);
        for (int i = 2; i < objectives.length; i++) {
            left += left(i, game);
        }
        return left;
    }

    private double left(int goal, GameState game) {
        return work(objectives[goal], game) * shares[goal];
    }

    private double work(Objective goal, GameState game) {
        long left = goal.left(game);
        if (goal.kind() == Objective.Kind.ITEMS) {
            return itemWork(left, game.grid);
        }
        // Creating a special piece counts as half of setting one off.
        return goal.kind() == Objective.Kind.SPECIALS ? left - Math.min(left, game.grid.specialCount()) / 2.0 : left;
    }

    /**
     * The total distance of the {@code wanted} items that are nearest to an exit. Each wanted item that is not on the
     * board adds 1, so the total cannot reach 0.
     */
    private double itemWork(long wanted, Grid grid) {
        int count = 0;
        for (int word = 0; word < grid.terrain.words; word++) {
            for (long rest = grid.items(word); rest != 0 && count < items.length; rest &= rest - 1) {
                items[count++] = distances[BitIndex.lowest(word, rest)];
            }
        }
        if (wanted < count) {
            Arrays.sort(items, 0, count);
        }
        double work = (double) Math.max(0, wanted - count);
        for (int i = 0; i < Math.min(wanted, count); i++) {
            work += items[i];
        }
        return work;
    }
}
