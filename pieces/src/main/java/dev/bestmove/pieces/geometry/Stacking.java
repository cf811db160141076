package dev.bestmove.pieces.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Tells which pieces of a solid rest on which others. Immutable. */
public final class Stacking {
    /** For each piece, the other pieces that are directly beneath it. */
    private final BitSet[] beneath;

    private final List<PuzzleGeometry.Laid> pieces;

    public Stacking(PuzzleGeometry geometry, List<PuzzleGeometry.Laid> pieces) {
        this.pieces = pieces;
        Cells board = geometry.board();
        int[] owner = new int[board.area()];
        Arrays.fill(owner, -1);
        beneath = new BitSet[pieces.size()];
        for (int piece = 0; piece < beneath.length; piece++) {
            beneath[piece] = new BitSet();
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
                }
            }
        }
    }

    public boolean restsOn(int piece, int other) {
        return beneath[piece].get(other);
    }

    /**
     * Returns the pieces after the first {@code placed}, in an order in which to lay them. Each comes after all those
     * that it rests on, unless they rest on each other. Otherwise the order is that of their first cells.
     */
    public List<Integer> order(int placed) {
        BitSet left = new BitSet();
        left.set(placed, beneath.length);
        int[] missing = new int[beneath.length];
        Arrays.setAll(
                missing, piece -> beneath[piece].get(placed, beneath.length).cardinality());
        List<Integer> order = new ArrayList<>();
        while (!left.isEmpty()) {
            int best = left.nextSetBit(0);
            for (int piece = best; piece >= 0; piece = left.nextSetBit(piece + 1)) {
                boolean earlier =
                        missing[piece] == missing[best] ? first(piece) < first(best) : missing[piece] < missing[best];
                best = earlier ? piece : best;
            }
            order.add(best);
            left.clear(best);
            for (int piece = 0; piece < missing.length; piece++) {
                missing[piece] -= restsOn(piece, best) ? 1 : 0;
            }
        }
        return order;
    }

    private long first(int piece) {
        return pieces.get(piece).cells().point(0);
    }
}
