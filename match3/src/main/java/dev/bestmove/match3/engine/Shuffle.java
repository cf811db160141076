package dev.bestmove.match3.engine;

import dev.bestmove.core.internal.Dice;
import dev.bestmove.core.internal.StopCheck;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/** Rearranges the pieces of a board that has no move. Items and held pieces stay. */
final class Shuffle {
    private static final int ATTEMPTS = 1000;
    private static final int REPAIRS = 8;

    private Shuffle() {}

    /** Looks for an order of the same pieces with no line and a move. If it finds none, the grid is as it was. */
    static boolean run(Grid grid, Scan scan, Dice dice, StopCheck stop, BooleanSupplier hasMove) {
        Grid before = grid.copy();
        long[] pieces = new long[grid.terrain.words];
        Arrays.setAll(pieces, word -> grid.loose(word) & ~grid.items(word));
        int[] spots = Spot.all(pieces).toArray();
        for (int attempt = 0; attempt < ATTEMPTS && spots.length > 3 && !stop.spend(spots.length); attempt++) {
            for (int i = spots.length - 1; i > 0; i--) {
                grid.swap(spots[i], spots[dice.below(i + 1)], Grid.PIECE_PLANES);
            }
            // On a large board no order is free of lines by luck alone.
            for (int repair = 0; repair < REPAIRS && scan.findLines(grid.planes); repair++) {
                for (int spot : spots) {
                    if (Spot.valueIn(scan.matched(Spot.word(spot)), spot) != 0) {
                        grid.swap(spot, spots[dice.below(spots.length)], Grid.PIECE_PLANES);
                    }
                }
            }
            if (!scan.findLines(grid.planes) && hasMove.getAsBoolean()) {
                return true;
            }
        }
        grid.set(before);
        return false;
    }
}
