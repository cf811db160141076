package dev.bestmove.match3.engine;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The ways that pieces take over a terrain: where they enter, fall, jump, slide and leave. Immutable.
 *
 * <p>A cell has at most one {@link #next} cell and one {@link #previous}, so straight falls run along chains, in which
 * no piece passes another. What lies on the cells plays no part here.
 */
public final class Routes {
    public final Terrain terrain;
    /** Whether pieces enter at {@link #spawners} alone. If not, they enter wherever a cell is left empty. */
    public final boolean spawning;

    public final long[] spawners;
    public final long[] exits;

    final boolean diagonal;
    /** The cells and gaps from which a piece goes on to the one below. */
    final long[] linked;
    /** The cells that may take a piece from above and to the left, and from above and to the right. */
    final long[] takesLeft;

    final long[] takesRight;
    /** The two spots of each portal. */
    final int[] entrances;

    final int[] outlets;

    /** By spot, where its portal leads and where the portal to it begins. Empty if there are no portals. */
    private final int[] jumps;

    private final int[] arrivals;

    /** A portal, by its spots. */
    public record Portal(int entrance, int outlet) {}

    /** The usual spawners and exits, and no portals. */
    public Routes(Terrain terrain, Mechanics mechanics) {
        this(terrain, mechanics.spawners(), mechanics.diagonal(), tops(terrain), bottoms(terrain), List.of());
    }

    /** No two portals may share an entrance or an outlet. Nothing may be played while there is a {@link #loop}. */
    public Routes(
            Terrain terrain, boolean spawning, boolean diagonal, long[] spawners, long[] exits, List<Portal> portals) {
        this.terrain = terrain;
        this.spawning = spawning;
        this.diagonal = diagonal;
        this.spawners = spawners;
        this.exits = exits;
        linked = new long[terrain.words];
        for (int word = 0; word < linked.length; word++) {
            long way = terrain.open[word] | terrain.gaps[word];
            linked[word] = way & way << 1;
        }
        takesLeft = terrain.open.clone();
        takesRight = terrain.open.clone();
        entrances = new int[portals.size()];
        outlets = new int[portals.size()];
        jumps = new int[portals.isEmpty() ? 0 : terrain.words * Spot.PER_WORD];
        Arrays.fill(jumps, Spot.NONE);
        arrivals = jumps.clone();
        for (int i = 0; i < entrances.length; i++) {
            entrances[i] = portals.get(i).entrance;
            outlets[i] = portals.get(i).outlet;
            jumps[entrances[i]] = outlets[i];
            arrivals[outlets[i]] = entrances[i];
            Spot.remove(linked, entrances[i]);
            linked[Spot.word(outlets[i])] &= ~(Spot.mask(outlets[i]) << 1);
        }
        if (diagonal && !portals.isEmpty() && loop() < 0) {
            barCircles();
        }
    }

    /** The top cell of each column, unless a wall is above it. */
    public static long[] tops(Terrain terrain) {
        long[] tops = new long[terrain.words];
        for (int x = 0; x < terrain.columns; x++) {
            int word = Spot.word(terrain.spot(x, 0));
            long column = terrain.stretch(x, 0, terrain.rows - 1);
            tops[word] |= Long.highestOneBit(column & ~terrain.gaps[word]) & terrain.open[word];
        }
        return tops;
    }

    /** The lowest cell of each column. */
    public static long[] bottoms(Terrain terrain) {
        long[] bottoms = new long[terrain.words];
        for (int x = 0; x < terrain.columns; x++) {
            int word = Spot.word(terrain.spot(x, 0));
            bottoms[word] |= Long.lowestOneBit(terrain.stretch(x, 0, terrain.rows - 1) & terrain.open[word]);
        }
        return bottoms;
    }

    boolean areColumns() {
        return !spawning && !diagonal && entrances.length == 0;
    }

    public boolean isEntrance(int spot) {
        return jumps.length > 0 && jumps[spot] != Spot.NONE;
    }

    /** The cell to which a piece falls from this one, or {@link Spot#NONE}. */
    public int next(int spot) {
        if (isEntrance(spot)) {
            return jumps[spot];
        }
        for (int at = spot; Spot.isIn(linked, at); at--) {
            if (terrain.isOpen(at - 1)) {
                return at - 1;
            }
        }
        return Spot.NONE;
    }

    /** The cell from which a piece falls to this one, or {@link Spot#NONE}. */
    private int previous(int spot) {
        if (arrivals.length > 0 && arrivals[spot] != Spot.NONE) {
            return arrivals[spot];
        }
        for (int at = spot + 1; Spot.word(at) == Spot.word(spot) && Spot.isIn(linked, at); at++) {
            if (terrain.isOpen(at)) {
                return at;
            }
        }
        return Spot.NONE;
    }

    /** Each chain of cells that pieces fall along, from its end up. */
    public int[][] chains() {
        return Spot.all(terrain.open)
                .filter(spot -> next(spot) == Spot.NONE)
                .mapToObj(end -> IntStream.iterate(end, spot -> spot != Spot.NONE, this::previous)
                        .toArray())
                .toArray(int[][]::new);
    }

    /** The cell to which a piece may slide, on its right for 1 and its left for -1, or {@link Spot#NONE}. */
    private int slide(int spot, int side) {
        int to = terrain.neighbour(spot, side, -1);
        return diagonal && to != Spot.NONE && Spot.isIn(side > 0 ? takesLeft : takesRight, to) ? to : Spot.NONE;
    }

    /** Every cell that a piece may reach from this one in one fall, jump or slide. */
    public IntStream onward(int spot) {
        return IntStream.of(next(spot), slide(spot, 1), slide(spot, -1)).filter(to -> to != Spot.NONE);
    }

    /** The index of a portal from which a piece would fall back to it, or -1. */
    public int loop() {
        for (int i = 0; i < entrances.length; i++) {
            int spot = outlets[i];
            while (spot != Spot.NONE && spot != entrances[i]) {
                spot = next(spot);
            }
            if (spot != Spot.NONE) {
                return i;
            }
        }
        return -1;
    }

    /**
     * Bars each slide to a cell with more portals ahead of it, if the piece could come back from there. Any other step
     * in a circle leaves fewer portals ahead, or as many and a lower row, so no circle remains.
     */
    private void barCircles() {
        int[] ahead = new int[jumps.length];
        for (int[] chain : chains()) {
            for (int i = 1; i < chain.length; i++) {
                ahead[chain[i]] = ahead[chain[i - 1]] + (isEntrance(chain[i]) ? 1 : 0);
            }
        }
        int[][] ways = new int[jumps.length][0];
        Spot.all(terrain.open).forEach(spot -> ways[spot] = onward(spot).toArray());
        for (int from : Spot.all(terrain.open).toArray()) {
            for (int side = -1; side <= 1; side += 2) {
                int to = slide(from, side);
                if (to != Spot.NONE && ahead[to] > ahead[from] && leads(ways, to, from)) {
                    Spot.remove(side > 0 ? takesLeft : takesRight, to);
                }
            }
        }
    }

    private static boolean leads(int[][] ways, int from, int to) {
        boolean[] seen = new boolean[ways.length];
        Deque<Integer> due = new ArrayDeque<>(List.of(from));
        while (!due.isEmpty() && !seen[to]) {
            for (int spot : ways[due.pop()]) {
                if (!seen[spot]) {
                    seen[spot] = true;
                    due.push(spot);
                }
            }
        }
        return seen[to];
    }
}
