package dev.bestmove.match3.engine;

import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.CellCode;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.grid.Routes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Follows each piece through one wave, for animation. The grid stores only what is on each cell, so this class works
 * out which piece went where. It reports the steps in an order in which no two pieces collide.
 */
public final class PieceTracker {
    private static final int VACANT = -1;
    private static final int NEW = -2;

    private final Grid grid;
    private final Routes routes;
    private final Listener listener;
    private final int[][] chains;
    /** For each bit index, where the piece now on that cell began the wave, or {@link #VACANT} or {@link #NEW}. */
    private final int[] origins;

    /** For each exit, the cells at which the items that left through it began the wave. */
    private final Map<Integer, List<Integer>> delivered = new TreeMap<>();

    /** Receives the steps that the tracker works out. Cells are bit indexes, and a piece is a {@link CellCode}. */
    public interface Listener {
        void pieceEntered(int at, int piece);

        /** A piece fell straight down or, if {@code jumped}, went through a portal. */
        void pieceMoved(int from, int to, int piece, boolean jumped);
    }

    /** The bit indexes at which a piece began and ended a wave. */
    public record Path(int from, int to) {}

    public PieceTracker(Grid grid, Routes routes, Listener listener) {
        this.grid = grid;
        this.routes = routes;
        this.listener = listener;
        chains = routes.chains();
        origins = new int[grid.terrain.words * BitIndex.PER_WORD];
    }

    private boolean holdsAPiece(int bitIndex) {
        return BitIndex.valueIn(grid.pieces(BitIndex.word(bitIndex)), bitIndex) != 0;
    }

    /** Starts a wave with all the grid's pieces except those in {@code gone}. */
    public void begin(long[] gone) {
        Arrays.setAll(origins, bitIndex -> holdsAPiece(bitIndex) && !BitIndex.isIn(gone, bitIndex) ? bitIndex : VACANT);
        delivered.clear();
    }

    /** Reports the falls since the last call. No piece overtakes another, so a chain's nth piece is still its nth. */
    public void fell() {
        for (int[] chain : chains) {
            int from = 0;
            for (int to = 0; to < chain.length; to++) {
                if (holdsAPiece(chain[to])) {
                    from = Math.max(from, to);
                    while (origins[chain[from]] == VACANT) {
                        from++;
                    }
                    travel(chain, from, to);
                    move(chain[from++], chain[to]);
                }
            }
            assert Arrays.stream(chain).allMatch(bitIndex -> holdsAPiece(bitIndex) == (origins[bitIndex] != VACANT))
                    : "a piece was lost or doubled in a fall";
        }
    }

    /** Reports the new pieces, and their falls from where they entered. */
    public void entered() {
        for (int[] chain : chains) {
            for (int to = 0; to < chain.length; to++) {
                if (holdsAPiece(chain[to]) && origins[chain[to]] == VACANT) {
                    int from = to;
                    while (!isSource(chain, from)) {
                        from++;
                    }
                    listener.pieceEntered(chain[from], grid.piece(chain[to]));
                    travel(chain, from, to);
                    origins[chain[to]] = NEW;
                }
            }
        }
    }

    /**
     * Whether new pieces enter at this position of a chain. Without spawners, they enter at the top of each run of
     * cells that they fill.
     */
    private boolean isSource(int[] chain, int index) {
        return routes.spawning
                ? BitIndex.isIn(routes.spawners, chain[index])
                : index + 1 == chain.length || !holdsAPiece(chain[index + 1]) || origins[chain[index + 1]] != VACANT;
    }

    /** Reports the falls and portal jumps of a piece that went from one position of a chain to another. */
    private void travel(int[] chain, int from, int to) {
        int piece = grid.piece(chain[to]);
        for (int at = from; at > to; ) {
            boolean jumps = routes.isEntrance(chain[at]);
            int end = at - 1;
            while (!jumps && end > to && !routes.isEntrance(chain[end])) {
                end--;
            }
            listener.pieceMoved(chain[at], chain[end], piece, jumps);
            at = end;
        }
    }

    /** Notes that the item on this cell leaves the board. */
    public void leaves(int bitIndex) {
        delivered.computeIfAbsent(bitIndex, exit -> new ArrayList<>()).add(origins[bitIndex]);
        origins[bitIndex] = VACANT;
    }

    /** Notes that a piece has moved, without reporting a step. */
    public void move(int from, int to) {
        int origin = origins[from];
        origins[from] = VACANT;
        origins[to] = origin;
    }

    /** The mask of the cells on which new pieces have come to rest. */
    public long[] newPieces() {
        long[] mask = new long[grid.terrain.words];
        IntStream.range(0, origins.length)
                .filter(bitIndex -> origins[bitIndex] == NEW)
                .forEach(bitIndex -> BitIndex.add(mask, bitIndex));
        return mask;
    }

    /**
     * The path of each piece that was already on the board and has moved. A path is listed after that of any piece
     * which began on its last cell, or which left the board there.
     */
    public List<Path> paths() {
        Map<Integer, Integer> ends = new TreeMap<>();
        Map<Integer, Integer> ahead = new HashMap<>();
        for (int bitIndex = 0; bitIndex < origins.length; bitIndex++) {
            int earlier = bitIndex;
            List<Integer> arrivals = new ArrayList<>(delivered.getOrDefault(bitIndex, List.of()));
            arrivals.add(origins[bitIndex]);
            for (int origin : arrivals) {
                if (origin >= 0 && origin != bitIndex) {
                    ends.put(origin, bitIndex);
                    ahead.put(origin, earlier);
                    earlier = origin;
                }
            }
        }
        List<Path> paths = new ArrayList<>();
        Deque<Path> waiting = new ArrayDeque<>();
        ends.keySet().forEach(first -> {
            Integer origin = first;
            for (Integer earlier = ahead.remove(origin); earlier != null; earlier = ahead.remove(origin)) {
                waiting.push(new Path(origin, ends.getOrDefault(origin, origin)));
                origin = earlier;
            }
            paths.addAll(waiting);
            waiting.clear();
        });
        return paths;
    }
}
