package dev.bestmove.match3.play;

import dev.bestmove.match3.engine.CellCode;
import dev.bestmove.match3.engine.Routes;
import dev.bestmove.match3.engine.Spot;
import dev.bestmove.match3.engine.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** Where pieces and items of a level could ever go, with every crate and blocker gone and the best of luck. */
final class Reach {
    static final int NEVER = Integer.MAX_VALUE;

    /** What it takes to swap an item along, in cells of fall. */
    private static final int SWAP = 4;

    private static final int[][] SIDES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private final CompiledLevel level;
    private final Routes routes;
    private final Terrain terrain;

    private record Way(int from, int cost) {}

    Reach(CompiledLevel level) {
        this.level = level;
        routes = level.setting.routes;
        terrain = routes.terrain;
    }

    IntStream neighbours(int spot) {
        return Arrays.stream(SIDES)
                .mapToInt(side -> terrain.neighbour(spot, side[0], side[1]))
                .filter(other -> other != Spot.NONE);
    }

    /** Whether the cell has room for a line or square through it that leaves out another, or {@link Spot#NONE}. */
    boolean canMatch(int spot, int without) {
        for (int[] side : SIDES) {
            int dx = side[0], dy = side[1];
            boolean line = usable(spot, 2 * dx, 2 * dy, without) || usable(spot, -dx, -dy, without);
            boolean square = level.setting.mechanics.squares()
                    && usable(spot, -dy, dx, without)
                    && usable(spot, dx - dy, dy + dx, without);
            if (usable(spot, dx, dy, without) && (line || square)) {
                return true;
            }
        }
        return false;
    }

    private boolean usable(int spot, int dx, int dy, int without) {
        int other = terrain.neighbour(spot, dx, dy);
        return other != Spot.NONE && other != without;
    }

    /** By spot, how far an item there has to go to an exit, or {@link #NEVER}. */
    int[] toExits() {
        List<List<Way>> into = new ArrayList<>();
        int[] far = new int[terrain.words * Spot.PER_WORD];
        Arrays.fill(far, NEVER);
        IntStream.range(0, far.length).forEach(spot -> into.add(new ArrayList<>()));
        Spot.all(terrain.open).forEach(from -> {
            routes.onward(from).forEach(to -> into.get(to).add(new Way(from, to == routes.next(from) ? 1 : SWAP)));
            // The piece that takes the item's place must make a line there.
            neighbours(from)
                    .filter(to -> canMatch(from, to))
                    .forEach(to -> into.get(to).add(new Way(from, SWAP)));
        });
        Deque<Integer> due = new ArrayDeque<>(Spot.all(routes.exits).boxed().toList());
        due.forEach(exit -> far[exit] = 0);
        while (!due.isEmpty()) {
            int to = due.remove();
            for (Way way : into.get(to)) {
                if (far[to] + way.cost < far[way.from]) {
                    far[way.from] = far[to] + way.cost;
                    due.add(way.from);
                }
            }
        }
        return far;
    }

    /** The cells that hold a piece at first, or that one can come to. A swap fills no cell that was empty. */
    long[] supplied() {
        boolean refill = level.setting.mechanics.refill();
        long[] supplied = new long[terrain.words];
        Deque<Integer> due = new ArrayDeque<>();
        for (int i = 0; i < terrain.cells(); i++) {
            int spot = terrain.spotAt(i);
            int content = CellCode.content(level.template[i]);
            boolean enters = refill && Spot.isIn(routes.spawning ? routes.spawners : terrain.open, spot);
            if (enters || content == CellCode.RANDOM || CellCode.isPiece(content)) {
                due.add(spot);
            }
        }
        while (!due.isEmpty()) {
            int spot = due.remove();
            if (!Spot.isIn(supplied, spot)) {
                Spot.add(supplied, spot);
                routes.onward(spot).forEach(due::add);
            }
        }
        return supplied;
    }
}
