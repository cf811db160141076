package dev.bestmove.match3.play;

import dev.bestmove.match3.engine.GameState;
import dev.bestmove.match3.engine.Objective;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Grid;
import java.util.Arrays;

/** How much of a level's goals a game has still to do, as the bots judge it. For one thread. */
final class GoalProgress {
    /** An item's last step, out of the board, is worth this many cells of its way. */
    private static final int LEAVING = 3;

    private final Objective[] objectives;
    private final double[] shares;
    /** By spot, the work that an item there still needs. Empty if no goal asks for items. */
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

    /** From 1 at the start to 0 once the game is won. Every goal has an equal part in it. */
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
        // A special that has been made is half of the work.
        return goal.kind() == Objective.Kind.SPECIALS ? left - Math.min(left, game.grid.specialCount()) / 2.0 : left;
    }

    /** The journeys of so many items, the nearest first. One that is not there is never brought. */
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
