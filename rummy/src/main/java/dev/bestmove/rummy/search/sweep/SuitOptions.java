package dev.bestmove.rummy.search.sweep;

import dev.bestmove.rummy.problem.Cell;
import dev.bestmove.rummy.search.model.CardPool;
import java.util.Arrays;

/**
 * Generates the moves of a {@link FourSuitSweep}. An option is one way to use the cards of one cell: how many go to
 * runs, to sets and to the discard. Lists of options are computed on first use and cached. Not thread-safe.
 */
final class SuitOptions {
    /** The longs in one option: the open runs that it leads to, its part of a {@link ColumnChoice}, and its loss. */
    static final int WORDS = 3;

    static final int RUNS = 0;
    static final int CHOICE = 1;
    static final int LOSS = 2;

    /** The number of lists that are cached for each cell. */
    private static final int LISTS = 8;
    /** All the lists, in blocks of {@link #listWords} longs. */
    long[] options = new long[0];

    int listWords;
    /** The cache key of each list, from {@link SweepState#optionsKey}. */
    private final int[] listKeys = new int[Cell.MAX_COLUMNS * SweepState.SUITS * LISTS];

    /** For each list, the index in {@link #options} where it ends. */
    final int[] listEnds = new int[listKeys.length];
    /** For each cell, the distance in columns to the next real card of its suit. */
    private final byte[] nextReal = new byte[Cell.COUNT];

    private final CardPool pool;
    private int columns;

    SuitOptions(CardPool pool) {
        this.pool = pool;
    }

    void prepare() {
        columns = pool.rules.columns();
        for (int suit = 0; pool.jokers() > 0 && suit < SweepState.SUITS; suit++) {
            for (int cell = Cell.of(columns - 1, suit), distance = 64; cell >= 0; cell = Cell.along(cell, -1)) {
                nextReal[cell] = (byte) distance;
                distance = pool.have[cell] > 0 ? 1 : distance + 1;
            }
        }

        listWords = WORDS * (pool.rules.copies() + pool.rules.jokers() + pool.jokers() + 1) * (pool.discard ? 2 : 1);
        if (options.length < columns * SweepState.SUITS * LISTS * listWords) {
            options = new long[columns * SweepState.SUITS * LISTS * listWords];
        }
        Arrays.fill(listKeys, 0, columns * SweepState.SUITS * LISTS, -1);
    }

    /** Returns the index of the list of a suit's options in this state's column. */
    int list(long state, int sets, int suit) {
        int column = SweepState.column(state);
        int cell = Cell.of(column, suit);
        // Sets beyond the cell's number of cards add no options.
        int key = SweepState.optionsKey(state, suit, Math.min(sets, pool.have[cell]));
        int list = (column * SweepState.SUITS + suit) * LISTS + (key * 0x9E3779B1 >>> 29);
        if (listKeys[list] != key) {
            fill(list, state, sets, cell);
            listKeys[list] = key;
        }
        return list;
    }

    private void fill(int list, long state, int sets, int cell) {
        int jokers = Cell.suit(cell) < pool.rules.suits() ? SweepState.wilds(state) : 0;
        int runs = SweepState.runs(state, Cell.suit(cell));
        int end = listOptions(list * listWords, cell, runs, sets, jokers, 0);
        boolean mayDiscard = SweepState.isDiscardDue(state) && pool.have[cell] > pool.must[cell];
        listEnds[list] = mayDiscard ? listOptions(end, cell, runs, sets, jokers, 1) : end;
        assert listEnds[list] <= (list + 1) * listWords : "a list ran into the next";
    }

    boolean isEmpty(int list) {
        return listEnds[list] == list * listWords;
    }

    private int listOptions(int at, int cell, int runs, int sets, int jokers, int discard) {
        int ones = SweepState.ones(runs);
        int twos = SweepState.twos(runs);
        int open = ones + twos + SweepState.complete(runs);
        int have = pool.have[cell] - discard;
        int heads = pool.heads[cell];
        int next = Cell.next(cell);
        int afterNext = Cell.next(next);
        int fewest = Math.max(0, ones + twos - heads);
        int toGo = columns - 1 - Cell.column(cell);
        if (pool.have[cell] == 0 && open == 0 && toGo != 2 && pool.tails[cell] == 0 && pool.must[cell] == 0) {
            // The cell has no card and no run reaches it, which is true of most cells for a rack alone.
            Arrays.fill(options, at, at + WORDS, 0);
            return at + WORDS;
        }
        // A wild card may only extend a short run, bridge a complete run to a real card, or start the highest run.
        int most = toGo == 2
                ? have + jokers
                : Math.min(have + jokers, Math.max(have, nextReal[cell] <= jokers ? open + have : ones + twos + have));
        for (int n = 0; n <= most - fewest; n++) {
            // First the options that spend no wild card, from the most places down; then the others.
            int places = have - n >= fewest ? have - n : fewest + n;
            int wild = Math.max(0, places - have);
            int ending = Math.max(0, open - places);
            int joinedOnes = Math.min(ones, Math.min(ending, heads));
            int joinedTwos = Math.min(twos, Math.min(ending, heads) - joinedOnes);
            int newOnes = Math.max(0, places - open);
            int newTwos = ones - joinedOnes;
            int complete = places - newOnes - newTwos + pool.tails[cell];
            int rest = have - (places - wild);
            int inSets = Math.min(rest, sets);
            int left = Math.max(0, rest - inSets - pool.slots[cell]);
            // A card that could extend a complete run is never better left over.
            boolean wasteful = left > 0 && ending > joinedOnes + joinedTwos || newOnes > places - wild && toGo != 2;
            int dueNext = newOnes + newTwos - pool.heads[next];
            int dueAfter = newOnes - pool.heads[next] - pool.heads[afterNext];
            int committed =
                    wild + Math.max(0, dueNext - pool.have[next]) + Math.max(0, dueAfter - pool.have[afterNext]);
            if (wasteful
                    || committed > jokers
                    || left > have - pool.must[cell]
                    || toGo < 2 && (toGo == 0 ? dueNext : dueAfter) > 0) {
                continue;
            }
            // Drop the complete runs that cannot be extended, so that more states are equal.
            int carriers = nextReal[cell] <= jokers - wild + 1 ? jokers - wild : 0;
            complete = Math.min(complete, Math.max(0, pool.have[next] + carriers - Math.max(0, dueNext)));
            int suit = Cell.suit(cell);
            options[at + RUNS] = SweepState.openRuns(suit, newOnes, newTwos, complete);
            options[at + CHOICE] = ColumnChoice.part(
                    suit, places, discard, wild, committed, inSets, inSets > 0 && ending > joinedOnes + joinedTwos);
            options[at + LOSS] = (long) left * pool.weight[Cell.column(cell)];
            at += WORDS;
        }
        return at;
    }
}
