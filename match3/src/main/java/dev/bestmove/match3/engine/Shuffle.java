package dev.bestmove.match3.engine;

import dev.bestmove.core.internal.SeededRandom;
import dev.bestmove.core.internal.StopCheck;
import dev.bestmove.match3.grid.BitIndex;
import dev.bestmove.match3.grid.Grid;
import dev.bestmove.match3.scan.Scan;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/** Shuffles a board that has no legal move. Items and pieces under blockers stay where they are. */
final class Shuffle {
    private static final int MAX_ATTEMPTS = 1000;
    private static final int MAX_REPAIRS = 8;

    private Shuffle() {}

    /**
     * Looks for an arrangement of the pieces that has a legal move and no line. If it finds none, it restores the grid
     * and returns false.
     */
    static boolean run(Grid grid, Scan scan, SeededRandom random, StopCheck stop, BooleanSupplier hasMove) {
        Grid before = grid.copy();
        long[] pieces = new long[grid.terrain.words];
        Arrays.setAll(pieces, word -> grid.loose(word) & ~grid.items(word));
        int[] bitIndexes = BitIndex.all(pieces).toArray();
        for (int attempt = 0;
                attempt < MAX_ATTEMPTS && bitIndexes.length > 3 && !stop.spend(bitIndexes.length);
                attempt++) {
            for (int i = bitIndexes.length - 1; i > 0; i--) {
                grid.swap(bitIndexes[i], bitIndexes[random.below(i + 1)], Grid.PIECE_PLANES);
            }
            // A random order of a large board almost always has lines, so swap their pieces away.
            for (int repair = 0; repair < MAX_REPAIRS && scan.findLines(grid.planes); repair++) {
                for (int bitIndex : bitIndexes) {
                    if (BitIndex.valueIn(scan.matched(BitIndex.word(bitIndex)), bitIndex) != 0) {
                        grid.swap(bitIndex, bitIndexes[random.below(bitIndexes.length)], Grid.PIECE_PLANES);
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
