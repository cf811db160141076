package dev.bestmove.match3;

import dev.bestmove.match3.engine.CellCode;
import dev.bestmove.match3.engine.Grid;
import dev.bestmove.match3.engine.Routes;
import dev.bestmove.match3.engine.Spot;
import dev.bestmove.match3.text.Symbols;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Follows each piece through one wave, and records its steps in an order in which no two pieces meet. */
final class MotionRecorder {
    private static final int VACANT = -1;
    private static final int NEW = -2;

    private final Grid grid;
    private final Routes routes;
    private final Places places;
    private final Symbols symbols;
    private final int[][] chains;
    /** By spot, where its piece stood when the fall began, or {@link #VACANT} or {@link #NEW}. */
    private final int[] origins;

    private final List<Wave.Step> steps = new ArrayList<>();
    /** By exit, where the items that left there had stood. */
    private final Map<Integer, List<Integer>> delivered = new TreeMap<>();

    MotionRecorder(Grid grid, Routes routes, Symbols symbols) {
        this.grid = grid;
        this.routes = routes;
        this.symbols = symbols;
        places = new Places(grid.terrain);
        chains = routes.chains();
        origins = new int[grid.terrain.words * Spot.PER_WORD];
    }

    private boolean holdsAPiece(int spot) {
        return Spot.valueIn(grid.pieces(Spot.word(spot)), spot) != 0;
    }

    /** The fall begins, with all the grid's pieces but these. */
    void begin(long[] gone) {
        Arrays.setAll(origins, spot -> holdsAPiece(spot) && !Spot.isIn(gone, spot) ? spot : VACANT);
        delivered.clear();
    }

    /** No piece passes another on a chain, so the nth before is the nth after. */
    void fell() {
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
            assert Arrays.stream(chain).allMatch(spot -> holdsAPiece(spot) == (origins[spot] != VACANT))
                    : "a piece was lost or doubled in a fall";
        }
    }

    void entered() {
        for (int[] chain : chains) {
            for (int to = 0; to < chain.length; to++) {
                if (holdsAPiece(chain[to]) && origins[chain[to]] == VACANT) {
                    int from = to;
                    while (!isSource(chain, from)) {
                        from++;
                    }
                    add(Wave.Step.Kind.ENTER, chain[from], chain[from], grid.piece(chain[to]));
                    travel(chain, from, to);
                    origins[chain[to]] = NEW;
                }
            }
        }
    }

    /** Without spawners, pieces come in at the top of each stretch that they fill. */
    private boolean isSource(int[] chain, int index) {
        return routes.spawning
                ? Spot.isIn(routes.spawners, chain[index])
                : index + 1 == chain.length || !holdsAPiece(chain[index + 1]) || origins[chain[index + 1]] != VACANT;
    }

    /** The falls and jumps of the piece that has come to rest at an index of a chain. */
    private void travel(int[] chain, int from, int to) {
        int piece = grid.piece(chain[to]);
        for (int at = from; at > to; ) {
            boolean jumps = routes.isEntrance(chain[at]);
            int end = at - 1;
            while (!jumps && end > to && !routes.isEntrance(chain[end])) {
                end--;
            }
            add(jumps ? Wave.Step.Kind.JUMP : Wave.Step.Kind.FALL, chain[at], chain[end], piece);
            at = end;
        }
    }

    void flew(int from, int to) {
        add(Wave.Step.Kind.FLY, from, to, CellCode.FLYER);
    }

    void slid(int from, int to) {
        add(Wave.Step.Kind.SLIDE, from, to, grid.piece(to));
        move(from, to);
    }

    void leaves(int spot) {
        add(Wave.Step.Kind.EXIT, spot, spot, CellCode.ITEM);
        delivered.computeIfAbsent(spot, exit -> new ArrayList<>()).add(origins[spot]);
        origins[spot] = VACANT;
    }

    private void move(int from, int to) {
        int origin = origins[from];
        origins[from] = VACANT;
        origins[to] = origin;
    }

    private void add(Wave.Step.Kind kind, int from, int to, int piece) {
        steps.add(new Wave.Step(kind, places.cell(from), places.cell(to), symbols.write(piece)));
    }

    /** The wave's steps, which are then forgotten. */
    List<Wave.Step> takeSteps() {
        List<Wave.Step> taken = List.copyOf(steps);
        steps.clear();
        return taken;
    }

    /** Where the new pieces have come to rest. */
    long[] newPieces() {
        long[] mask = new long[grid.terrain.words];
        IntStream.range(0, origins.length).filter(spot -> origins[spot] == NEW).forEach(spot -> Spot.add(mask, spot));
        return mask;
    }

    /** Each old piece's whole way. It is listed after that of any piece which began where it ends, or left from there. */
    List<Wave.Fall> falls() {
        Map<Integer, Integer> ends = new TreeMap<>();
        Map<Integer, Integer> ahead = new HashMap<>();
        for (int spot = 0; spot < origins.length; spot++) {
            int earlier = spot;
            List<Integer> comers = new ArrayList<>(delivered.getOrDefault(spot, List.of()));
            comers.add(origins[spot]);
            for (int origin : comers) {
                if (origin >= 0 && origin != spot) {
                    ends.put(origin, spot);
                    ahead.put(origin, earlier);
                    earlier = origin;
                }
            }
        }
        List<Wave.Fall> falls = new ArrayList<>();
        Deque<Wave.Fall> waiting = new ArrayDeque<>();
        ends.keySet().forEach(first -> {
            Integer origin = first;
            for (Integer earlier = ahead.remove(origin); earlier != null; earlier = ahead.remove(origin)) {
                waiting.push(new Wave.Fall(places.cell(origin), places.cell(ends.getOrDefault(origin, origin))));
                origin = earlier;
            }
            falls.addAll(waiting);
            waiting.clear();
        });
        return falls;
    }
}
