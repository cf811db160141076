package dev.bestmove.match3.play;

import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Routes;
import dev.bestmove.match3.grid.Terrain;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Works out where a level's pieces and items could ever go, assuming that every crate and blocker is gone and that the
 * refills are as lucky as possible.
 */
final class Reachability {
    static final int NEVER = Integer.MAX_VALUE;

    /** The cost of moving an item by a swap or a slide. Falling one cell costs 1. */
    private static final int SWAP = 4;

    private static final int[][] SIDES = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private final CompiledLevel level;
    private final Routes routes;
    private final Terrain terrain;

    private record Way(int from, int cost) {}

    Reachability(CompiledLevel level) {
        this.level = level;
        routes = level.config.routes;
        terrain = routes.terrain;
    }

    /**
     * Whether there is room for a line or a square through a cell that does not use the cell {@code without}. Pass
     * {@link BitIndex#NONE} to allow every cell.
     */
    boolean canMatch(int bitIndex, int without) {
        for (int[] side : SIDES) {
            int dx = side[0], dy = side[1];
            boolean line = usable(bitIndex, 2 * dx, 2 * dy, without) || usable(bitIndex, -dx, -dy, without);
            boolean square = level.config.mechanics.squares()
                    && usable(bitIndex, -dy, dx, without)
                    && usable(bitIndex, dx - dy, dy + dx, without);
            if (usable(bitIndex, dx, dy, without) && (line || square)) {
                return true;
            }
        }
        return false;
    }

    private boolean usable(int bitIndex, int dx, int dy, int without) {
        int other = terrain.neighbour(bitIndex, dx, dy);
        return other != BitIndex.NONE && other != without;
    }

    /** For each bit index, the cost of the cheapest way from that cell to an exit, or {@link #NEVER}. */
    int[] toExits() {
        List<List<Way>> into = new ArrayList<>();
        int[] far = new int[terrain.words * BitIndex.PER_WORD];
        Arrays.fill(far, NEVER);
        IntStream.range(0, far.length).forEach(bitIndex -> into.add(new ArrayList<>()));
        BitIndex.all(terrain.open).forEach(from -> {
            routes.onward(from).forEach(to -> into.get(to).add(new Way(from, to == routes.next(from) ? 1 : SWAP)));
            // The piece that takes the item's place must make a line there.
            terrain.neighbours(from)
                    .filter(to -> canMatch(from, to))
                    .forEach(to -> into.get(to).add(new Way(from, SWAP)));
        });
        Deque<Integer> due = new ArrayDeque<>(BitIndex.all(routes.exits).boxed().toList());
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

    /**
     * The cells that start with a piece, or that a piece can enter, fall or slide into. Swaps are ignored, since a swap
     * never fills an empty cell.
     */
    long[] supplied() {
        boolean refill = level.config.mechanics.refill();
        IntStream starts = IntStream.range(0, terrain.cells())
                .filter(i -> {
                    int content = CellCode.content(level.template[i]);
                    boolean enters = refill
                            && BitIndex.isIn(routes.spawning ? routes.spawners : terrain.open, terrain.bitIndexAt(i));
                    return enters || content == CellCode.RANDOM || CellCode.isPiece(content);
                })
                .map(terrain::bitIndexAt);
        return terrain.reach(starts, routes::onward);
    }
}
