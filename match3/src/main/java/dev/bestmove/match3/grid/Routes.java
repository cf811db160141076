package dev.bestmove.match3.grid;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The paths that pieces can take on a board: where they enter, fall, go through portals, slide and leave. Routes depend
 * only on the {@link Terrain}, and not on what is on the cells. They are immutable.
 *
 * <p>Each cell has at most one {@link #next} cell that its piece falls to, and at most one {@link #previous} cell that
 * a piece falls in from. So the cells form chains, and no falling piece overtakes another on its chain.
 */
public final class Routes {
    public final Terrain terrain;
    /** Whether new pieces enter only at {@link #spawners}. Otherwise they appear in any cell that is left empty. */
    public final boolean spawning;

    public final long[] spawners;
    public final long[] exits;

    public final boolean diagonal;
    /** The cells and gaps from which a piece can fall to the position directly below. */
    public final long[] linked;
    /** The cells into which a piece may slide from the upper left. */
    public final long[] takesLeft;

    /** The cells into which a piece may slide from the upper right. */
    public final long[] takesRight;
    /** The bit index at which each portal begins. {@link #outlets} has the matching ends. */
    public final int[] entrances;

    public final int[] outlets;

    /** For each bit index, the outlet of the portal that begins there. Empty if there are no portals. */
    private final int[] jumps;

    /** For each bit index, the entrance of the portal that ends there. Empty if there are no portals. */
    private final int[] arrivals;

    /** The bit indexes of a portal's two ends. */
    public record Portal(int entrance, int outlet) {}

    /** Routes with the default spawners and exits, and no portals. */
    public Routes(Terrain terrain, boolean spawning, boolean diagonal) {
        this(terrain, spawning, diagonal, tops(terrain), bottoms(terrain), List.of());
    }

    /** No two portals may share an entrance or an outlet. Routes that have a {@link #loop} must not be played on. */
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
        jumps = new int[portals.isEmpty() ? 0 : terrain.words * BitIndex.PER_WORD];
        Arrays.fill(jumps, BitIndex.NONE);
        arrivals = jumps.clone();
        for (int i = 0; i < entrances.length; i++) {
            entrances[i] = portals.get(i).entrance;
            outlets[i] = portals.get(i).outlet;
            jumps[entrances[i]] = outlets[i];
            arrivals[outlets[i]] = entrances[i];
            BitIndex.remove(linked, entrances[i]);
            linked[BitIndex.word(outlets[i])] &= ~(BitIndex.mask(outlets[i]) << 1);
        }
        if (diagonal && !portals.isEmpty() && loop() < 0) {
            forbidCircularSlides();
        }
    }

    /** The top cell of each column, unless a wall is above it. */
    public static long[] tops(Terrain terrain) {
        long[] tops = new long[terrain.words];
        for (int x = 0; x < terrain.columns; x++) {
            int word = BitIndex.word(terrain.bitIndex(x, 0));
            long column = terrain.stretch(x, 0, terrain.rows - 1);
            tops[word] |= Long.highestOneBit(column & ~terrain.gaps[word]) & terrain.open[word];
        }
        return tops;
    }

    /** The lowest cell of each column. */
    public static long[] bottoms(Terrain terrain) {
        long[] bottoms = new long[terrain.words];
        for (int x = 0; x < terrain.columns; x++) {
            int word = BitIndex.word(terrain.bitIndex(x, 0));
            bottoms[word] |= Long.lowestOneBit(terrain.stretch(x, 0, terrain.rows - 1) & terrain.open[word]);
        }
        return bottoms;
    }

    /** Whether there are no spawners, slides or portals, so that pieces only fall straight down. */
    public boolean areColumns() {
        return !spawning && !diagonal && entrances.length == 0;
    }

    public boolean isEntrance(int bitIndex) {
        return jumps.length > 0 && jumps[bitIndex] != BitIndex.NONE;
    }

    /** The cell to which a piece falls from this one, or {@link BitIndex#NONE}. */
    public int next(int bitIndex) {
        if (isEntrance(bitIndex)) {
            return jumps[bitIndex];
        }
        for (int at = bitIndex; BitIndex.isIn(linked, at); at--) {
            if (terrain.isOpen(at - 1)) {
                return at - 1;
            }
        }
        return BitIndex.NONE;
    }

    /** The cell from which a piece falls to this one, or {@link BitIndex#NONE}. */
    private int previous(int bitIndex) {
        if (arrivals.length > 0 && arrivals[bitIndex] != BitIndex.NONE) {
            return arrivals[bitIndex];
        }
        for (int at = bitIndex + 1; BitIndex.word(at) == BitIndex.word(bitIndex) && BitIndex.isIn(linked, at); at++) {
            if (terrain.isOpen(at)) {
                return at;
            }
        }
        return BitIndex.NONE;
    }

    /** The chains along which pieces fall. Each lists its cells from the last, where pieces stop, to the first. */
    public int[][] chains() {
        return BitIndex.all(terrain.open)
                .filter(bitIndex -> next(bitIndex) == BitIndex.NONE)
                .mapToObj(end -> IntStream.iterate(end, bitIndex -> bitIndex != BitIndex.NONE, this::previous)
                        .toArray())
                .toArray(int[][]::new);
    }

    /** The cell to which a piece may slide, or {@link BitIndex#NONE}. {@code side} is 1 for right and -1 for left. */
    private int slide(int bitIndex, int side) {
        int to = terrain.neighbour(bitIndex, side, -1);
        return diagonal && to != BitIndex.NONE && BitIndex.isIn(side > 0 ? takesLeft : takesRight, to)
                ? to
                : BitIndex.NONE;
    }

    /** Every cell that a piece may reach from this one in one fall, jump or slide. */
    public IntStream onward(int bitIndex) {
        return IntStream.of(next(bitIndex), slide(bitIndex, 1), slide(bitIndex, -1))
                .filter(to -> to != BitIndex.NONE);
    }

    /** The index of a portal whose outlet leads back to its own entrance, or -1 if the portals form no loop. */
    public int loop() {
        for (int i = 0; i < entrances.length; i++) {
            int bitIndex = outlets[i];
            while (bitIndex != BitIndex.NONE && bitIndex != entrances[i]) {
                bitIndex = next(bitIndex);
            }
            if (bitIndex != BitIndex.NONE) {
                return i;
            }
        }
        return -1;
    }

    /**
     * Forbids the slides that could make a piece circle for ever. A slide is forbidden if its target has more portals
     * ahead of it than its source, and a path leads from the target back to the source.
     *
     * <p>Every other step of a circle either reduces the number of portals ahead, or keeps that number and moves down.
     * So no circle remains.
     */
    private void forbidCircularSlides() {
        int[] ahead = new int[jumps.length];
        for (int[] chain : chains()) {
            for (int i = 1; i < chain.length; i++) {
                ahead[chain[i]] = ahead[chain[i - 1]] + (isEntrance(chain[i]) ? 1 : 0);
            }
        }
        int[][] ways = new int[jumps.length][0];
        BitIndex.all(terrain.open)
                .forEach(bitIndex -> ways[bitIndex] = onward(bitIndex).toArray());
        for (int from : BitIndex.all(terrain.open).toArray()) {
            for (int side = -1; side <= 1; side += 2) {
                int to = slide(from, side);
                if (to != BitIndex.NONE && ahead[to] > ahead[from] && leads(ways, to, from)) {
                    BitIndex.remove(side > 0 ? takesLeft : takesRight, to);
                }
            }
        }
    }

    private static boolean leads(int[][] ways, int from, int to) {
        boolean[] seen = new boolean[ways.length];
        Deque<Integer> due = new ArrayDeque<>(List.of(from));
        while (!due.isEmpty() && !seen[to]) {
            for (int bitIndex : ways[due.pop()]) {
                if (!seen[bitIndex]) {
                    seen[bitIndex] = true;
                    due.push(bitIndex);
                }
            }
        }
        return seen[to];
    }
}
