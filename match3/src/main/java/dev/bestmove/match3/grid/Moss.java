package dev.bestmove.match3.grid;

import dev.bestmove.core.internal.Dice;

/** Breaks as a crate of one layer does, and grows over a plain piece beside it. */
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
    public int spread(Grid grid, int number, Dice dice) {
        int count = 0;
        for (int word = 0; word < grid.terrain.words; word++) {
            count += Long.bitCount(targets(grid, number, word));
        }
        if (count == 0) {
            return BitIndex.NONE;
        }
        int rest = dice.below(count);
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
