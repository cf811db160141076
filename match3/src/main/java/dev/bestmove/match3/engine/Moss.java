package dev.bestmove.match3.engine;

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
    public boolean stirs() {
        return true;
    }

    @Override
    public int stir(Grid grid, int number, Dice dice) {
        int count = 0;
        for (int word = 0; word < grid.terrain.words; word++) {
            count += Long.bitCount(prey(grid, number, word));
        }
        if (count == 0) {
            return Spot.NONE;
        }
        int rest = dice.below(count);
        int word = 0;
        long prey = prey(grid, number, word);
        while (rest >= Long.bitCount(prey)) {
            rest -= Long.bitCount(prey);
            prey = prey(grid, number, ++word);
        }
        int spot = Spot.nth(word, prey, rest);
        grid.remove(word, Spot.mask(spot));
        grid.holds.add(number, spot);
        return spot;
    }

    private static long prey(Grid grid, int number, int word) {
        return grid.terrain.beside(grid.holds.of(number), word) & grid.plain(word);
    }
}
