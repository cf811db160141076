package dev.bestmove.cli.pieces;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Finds an order in which to assemble a solid, from the bottom layer up. */
final class BuildOrder {
    private BuildOrder() {}

    /**
     * Returns the pieces in the order to lay them. Each piece comes after every piece that lies below it, so that it
     * can be lowered into place. Pieces that hook around each other have no such order. When several pieces could come
     * next, the one furthest from the viewer is taken, because it hides the least.
     */
    static List<Integer> of(PackingGrid grid) {
        BitSet[] beneath = new BitSet[grid.labels.size()];
        Arrays.setAll(beneath, piece -> new BitSet());
        int[] nearness = new int[beneath.length];
        int[] cells = new int[beneath.length];
        for (int row = 0; row < grid.rows; row++) {
            for (int column = 0; column < grid.columns; column++) {
                BitSet passed = new BitSet();
                for (int layer = 0; layer < grid.layers; layer++) {
                    int piece = grid.at(layer, row, column);
                    if (piece != PackingGrid.NONE) {
                        passed.set(piece);
                        beneath[piece].or(passed);
                        nearness[piece] += layer + row + column;
                        cells[piece]++;
                    }
                }
            }
        }
        List<Integer> order = new ArrayList<>();
        while (order.size() < beneath.length) {
            int best = 0;
            double least = Double.MAX_VALUE;
            for (int piece = 0; piece < beneath.length; piece++) {
                // A piece is in its own set until it is laid.
                double cost = beneath[piece].cardinality() * 1e6 + nearness[piece] / (double) cells[piece];
                if (beneath[piece].get(piece) && cost < least) {
                    least = cost;
                    best = piece;
                }
            }
            order.add(best);
            for (BitSet others : beneath) {
                others.clear(best);
            }
        }
        return order;
    }
}
