package dev.bestmove.match3.grid;

import dev.bestmove.core.internal.SeededRandom;

/**
 * A blocker that fills a cell, and is broken by a line next to it or by a blast. After a move that broke no moss, it
 * spreads over one neighbouring plain piece.
 */
final class Moss implements Blocker {
    @Override
    public String name() {
        return "moss";
    }

    @Override
    public String plural() {
        return "moss";
    }

    @Override
    public String symbol() {
        return "&";
    }

    @Override
    public long breaksAt(long lined, long beside, long blasted) {
        return beside | blasted;
    }

    @Override
    public boolean spreads() {
        return true;
    }

    @Override
    public int spread(Grid grid, int number, SeededRandom random) {
        int count = 0;
        for (int word = 0; word < grid.terrain.words; word++) {
            count += Long.bitCount(targets(grid, number, word));
        }
        if (count == 0) {
            return BitIndex.NONE;
        }
        int rest = random.below(count);
        int word = 0;
        long targets = targets(grid, number, word);
        while (rest >= Long.bitCount(targets)) {
            rest -= Long.bitCount(targets);
            targets = targets(grid, number, ++word);
        }
        int bitIndex = BitIndex.nth(word, targets, rest);
        grid.remove(word, BitIndex.mask(bitIndex));
        grid.blockers.add(number, bitIndex);
        return bitIndex;
    }

    private static long targets(Grid grid, int number, int word) {
        return grid.terrain.beside(grid.blockers.of(number), word) & grid.plain(word);
    }
}
