package dev.bestmove.pieces.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Tells which pieces of a solid rest on which others. Immutable. */
public final class Stacking {
    /** For each piece, the other pieces that are directly beneath it. */
    private final BitSet[] beneath;

    /** For each piece, the other pieces that rest directly on it. */
    private final BitSet[] above;

    private final List<PuzzleGeometry.Laid> pieces;

    public Stacking(PuzzleGeometry geometry, List<PuzzleGeometry.Laid> pieces) {
        this.pieces = pieces;
        Cells board = geometry.board();
        int[] owner = new int[board.area()];
        Arrays.fill(owner, -1);
        beneath = new BitSet[pieces.size()];
        above = new BitSet[pieces.size()];
        for (int piece = 0; piece < beneath.length; piece++) {
            beneath[piece] = new BitSet();
            above[piece] = new BitSet();
            Cells cells = pieces.get(piece).cells();
            for (int i = 0; i < cells.area(); i++) {
                owner[board.indexOf(cells.point(i))] = piece;
            }
        }
        for (long step : geometry.lattice().stepsToSupports()) {
            for (int cell = 0; cell < owner.length; cell++) {
                int under = board.indexOf(board.point(cell) + step);
                if (under >= 0 && owner[cell] >= 0 && owner[under] >= 0 && owner[under] != owner[cell]) {
                    beneath[owner[cell]].set(owner[under]);
                    above[owner[under]].set(owner[cell]);
                }
            }
        }
    }

    /** Returns a piece, with those among the given ones that rest on it directly or through others. */
    public BitSet withLoad(int piece, BitSet among) {
        return reach(piece, above, among);
    }

    /** Returns a piece, with those among the given ones that it rests on directly or through others. */
    public BitSet withSupports(int piece, BitSet among) {
        return reach(piece, beneath, among);
    }

    private static BitSet reach(int first, BitSet[] neighbours, BitSet among) {
        BitSet reached = new BitSet();
        BitSet waiting = new BitSet();
        for (int piece = first; piece >= 0; piece = waiting.nextSetBit(0)) {
            reached.set(piece);
            waiting.or(neighbours[piece]);
            waiting.and(among);
            waiting.andNot(reached);
        }
        return reached;
    }

    /**
     * Returns the pieces after the first {@code placed}, in steps in which to lay them. Each piece comes after all
     * those that it rests on. Pieces that rest on each other share a step. Otherwise the order is that of their first
     * cells.
     */
    public List<BitSet> order(int placed) {
        BitSet left = new BitSet();
        left.set(placed, beneath.length);
        List<Integer> waiting = new ArrayList<>(left.stream().boxed().toList());
        waiting.sort(Comparator.comparingLong(piece -> pieces.get(piece).cells().point(0)));
        List<BitSet> order = new ArrayList<>();
        while (!waiting.isEmpty()) {
            BitSet step = waiting.stream()
                    .filter(piece -> !beneath[piece].intersects(left))
                    .findFirst()
                    .map(piece -> withSupports(piece, left))
                    .orElseGet(() -> waiting.stream()
                            .map(piece -> withSupports(piece, left))
                            .min(Comparator.comparingInt(BitSet::cardinality))
                            .orElseThrow());
            order.add(step);
            left.andNot(step);
            waiting.removeIf(step::get);
        }
        return order;
    }
}
